#include "referee/games/levers/levers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "embedded/games.hpp"
#include "protocol/text.hpp"
#include "referee/compare/difference.hpp"
#include "referee/compare/near_miss.hpp"
#include "referee/io/escape.hpp"

namespace maze::levers {
namespace {

constexpr double near_miss_credit = 0.8;
constexpr std::size_t most_differing_bytes = 200'000;

struct ExpectedLine {
  std::string text;
  std::size_t inputs_read;
  Point tile;
};

std::vector<ExpectedLine> expected_lines(const Script& script) {
  std::vector<ExpectedLine> lines;
  Host host;
  for (std::size_t read = 0; read <= script.size(); ++read) {
    const std::string text = read == 0 ? host.opening() : host.answer(script[read - 1]);
    for (std::string_view rest = text; !rest.empty();) {
      lines.push_back({std::string(take_until(rest, '\n')), read, host.tile()});
    }
  }
  return lines;
}

// Compares byte by byte, with any run of whitespace standing for one space, so that a difference is
// reported at once even from a program that never ends a line.
class HostState final : public GameState {
 public:
  explicit HostState(const Script& script)
      : script_(script), script_text_(format(script)), expected_(expected_lines(script)) {}

  void read_output(std::string_view bytes) override {
    while (!outcome_ && !bytes.empty() && accept(bytes.front())) bytes.remove_prefix(1);
    if (bytes.empty() || !wants_output()) return;
    if (!near_miss_) near_miss_ = near_miss_so_far();
    bytes = bytes.substr(0, most_differing_bytes - differing_.size());
    differing_ += bytes;
    near_miss_->add(bytes);
    outcome_ = wrong_outcome(Verdict::wrong_answer, true);
  }

  void end_output() override {
    if (outcome_) return;
    if (!is_complete() && column_ == expected_[line_].text.size()) accept('\n');
    if (is_complete()) {
      outcome_ = {Verdict::solved, "printed the right text for " + counted(std::ssize(script_), "input line"),
                  1, false};
    } else {
      outcome_ = wrong_outcome(column_ == 0 ? Verdict::unfinished : Verdict::wrong_answer, false);
    }
  }

  // After the first difference, only the credit is still open.
  bool wants_output() const override {
    return near_miss_ ? near_miss_->is_possible() && differing_.size() < most_differing_bytes : true;
  }

  double credit_despite_failure() const override {
    const bool is_near_miss = wants_output() && (near_miss_ ? *near_miss_ : near_miss_so_far()).is_complete();
    return is_near_miss ? near_miss_credit : 0;
  }

  Message next_message() override { return {.pieces = {std::exchange(unsent_, {})}, .ends_input = true}; }
  const std::optional<Outcome>& outcome() const override { return outcome_; }
  Metrics metrics() const override { return {static_cast<std::int64_t>(current().inputs_read)}; }

  void write_transcript(const LineSink& sink) const override {
    for (std::size_t i = 0; i < line_; ++i) sink(expected_[i].text + '\n');
    if (const std::string rest = matched_text() + differing_; !rest.empty()) sink(rest);
  }

  std::optional<Animation> animation(std::size_t most_frames) const override {
    Animation animation = animate_script(script_, current().inputs_read, most_frames);
    if (!outcome_ || outcome_->verdict != Verdict::solved) animation.fault = final_scene(animation).focus;
    return animation;
  }

 private:
  bool is_complete() const { return line_ == expected_.size(); }
  const ExpectedLine& current() const { return expected_[std::min(line_, expected_.size() - 1)]; }
  std::string matched_text() const { return current().text.substr(0, column_); }

  NearMiss near_miss_so_far() const {
    std::vector<std::string> lines;
    std::ranges::transform(expected_, std::back_inserter(lines), &ExpectedLine::text);
    NearMiss near_miss(lines, {"north", "east", "south", "west"});
    for (std::size_t i = 0; i < line_; ++i) near_miss.add(lines[i] + '\n');
    near_miss.add(matched_text());
    return near_miss;
  }

  Outcome wrong_outcome(Verdict verdict, bool is_final) const {
    const double credit = credit_despite_failure();
    const char* comfort = credit > 0 ? "\nThe game behaves right, and only its wording differs." : "";
    return {verdict, describe_difference() + comfort, credit, is_final};
  }

  bool accept(char c) {
    if (is_complete()) return is_blank(c);
    const std::string& text = expected_[line_].text;
    if (is_blank(c) && (column_ == 0 || text[column_ - 1] == ' ')) return true;
    if (column_ < text.size()) {
      if (text[column_] != (is_blank(c) ? ' ' : c)) return false;
      ++column_;
      return true;
    }
    if (!is_blank(c)) return false;
    ++line_;
    column_ = 0;
    return true;
  }

  std::string describe_input() const {
    constexpr std::size_t most_shown = 30;
    const std::size_t read = current().inputs_read;
    if (read == 0) return "before any input";
    std::vector<std::string> inputs;
    if (read > most_shown) inputs.emplace_back("...");
    for (std::size_t i = read - std::min(read, most_shown); i < read; ++i)
      inputs.push_back(excerpt(script_[i]));
    return fmt::format("after input line {}\ninput so far: {}", read, fmt::join(inputs, " "));
  }

  std::string describe_difference() const {
    const std::string came =
        matched_text() + differing_.substr(0, std::min<std::size_t>(differing_.find('\n'), 200));
    Difference difference{fmt::format("on tile {}, {}", tile_name(current().tile), describe_input())};
    if (!is_complete()) difference.expected = {current().text, column_};
    if (!came.empty()) difference.got = {trimmed(came), column_};
    return difference.explain();
  }

  const Script& script_;
  std::string script_text_;
  std::string_view unsent_ = script_text_;
  std::vector<ExpectedLine> expected_;
  std::size_t line_ = 0;
  std::size_t column_ = 0;
  std::string differing_;  // All from the first difference on.
  std::optional<NearMiss> near_miss_;
  std::optional<Outcome> outcome_;
};

void play_by_hand(Console& console, const MazePtr& given, const Parameters& /*parameters*/,
                  Random& /*random*/) {
  if (given)
    throw std::invalid_argument("in levers you type the script yourself; to play a file, pipe it in");
  Host host;
  console.say(host.opening());
  while (!host.is_won()) {
    const auto line = console.ask("");
    if (!line) return console.say("The input ended before the goal.\n");
    console.say(host.answer(*line));
  }
}

}  // namespace

std::unique_ptr<GameState> PlayerScript::begin() const { return std::make_unique<HostState>(lines_); }

Game game() {
  return {
      .name = "levers",
      .emblem = "🕹️",
      .rules = std::string(embedded::games("levers/rules.txt")),
      .statement = std::string(embedded::games("levers/statement.md")),
      .example = "y=3   E S      E W *   S W\ny=2   N E S *  S W *   N S *\ny=1   N        N       goal\n\n" +
                 Host().opening(),
      .credit_rule =
          "The exact text earns 1. A game that behaves right earns 0.8 if it slips in spelling, case, "
          "punctuation or one word of a line, adds a greeting, or waits for input at the end. A wrong "
          "number, direction or line earns 0.",
      .groups = {{.name = "samples",
                  .weight = 10,
                  .files = {embedded::games("levers/sample-1.txt"), embedded::games("levers/sample-2.txt"),
                            embedded::games("levers/sample-3.txt")}},
                 {.name = "ordinary", .weight = 30, .generate = generate_plain},
                 {.name = "hard", .weight = 50, .generate = generate_hard},
                 {.name = "junk", .weight = 10, .generate = generate_junk}},
      .parse = [](std::string_view text,
                  const Parameters& /*parameters*/) { return std::make_shared<PlayerScript>(parse(text)); },
      .generate = generate,
      .play_by_hand = play_by_hand,
      .exported = Export::by_comparison};
}

}  // namespace maze::levers

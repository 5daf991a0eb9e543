#include "referee/cli/standard_console.hpp"

#include <deque>
#include <iostream>

#include "protocol/text.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/terminal.hpp"

namespace maze {
namespace {

std::optional<Direction> direction_of_key(int key) {
  if (key >= FullScreen::up && key <= FullScreen::left) return Direction(key - FullScreen::up);
  constexpr std::array<int, 4> letters{'w', 'd', 's', 'a'};
  const auto* found = std::ranges::find(letters, key);
  return found == letters.end() ? std::nullopt : std::optional(Direction(found - letters.begin()));
}

// Words, arrows or WASD, in any mix. Nothing if the line holds anything else.
std::optional<Route> parse_steps(std::string line) {
  constexpr std::array<std::string_view, 12> spellings{"up", "right", "down", "left", "⬆", "➡",
                                                       "⬇",  "⬅",     "w",    "d",    "s", "a"};
  std::ranges::transform(line, line.begin(), lower_case);
  Route steps;
  for (std::string_view rest = trimmed(line); !rest.empty(); rest = trimmed(rest)) {
    const auto* found =
        std::ranges::find_if(spellings, [&](std::string_view text) { return consume(rest, text); });
    if (found == spellings.end()) return std::nullopt;
    steps.push_back(Direction((found - spellings.begin()) % 4));
    consume(rest, "\uFE0F");
  }
  return steps;
}

class StandardConsole final : public Console {
 public:
  void say(std::string_view text) override {
    screen_.reset();
    print(text);
  }

  void show(const Scene& scene) override {
    say(draw_picture(scene, still_viewport()) + scene.caption + '\n');
  }

  void flash(std::string_view text) override {
    if (!is_live_) return;
    if (!screen_) screen_.emplace(false);
    FullScreen::draw_text(text);
    screen_->read_key(180);
  }

  std::optional<std::string> ask(std::string_view prompt) override {
    say(prompt);
    std::string line;
    const bool has_line = static_cast<bool>(std::getline(std::cin, line));
    if (!prompt.empty() && (!has_line || isatty(STDIN_FILENO) == 0))
      say("\n");  // No echo ends the line for us.
    if (!has_line) return std::nullopt;
    if (line.ends_with('\r')) line.pop_back();
    if (std::exchange(is_first_line_, false)) return std::string(without_bom(line));
    return line;
  }

  std::optional<Steer> steer(const std::string& caption, const std::function<Scene()>& scene) override {
    if (is_live_) return steer_by_key(scene());
    // The maze is drawn once, and each step then gets its caption.
    std::exchange(has_shown_maze_, true) ? say(caption + '\n') : show(scene());
    return steer_by_line();
  }

 private:
  std::optional<Steer> steer_by_key(const Scene& scene) {
    if (!screen_) screen_.emplace();
    while (true) {
      FullScreen::draw(scene, "arrow keys or WASD move   q gives up");
      const int key = screen_->read_key(-1);
      if (key == FullScreen::end_of_input || key == 'q') return std::nullopt;
      if (key == '\n' || direction_of_key(key)) return Steer{direction_of_key(key)};
    }
  }

  std::optional<Steer> steer_by_line() {
    while (typed_steps_.empty()) {
      const auto line = ask("");
      if (!line || trimmed(*line) == "q") return std::nullopt;
      const auto steps = parse_steps(*line);
      if (steps && steps->empty()) return Steer{};
      if (steps) typed_steps_.assign(steps->begin(), steps->end());
      if (!steps) say(excerpt(*line) + " is not a move. Type up, down, left, right, or the letters WASD.\n");
    }
    const Direction next = typed_steps_.front();
    typed_steps_.pop_front();
    return Steer{next};
  }

  bool is_live_ = can_animate() && isatty(STDIN_FILENO) != 0;
  bool is_first_line_ = true;
  bool has_shown_maze_ = false;
  std::optional<FullScreen> screen_;
  std::deque<Direction> typed_steps_;
};

}  // namespace

std::unique_ptr<Console> standard_console() { return std::make_unique<StandardConsole>(); }

}  // namespace maze

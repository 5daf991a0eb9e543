#include "referee/games/micromouse/state.hpp"

#include <fmt/format.h>

#include "referee/games/micromouse/animation.hpp"
#include "referee/io/escape.hpp"

namespace maze::micromouse {
namespace {

constexpr double classic_cells = 16 * 16;
constexpr double most_classic_moves = 10'000;
constexpr std::int64_t most_questions_in_a_row = 100'000;

double credit_for(double score, double best_possible) {
  const double par = 1.5 * std::max(1.0, best_possible);
  return 0.5 + 0.5 * std::min(1.0, par / score);
}

}  // namespace

void MouseState::read_line(std::string_view line) {
  // It is free of the output limit even if it is malformed, with room for a space and a CRLF.
  if (line.starts_with("set") || line.starts_with("clear")) drawing_bytes_ += line.size() + 3;
  has_just_drawn_ = drawing_.read(line);
  if (has_just_drawn_) return;
  const std::optional<Command> command = Command::parse(line);
  if (!command) {
    last_ignored_ = line;
    return;
  }
  perform(*command);
  if (static_cast<double>(moves_) >= most_classic_moves * scale())
    return conclude(judge(fmt::format("made {} moves and turns", moves_)));
  if (questions_in_a_row_ >= most_questions_in_a_row)
    return conclude(judge(fmt::format("asked {} questions without moving", questions_in_a_row_)));
  if (std::ssize(commands_) >= max_moves) conclude(judge("sent 10 million commands"));
}

void MouseState::perform(Command command) {
  if (command.is_move()) drawing_.record(moves_++);
  questions_in_a_row_ = command.is_move() ? 0 : questions_in_a_row_ + 1;
  commands_.push_back(command);
  const std::string reply = mouse_.perform(command);
  owed_.append(reply) += '\n';
  if (reply == "crash" && first_crash_.empty())
    first_crash_ = fmt::format("move {}, {}, {}", moves_, excerpt(trimmed(command.text())), place());
  if (mouse_.best_run() && (!lowest_ || mouse_.score() < lowest_->score))
    lowest_ = {mouse_.score(), mouse_.best_run()->cost()};
  has_been_in_centre_ |= command.is_move() && std::ranges::count(centre_, cell_at(mouse_.pose().at)) > 0;
}

Message MouseState::next_message() {
  sending_.swap(owed_);
  owed_.clear();
  return {.pieces = {sending_}};
}

double MouseState::scale() const {
  return std::max(1.0, cells_in(course_.grid.size()).area() / classic_cells);
}

std::string MouseState::place() const {
  const auto [x, y] = coordinates_of(mouse_.pose().at, course_.grid.size());
  return fmt::format("at ({},{})", x, y);
}

Outcome MouseState::judge(const std::string& ending) const {
  if (!lowest_) {
    return {Verdict::unfinished, fmt::format("{}, and is {} without having reached the goal",
                                             ending.empty() ? "exited" : ending, place())};
  }
  std::string message = fmt::format("scored {:g} with a best run of {:g}; the best possible run is {:g}",
                                    lowest_->score, in_points(lowest_->best_run), in_points(best_.cost));
  if (const Cost later = mouse_.best_run()->cost(); later < lowest_->best_run)
    message += fmt::format(".\nA later run of {:g} did not pay for the driving before it", in_points(later));
  if (!ending.empty()) message += ".\nThe match ended when it " + ending + '.';
  return {Verdict::solved, message, credit_for(lowest_->score, in_points(best_.cost))};
}

std::optional<Outcome> MouseState::outcome_if_stopped(Verdict stop) const {
  if (!lowest_) return std::nullopt;
  if (stop == Verdict::timeout) return judge("reached the time limit");
  return judge("waited for a reply that was not owed" +
               (last_ignored_.empty() ? "" : ", after " + excerpt(last_ignored_)));
}

std::string MouseState::near_arrival() const {
  if (lowest_) return "";
  if (mouse_.has_crossed_goal())
    return "\nIt drove through the goal, but a run counts only if a move ends there.";
  if (!has_been_in_centre_) return "";
  const auto [x, y] = coordinates_of(course_.goal.front(), course_.grid.size());
  return fmt::format("\nIt reached the centre, but this maze's file marks the goal with a G at ({},{}).", x,
                     y);
}

std::string MouseState::hints() const {
  std::string text = near_arrival();
  if (has_just_drawn_ && !outcome()) text += "\nIts last line was a drawing command. Those get no reply.";
  if (!first_crash_.empty()) text += fmt::format("\nIt first hit a wall with {}.", first_crash_);
  if (!last_ignored_.empty())
    text +=
        fmt::format("\nThe last line that was no command, and so got no reply: {}", excerpt(last_ignored_));
  return text;
}

Metrics MouseState::metrics() const {
  // Scaled, or in a large maze a mouse that gets nowhere would beat one that arrives.
  Metrics metrics{.moves = moves_,
                  .figures = {{"score", lowest_ ? lowest_->score : score_without_a_run * scale()},
                              {"final_score", mouse_.score()},
                              {"best_possible_run", in_points(best_.cost)}}};
  if (mouse_.best_run()) metrics.figures["best_run"] = in_points(mouse_.best_run()->cost());
  return metrics;
}

void MouseState::write_accepted_lines(const LineSink& sink) const {
  const std::vector<Stroke> strokes = drawing_.strokes(moves_);
  auto stroke = strokes.begin();
  const auto write_strokes = [&](std::int64_t moves) {
    for (; stroke != strokes.end() && stroke->moves <= moves; ++stroke)
      sink(stroke->command(course_.grid.size()));
  };
  std::int64_t moves = 0;
  for (const Command& command : commands_) {
    if (command.is_move()) write_strokes(moves++);
    // Nothing is read after a command that ends the match.
    if (&command == &commands_.back() && !wants_output()) write_strokes(moves_);
    sink(command.text());
  }
  write_strokes(moves_);
}

std::optional<Animation> MouseState::animation(std::size_t most_frames) const {
  Animation animation = animate(course_, commands_, drawing_.strokes(moves_), most_frames);
  for (const Pose& pose : best_.poses) animation.best_route.push_back(pose.at);
  if (!lowest_) animation.fault = mouse_.pose().at;
  return animation;
}

}  // namespace maze::micromouse

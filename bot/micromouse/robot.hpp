#pragma once

#include <string>

#include "bot/streams.hpp"
#include "protocol/mouse_path.hpp"

namespace maze::micromouse {

// Thrown when the referee no longer answers.
struct MatchOver {};

// The mouse's sensors and wheels, and the map that it makes with them.
class Robot {
 public:
  enum class Knowledge : std::uint8_t { unknown, open, wall };

  Robot();

  const Board<Knowledge>& map() const { return map_; }
  Pose pose() const { return pose_; }

  // Makes the one move or turn that leads to `pose`, and looks around if it has moved.
  void go_to(Pose pose);
  // Turns on the spot, by the fewest commands.
  void face(Heading heading);
  // The cost of the best run so far, if the simulator has counted one.
  std::optional<Cost> best_run();

 private:
  std::string_view ask(const std::string& command);
  double ask_number(const std::string& command);
  void look_around();
  void look(int eighths);

  bot::Input input_;
  Board<Knowledge> map_;
  Pose pose_;
  std::string drawing_;  // It needs no reply, so it goes out with the next question.
};

}  // namespace maze::micromouse

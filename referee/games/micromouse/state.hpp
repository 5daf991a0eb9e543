#pragma once

#include "protocol/mouse_path.hpp"
#include "referee/games/line_game_state.hpp"
#include "referee/games/micromouse/drawing.hpp"
#include "referee/games/micromouse/mouse.hpp"

namespace maze::micromouse {

class MouseState final : public LineGameState {
 public:
  MouseState(const Course& course, const Path& best)
      : course_(course), best_(best), mouse_(course), drawing_(course.grid.size()) {}

  Message next_message() override;
  Metrics metrics() const override;
  std::optional<Outcome> outcome_if_stopped(Verdict stop) const override;
  std::string hints() const override;
  OutputLimits output_limits() const override {
    return {.total_bytes = OutputLimits().total_bytes + drawing_bytes_};
  }
  std::optional<Animation> animation(std::size_t most_frames) const override;

 private:
  struct LowestScore {
    double score;
    Cost best_run;  // At that time.
  };

  void read_line(std::string_view line) override;
  Outcome judge_end() const override { return judge(""); }
  void write_accepted_lines(const LineSink& sink) const override;

  void perform(Command command);
  // `ending` says why the referee ended the match, if it did.
  Outcome judge(const std::string& ending) const;
  // How many times as large as a classic maze this one is, or 1.
  double scale() const;
  std::string place() const;
  // Why a mouse that seems to have arrived has not. Empty if it does not seem so.
  std::string near_arrival() const;

  const Course& course_;
  const Path& best_;
  Mouse mouse_;
  Drawing drawing_;
  std::vector<Point> centre_ = centre_of(course_.grid.size());
  std::vector<Command> commands_;
  std::int64_t moves_ = 0;
  std::int64_t questions_in_a_row_ = 0;
  std::size_t drawing_bytes_ = 0;
  std::optional<LowestScore> lowest_;
  std::string owed_;
  std::string sending_;
  bool has_just_drawn_ = false;
  bool has_been_in_centre_ = false;
  std::string last_ignored_;
  std::string first_crash_;
};

}  // namespace maze::micromouse

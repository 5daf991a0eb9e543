#include "referee/grade/reports/examples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "referee/io/escape.hpp"
#include "referee/match/test_case.hpp"
#include "referee/render/page.hpp"
#include "referee/render/picture.hpp"

namespace maze {
namespace {

std::string picture_of(const GameState& state) {
  const std::optional<Animation> animation = state.animation(1);
  if (!animation) return "";
  const Scene scene = final_scene(*animation);
  const std::string picture = draw_picture(scene, {.characters = {100, 62}});
  return scene.fault ? fmt::format("{}{} marks the spot.", picture, fault_glyph(scene.style())) : picture;
}

}  // namespace

ExampleWriter::ExampleWriter(RepeatCommand repeat_command, std::vector<fs::path> private_folders)
    : repeat_command_(std::move(repeat_command)), private_folders_(std::move(private_folders)) {
  std::erase_if(private_folders_,
                [](const fs::path& folder) { return !folder.is_absolute() || !folder.has_relative_path(); });
  std::ranges::sort(private_folders_, std::greater());  // The inner ones first.
}

std::string ExampleWriter::without_paths(std::string text) const {
  for (const fs::path& folder : private_folders_) boost::replace_all(text, (folder / "").native(), "");
  return text;
}

Json ExampleWriter::view(const Match& match, const Graded& graded) const {
  Result result = match.result;
  result.message = without_paths(result.message);
  result.stderr_text = without_paths(result.stderr_text);
  Json view{
      {"result", result_view(result)}, {"has_run", result.has_run()}, {"is_solved", result.is_solved()}};
  if (!result.has_run()) return view;

  const bool is_first = graded.examples.empty();
  const std::string maze_file = is_first ? "maze.txt" : fmt::format("maze{}.txt", graded.examples.size() + 1);
  const std::string& main_file = graded.mark.main_file;
  const bool is_one_file = graded.submission.digests.size() == 1;
  const std::string command =
      is_one_file ? repeat_command_(main_file, "", maze_file) : repeat_command_(".", main_file, maze_file);
  view.update({{"player", is_first ? player_view(*match.state) : Json()},
               {"picture", picture_of(*match.state)},
               {"maze", match.maze->text()},
               {"maze_file", maze_file},
               {"command", without_paths(command)}});
  if (view["picture"].get_ref<const std::string&>().empty())
    view["conversation"] = conversation_view(turns_of(*match.maze, *match.state, {}));
  // The student has no model solution to make it.
  const auto* test_case = dynamic_cast<const TestCase*>(match.maze.get());
  if (test_case != nullptr && test_case->rules().judging != Judging::interactive)
    view.update({{"answer", base64(test_case->answer())},
                 {"answer_file", fs::path(maze_file).replace_extension(".ans")}});
  return view;
}

}  // namespace maze

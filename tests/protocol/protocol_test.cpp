#include "mazes/generators.hpp"
#include "protocol/cave.hpp"
#include "protocol/levers.hpp"
#include "protocol/rover.hpp"
#include "protocol/spaghetti.hpp"
#include "protocol/spaghetti_frame.hpp"
#include "referee/games/games.hpp"
#include "referee/games/rover/mission.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

std::string clean_text(std::string_view game, const std::string& text) {
  return game_named(game).parse(text, {})->text();
}

TEST(Frames, MatchARedrawnMazeAfterEveryMove) {
  for_all_sizes(2, 12, [](int width, int height, Random& random) {
    // Now and then one that is large enough to keep a gap.
    Layout maze{
        carve({width, random.chance(0.04) ? 1100 / width : height}, Algorithm::kruskal, random), {}, {}, {}};
    add_loops(maze.grid, 0.5, random);
    std::vector<Point> cells = maze.grid.points_where(is_cell);
    random.shuffle(cells);
    Point at = maze.start = cells[0];
    maze.exit = cells[1];
    auto tiles =
        maze.grid.transformed([](Ground ground) { return std::string(ground == Ground::wall ? "⬛" : "⬜"); });
    tiles[maze.exit] = "😮";
    spaghetti::Frame frame(maze);
    for (int move = 0; move < 300; ++move) {
      tiles[at] = "🍝";
      std::string wanted;
      for (int i = 0; i < tiles.size().area(); ++i)
        wanted += tiles[i] + ((i + 1) % tiles.width() == 0 ? "\t" : "");
      wanted.back() = '\n';
      if (std::string(frame.pieces()[0]).append(frame.pieces()[1]) != wanted) return false;
      const Direction way = random.pick(all_directions);
      if (maze.grid[step(at, way)] == Ground::wall || step(at, way) == maze.exit) continue;
      frame.move(way);
      tiles[std::exchange(at, step(at, way))] = "🟥";
    }
    return true;
  });
}

TEST(MazeFiles, ReadTheSameHoweverTheyWereSaved) {
  for (const auto& [game, name] :
       {std::pair{"spaghetti", "spaghetti-7x7.txt"}, {"cave", "cave.txt"}, {"rover", "rover.txt"}}) {
    const std::string clean = sample(name);
    for (const std::string& variant :
         {"\uFEFF" + clean, replaced(clean, "\n", "\r"), replaced(clean, "\n", "\r\n"),
          clean.substr(0, clean.size() - 1), "\n \n" + clean + "\n\n", "\t" + replaced(clean, "\n", "  \n\t"),
          replaced(replaced(clean, "s", "S"), "x", "X"), replaced(clean, "▓", "H"),
          replaced(replaced(replaced(clean, "⬛", "⬛\uFE0F"), "$", "$\uFE0F"), "#", "#\uFE0F")}) {
      EXPECT_EQ(clean_text(game, variant), clean) << variant;
    }
  }
}

TEST(MazeFiles, IncludeACapturedFrame) {
  EXPECT_EQ(clean_text("spaghetti", "⬛⬛⬛⬛⬛\t⬛🟥🍝😮⬛\t⬛⬛⬛⬛⬛\n"),
            "⬛⬛⬛⬛⬛\n⬛⬜🍝😮⬛\n⬛⬛⬛⬛⬛\n");
}

TEST(MazeFiles, KeepBlankLinesInALeverScript) {
  const std::string script = "\n" + sample("levers/1.in");
  EXPECT_EQ(clean_text("levers", "\uFEFF" + replaced(script, "\n", " \r\n") + "\r\n"), script);
}

TEST(MazeFiles, AreRefusedWithLineAndCause) {
  const std::string cave = "+-+-+\n|s $|\n+-+ +\n|. x|\n+-+-+\n";
  const std::vector<std::array<std::string, 3>> cases{
      {"cave", " \n", "line 1: the file is empty"},
      {"cave", std::string("\xFF\xFE+\0", 4), "UTF-16"},
      {"cave", "My cave\n" + cave, "line 1: `M` in column 1"},
      {"cave", "\n" + replaced(cave, "|. x|", "|x|"), "line 5: this row is 3 wide"},
      {"cave", replaced(cave, "+-+ +\n", "\n+-+ +\n"), "line 3: there is a blank line"},
      {"cave", "+ " + cave.substr(2), "line 1: there is a hole in the border, in column 2"},
      {"cave", replaced(cave, "s", "."), "no start"},
      {"cave", replaced(cave, ".", "s"), "line 4: there is a second start"},
      {"cave", replaced(cave, "+-+ +", "+-+-+"), "line 4: the exit cannot be reached"},
      {"cave", replaced(cave, ". x", "$|x"), "line 4: a treasure on this line cannot be reached"},
      {"cave", cave.substr(0, 24), "line 4: the bottom border is missing"},
      {"spaghetti", "⬛⬛⬛⬛⬛\n⬛🍝⬛😮⬛\n⬛⬛⬛⬛⬛", "line 2: the exit cannot be reached"},
      {"spaghetti", "⬛⬛⬛⬛⬛\n⬛🍝🍕😮⬛\n⬛⬛⬛⬛⬛", "line 2: `🍕` in column 3"},
      {"spaghetti", "⬛⬛⬛⬛⬛\n⬛🍝⬜⬜😮\n⬛⬛⬛⬛⬛", "line 2: there is a hole"},
      {"spaghetti", repeated(repeated("⬛", 4002) + '\n', 3), "4001"},
      {"rover", ">#*\n.#.", "line 1: the gold in column 3 cannot be reached"},
      {"rover", ">..\n...", "no gold"},
      {"rover", ">.*\n.?.", "line 2: `?` in column 2"},
      {"levers", "n\ny\n", "line 2: the script ends on tile (1,2)"},
      {"levers", sample("levers/1.in") + "n\n", "line 12: the script goes on"},
      {"levers", repeated("x\n", 201), "line 201: a script has at most 200"}};
  for (const auto& test : cases)
    EXPECT_THAT(error_of([&] { clean_text(test[0], test[1]); }), HasSubstr(test[2]));
}

TEST(Screens, AreThePublishedOne) {
  rover::Mission mission(rover::parse(sample("rover.txt")));
  mission.run("MLMLLMM", [] {});
  const std::string text = rover::format_screen(mission.screen());
  EXPECT_EQ(text + "Enter command sequence =>\n", sample("rover-screen.txt"));
  EXPECT_EQ(rover::parse_screen(text), mission.screen());
}

TEST(LeverHost, PrintsThePublishedGames) {
  for (const std::string game : {"levers/1", "levers/2", "levers/3"}) {
    levers::Host host;
    std::string text = host.opening();
    for (const std::string& line : lines_of(sample(game + ".in"))) text += host.answer(line);
    EXPECT_EQ(text, sample(game + ".ans"));
  }
}

}  // namespace
}  // namespace maze::test

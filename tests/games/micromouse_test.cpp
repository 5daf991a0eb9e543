#include "referee/games/micromouse/micromouse.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "mazes/search.hpp"
#include "referee/games/micromouse/mouse.hpp"
#include "referee/match/replay.hpp"
#include "tests/support/support.hpp"

namespace maze::micromouse {
namespace {

using namespace test;

const std::string three_by_three =
    "+---+---+---+\n"
    "|           |\n"
    "+   +   +   +\n"
    "|     G     |\n"
    "+   +---+   +\n"
    "| S |       |\n"
    "+---+---+---+\n";
const std::string to_centre = "moveForward\nturnRight\nmoveForward\n";

std::string reply_to(GameState& state, const std::string& lines) {
  state.read_output(lines);
  return std::string(state.next_message().pieces[0]);
}

// tests/data/micromouse/ holds what the mms simulator answered.
TEST(Micromouse, AnswersAsTheSimulatorDid) {
  for (const std::string number : {"1", "2", "3", "4"}) {
    const MouseMaze maze(parse(slurp(source_path("tests/data/micromouse/" + number + ".map"))));
    const auto state = maze.begin();
    for (const std::string& line : lines_of(slurp(source_path("tests/data/micromouse/" + number + ".tsv")))) {
      const std::string reply = line.substr(line.find('\t') + 1);
      ASSERT_EQ(reply_to(*state, line.substr(0, line.find('\t')) + " \n"), reply.empty() ? "" : reply + '\n')
          << line;
    }
  }
}

TEST(Micromouse, TakesOddArgumentsAsTheSimulatorDoes) {
  const MouseMaze maze(parse(three_by_three));
  const auto state = maze.begin();
  EXPECT_EQ(reply_to(*state, "turnLeft 2\nmoveForward 1 1\ngetStat\ngetStat speed\nwallfront\n"), "");
  EXPECT_EQ(reply_to(*state, "moveForward 1.0\nmoveForward -1\nwallFront x\nmoveForward +1\n"),
            "crash\ncrash\nfalse\nack\n");
  EXPECT_THAT(state->hints(),
              AllOf(HasSubstr("move 1, `moveForward 0`, at (0,0)"), HasSubstr("`wallfront`")));
}

// Tries every command from every pose, until no cost falls.
Cost best_run_by_brute_force(const Course& course) {
  std::vector<Command> commands;
  for (const char* turn : {"turnLeft", "turnRight", "turnLeft45", "turnRight45"})
    commands.push_back(*Command::parse(turn));
  for (int steps = 1; steps <= 12; ++steps)
    commands.push_back(*Command::parse(fmt::format("moveForwardHalf {}", steps)));
  std::map<std::tuple<int, int, int>, Cost> cheapest;
  Cost best = 1000;
  std::deque<Mouse> waiting{Mouse(course)};
  for (; !waiting.empty(); waiting.pop_front()) {
    for (const Command command : commands) {
      Mouse mouse = waiting.front();
      mouse.perform(command);
      if (mouse.best_run()) best = std::min(best, mouse.best_run()->cost());
      const auto [known, is_new] =
          cheapest.emplace(std::tuple(mouse.pose().at.x, mouse.pose().at.y, mouse.pose().heading), best);
      if (mouse.current_run().cost() >= std::min(best, known->second)) continue;
      known->second = mouse.current_run().cost();
      waiting.push_back(mouse);
    }
  }
  return best;
}

TEST(Micromouse, FindsTheBestPossibleRun) {
  for_all_sizes(2, 6, [](int width, int height, Random& random) {
    Course course{carve({width, height}, Algorithm::kruskal, random), {}};
    add_loops(course.grid, random.pick(std::array{0.0, 0.3, 0.9}), random);
    course.goal = {random.pick(course.grid.points_where(is_cell))};
    return best_run(course).cost == best_run_by_brute_force(course);
  });
}

bool lets_a_follower_in(const Course& course, Direction (*towards_wall)(Direction)) {
  Point at = start_of(course.grid.size());
  Direction way = Direction::up;
  for (int moves = 0; moves < course.grid.size().area(); ++moves) {
    way = towards_wall(way);
    while (course.grid[step(at, way)] == Ground::wall) way = opposite(towards_wall(way));
    at = step(at, way, 2);
    if (std::ranges::count(course.goal, at) != 0) return true;
  }
  return false;
}

// The contest rule that the maze breaks, if any.
std::string broken_rule(const Course& course) {
  const Grid& grid = course.grid;
  const auto is_goal = [&](Point tile) { return std::ranges::count(course.goal, tile) != 0; };
  const auto walls_at = [&](Point tile) {
    return std::ranges::count_if(all_directions, [&](Direction way) {
      return !grid.contains(step(tile, way)) || grid[step(tile, way)] == Ground::wall;
    });
  };
  if (walls_at(start_of(grid.size())) != 3) return "start";
  int doors = 0;
  for (const Point cell : course.goal) {
    for (const Direction way : all_directions) {
      const bool is_open = grid[step(cell, way)] == Ground::floor;
      if (is_goal(step(cell, way, 2)) && !is_open) return "hollow centre";
      doors += is_open && !is_goal(step(cell, way, 2)) ? 1 : 0;
    }
  }
  if (doors != 1) return "one way in";
  const auto bare_posts = grid.points_where([&](Point at) { return is_post(at) && walls_at(at) == 0; });
  if (bare_posts.size() != course.goal.size() / 4) return "posts";
  return lets_a_follower_in(course, turned_left) || lets_a_follower_in(course, turned_right) ? "follower"
                                                                                             : "";
}

TEST(Micromouse, GeneratedAndShrunkMazesKeepTheContestRules) {
  for_all_sizes(5, 20, [](int width, int height, Random& random) {
    const Carving carving{.size = Size{width, height}};
    std::set<std::string> broken{broken_rule(generate(carving, random))};
    const Course hard = generate_hard(carving, random.below(8), random);
    broken.insert(broken_rule(hard));
    MouseMaze(hard).shrink([&](const MazePtr& candidate) {
      broken.insert(broken_rule(parse(candidate->text())));
      return true;
    });
    return broken == std::set<std::string>{""};
  });
}

TEST(Micromouse, EverySmallMazeCanBeSolved) {
  for_all_sizes(2, 5, [](int width, int height, Random& random) {
    const Course course = generate_hard({.size = Size{width, height}}, random.below(8), random);
    return parse(format(course)) == course;
  });
}

TEST(Micromouse, HardCasesHaveWhatTheyAreFor) {
  Random random(7);
  const auto distances_in = [](const Course& course) {
    return distances_from(course.grid, start_of(course.grid.size()));
  };
  const Distances closed = distances_in(generate_hard({}, 0, random));
  EXPECT_FALSE(
      closed.points_where([&](Point at) { return is_cell(at) && closed[at] == unreachable; }).empty());

  const std::vector<Pose> poses = best_run(generate_hard({}, 1, random)).poses;
  const auto is_long_diagonal = [](Pose from, Pose to) {
    return to.heading % 2 == 1 && to.at.x - from.at.x >= 18;
  };
  EXPECT_NE(std::ranges::adjacent_find(poses, is_long_diagonal), poses.end());

  const Course longest = generate_hard({}, 2, random);
  EXPECT_GT(distances_in(longest)[longest.goal.front()] / 2, 70);

  const Course deceptive = generate_hard({}, 3, random);
  const std::vector<Point> fastest = best_run(deceptive).tiles();
  const int fewest_cells = distances_in(deceptive)[cell_at(fastest.back())] / 2;
  EXPECT_GT(std::ranges::count_if(fastest, is_side), fewest_cells);
}

TEST(Micromouse, ReadsMazesAsTheyAreSaved) {
  for (const std::string& text : {replaced(three_by_three, "+", "o"), replaced(three_by_three, "+", "·"),
                                  replaced(three_by_three, "G", " "), replaced(three_by_three, "S", "s"),
                                  "\uFEFF\r\n  " + replaced(three_by_three, "\n", " \r\n  ")}) {
    EXPECT_EQ(format(parse(text)), three_by_three);
  }
  EXPECT_EQ(parse(replaced(three_by_three, "|           |", "| G         |")).goal.size(), 2);
  EXPECT_EQ(format(parse("0 0 0 1 1 1\n0 1 1 0 0 1\n1 1 1 1 0 0\n1 0 0 1 1 1\n")),
            "+---+---+\n| G   G |\n+   +   +\n| G | G |\n+---+---+\n");
}

TEST(Micromouse, RefusesFaultyMazesByLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {replaced(three_by_three, "+   +---+   +", "+---+---+   +"), "line 4: the goal cannot be reached"},
      {replaced(three_by_three, "|           |", "|     S     |"),
       "line 2: the S must be at the bottom left"},
      {replaced(three_by_three, "|           |", "|     7     |"), "line 2: `7` in column 7"},
      {replaced(three_by_three, "+   +---+   +", "+   +- -+   +"), "line 5: `-` in column 6"},
      {replaced(three_by_three, "+   +---+   +", "+ \u00a0 +---+   +"), "line 5:"},
      {"+---+   +---+" + three_by_three.substr(13), "line 1: there is a hole in the border, in column 7"},
      {"+-+-+\n|s x|\n+-+-+\n", "2 to 256 cells"},
      {"0 0 0 1 1 1\n0 1 1 0 0 1\n1 1 1 1 0 0\n", "cell (1,0) is missing"},
      {"0 0 0 1 1 1\n0 1 1 0 1 1\n1 1 1 1 0 0\n", "line 2: cell (0,1) disagrees with line 1"},
      {"0 0 0 1 1 0\n1 1 1 1 0 0\n", "line 1: cell (0,0) has a hole"},
      {"0 0 0 1 1 1\n1 999 1 1 0 0\n", "line 2: expected X Y N E S W"}};
  for (const auto& [text, cause] : faults)
    EXPECT_THAT(error_of([&, &file = text] { parse(file); }), HasSubstr(cause));
}

TEST(Micromouse, ShowsWhatWasDrawnAtEachMove) {
  const MouseMaze maze(parse(three_by_three));
  const auto state = maze.begin();
  state->read_output(
      "setText 0 0 a b\nsetColor 0 0 G\nsetWall 0 0 e\nsetWall 2 2 n\nsetWall 9 9 n\nmoveForward\n"
      "clearAllText\nsetText 1 1 \x1b<long label>\nsetWall 0 1 n\nclearWall 1 0 w\n");
  const Animation animation = state->animation(10).value();
  const auto sprite_at = [](const Scene& scene, Point at) {
    return scene.tile_set->kinds[scene.tiles[at]].sprite;
  };
  const Scene& first = animation.opening;
  EXPECT_EQ(first.marks.at(first.tiles.index({1, 5})), (CellMark{colour_named("dark-green"), "a b"}));
  EXPECT_EQ(sprite_at(first, {2, 5}), "marked");
  EXPECT_EQ(sprite_at(first, {5, 0}), "marked");
  const Scene last = final_scene(animation);
  EXPECT_EQ(last.marks.at(last.tiles.index({1, 5})).label, "");
  EXPECT_EQ(last.marks.at(last.tiles.index({3, 3})).label, "?<long lab");
  EXPECT_EQ(sprite_at(last, {2, 5}), "wall");
  EXPECT_EQ(sprite_at(last, {1, 2}), "mistaken");
}

TEST(Micromouse, AReplayOfEndlessDrawingIsSmallAndEndsInTheSamePicture) {
  Match match{std::make_shared<MouseMaze>(parse(three_by_three)), nullptr, {}, {}};
  match.state = match.maze->begin();
  for (int move = 0; match.state->wants_output(); ++move) {
    for (int cell = 0; cell < 9; ++cell)
      match.state->read_output(fmt::format("setText {} {} {}\n", cell % 3, cell / 3, move % 99));
    match.state->read_output("turnLeft\n");
  }
  const std::string text = format_replay({&game_named("micromouse"), {}, {}}, "", match);
  EXPECT_LT(text.size(), 100'000);
  const Replay replay = parse_replay(text, built_in_games());
  EXPECT_EQ(final_scene(*replay.match.state->animation(5)).marks,
            final_scene(*match.state->animation(5)).marks);
}

class MouseMatch : public InFolder {
 protected:
  // The mouse sends `lines` without waiting, reads its replies, and then runs `ending`.
  Json play(const std::string& lines, const std::string& ending, const std::string& time_limit = "10") const {
    put("maze.txt", three_by_three);
    put("mouse.py", fmt::format("import sys\nfor line in '''{}'''.splitlines(): print(line); input()\n{}\n",
                                lines, ending));
    Json result = referee_json({"match", "micromouse", "mouse.py", "--maze", "maze.txt", "--time-limit",
                                time_limit, "--replay", "r.json"});
    EXPECT_EQ(referee_json({"replay", "r.json"})["agrees"], true) << ending;
    return result;
  }
};

TEST_F(MouseMatch, HoweverItEndsAMouseKeepsItsLowestScore) {
  for (const auto& [ending, otherwise, limit] : {std::tuple{"", "unfinished", "10"},
                                                 {"input()", "stalled", "10"},
                                                 {"while True: pass", "timeout", "0.3"},
                                                 {"while True: print('turnLeft')", "unfinished", "10"},
                                                 {"while True: print('wasReset')", "unfinished", "10"}}) {
    const Json arrived = play(to_centre, ending, limit);
    EXPECT_EQ(arrived["verdict"], "solved") << ending;
    EXPECT_EQ(arrived["score"], 5.5) << ending;
    EXPECT_EQ(arrived["best_possible_run"], 3) << ending;
    const Json lost = play("moveForward\n", ending, limit);
    EXPECT_EQ(lost["verdict"], otherwise) << ending;
    EXPECT_EQ(lost["score"], 2000) << ending;
  }
  const Json crashed = play(to_centre + "turnLeft\n", "sys.exit(3)");
  EXPECT_EQ(crashed["verdict"], "crash");
  EXPECT_EQ(crashed["score"], 5.5);
  EXPECT_EQ(crashed["final_score"], 5.6);
}

TEST_F(MouseMatch, SaysWhyAMouseThatSeemsToArriveDoesNot) {
  const auto message_after = [&](const std::string& maze, const std::string& code) {
    put("maze.txt", maze);
    put("bot.py", code);
    return referee_json({"match", "micromouse", "bot.py", "--maze", "maze.txt"})["message"]
        .get<std::string>();
  };
  const std::string open_maze =
      "┌───┬───┐\n│       │\n├   ┼   ┤\n│       │\n├   ┼   ┤\n│ S     │\n└───┴───┘\n";
  EXPECT_THAT(message_after(open_maze, "print('moveForward 2')"), HasSubstr("drove through the goal"));
  EXPECT_THAT(message_after(replaced(open_maze, "S    ", "S   G"), "print('moveForward')"),
              HasSubstr("marks the goal with a G at (1,0)"));
  EXPECT_THAT(message_after(open_maze, "print('setColor 0 0 G'); input()"), HasSubstr("Those get no reply"));
  const std::string slow_run = "print('moveForward 2\\nturnLeft\\nturnLeft\\nmoveForward')\n";
  EXPECT_THAT(
      message_after(
          open_maze,
          slow_run + "print('turnLeft\\n' * 100 + 'moveForward\\nturnLeft\\nturnLeft\\nmoveForward')"),
      HasSubstr("A later run of 2 did not pay"));
}

TEST_F(MouseMatch, ABetterScoreEarnsMoreCredit) {
  const double direct = play(to_centre, "")["credit"];
  EXPECT_GT(direct, play(repeated("turnLeft\n", 40) + to_centre, "")["credit"]);
  EXPECT_LT(direct, play("moveForwardHalf\nturnRight45\nmoveForwardHalf\n", "")["credit"]);
}

TEST_F(MouseMatch, DrawingIsFreeOfTheOutputLimit) {
  const Json result = play(to_centre, "for _ in range(300): print('setText 1 1 ' + 'x' * 10 ** 6)", "60");
  EXPECT_EQ(result["verdict"], "solved");
  EXPECT_LT(get("r.json").size(), 2000);
}

TEST_F(MouseMatch, TheReferenceMouseFindsAGoalThatIsNotInTheCentre) {
  put("maze.txt", replaced(replaced(three_by_three, "G", " "), "| S |       |", "| S | G     |"));
  EXPECT_EQ(referee_json({"match", "micromouse", "--maze", "maze.txt"})["verdict"], "solved");
}

TEST_F(MouseMatch, TheReferenceMouseSolvesTheLargestMazeEvenWithItsGoalElsewhere) {
  Random random(1);
  Course course = generate({.size = Size{max_side, 20}}, random);
  course.goal = {last_cell(course.grid.size())};
  put("maze.txt", format(course));
  EXPECT_EQ(referee_json({"match", "micromouse", "--maze", "maze.txt"})["verdict"], "solved");
  const Words largest{"match", "micromouse", "--size", "256x256", "--seed", "1", "--time-limit", "200"};
  EXPECT_EQ(referee_json(largest)["verdict"], "solved");
}

TEST_F(MouseMatch, TablesShowTheScoreBesideTheBestPossibleRun) {
  const Json match = referee_json({"match", "micromouse", "--seed", "1", "--case", "0"});
  referee(
      {"time", "micromouse", "maze-bot micromouse", "--seed", "1", "--count", "1", "--results", "r.jsonl"});
  const Json report = referee_json({"report", "r.jsonl", "--each"});
  EXPECT_EQ(report["bots"][0]["mean_best_possible_run"], match["best_possible_run"]);
  EXPECT_EQ(report["each"][0]["best_possible_run"], match["best_possible_run"]);
  EXPECT_EQ(report["each"][0]["score"], match["score"]);
}

}  // namespace
}  // namespace maze::micromouse

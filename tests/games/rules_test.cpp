#include <set>

#include "bot/rover/tours.hpp"
#include "mazes/search.hpp"
#include "protocol/cave.hpp"
#include "protocol/levers.hpp"
#include "referee/games/games.hpp"
#include "referee/games/rover/mission.hpp"
#include "referee/games/rover/par.hpp"
#include "referee/games/walk/walk.hpp"
#include "referee/match/output_limiter.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

Outcome outcome_on(std::string_view game, const std::string& sample_name, const std::string& output) {
  const MazePtr maze = game_named(game).parse(sample(sample_name), {});
  const auto state = maze->begin();
  state->read_output(output);
  state->end_output();
  return state->outcome().value();
}

void expect_outcome(const Outcome& outcome, Verdict verdict, std::string_view words, double credit = 0) {
  EXPECT_EQ(name_of(outcome.verdict), name_of(verdict));
  EXPECT_THAT(outcome.message, HasSubstr(words));
  EXPECT_DOUBLE_EQ(outcome.credit, credit);
}

TEST(Rules, OfCave) {
  const std::string best = sample("cave-fastest.ans");
  const auto judge = [](const std::string& output) { return outcome_on("cave", "cave.txt", output); };
  expect_outcome(judge(replaced(best, "down", "DoWn")), Verdict::solved, "50 steps", 1);
  expect_outcome(judge("down\nup\n" + best), Verdict::suboptimal, "2 steps longer than the shortest",
                 0.5 * 50 / 52);
  expect_outcome(judge(best + "left\nright\n"), Verdict::suboptimal, "52 against 50", 0.5 * 50 / 52);
  expect_outcome(judge(best + "left\n"), Verdict::unfinished, "row 20, column 19");
  expect_outcome(judge("down\nright\nup\n"), Verdict::wall, "move 3, `up` from row 2, column 2, hits a wall");
  expect_outcome(judge("south\n"), Verdict::bad_output, "`south`");
}

TEST(Rules, OfTreasure) {
  const std::string route = sample("cave-treasure.ans").substr(5);
  const auto judge = [](const std::string& output) { return outcome_on("treasure", "cave.txt", output); };
  expect_outcome(judge("72 2\n" + route), Verdict::solved, "the best possible", 1);
  expect_outcome(judge("100 2\n" + repeated("down\nup\n", 14) + route), Verdict::solved,
                 "72 steps are enough", 0.9);
  expect_outcome(judge("102 2\n" + repeated("down\nup\n", 15) + route), Verdict::out_of_battery, "move 101");
  expect_outcome(judge("72 3\n" + route), Verdict::wrong_answer, "claims 3 treasures but collects 2");
  expect_outcome(judge("70 2\n" + route), Verdict::wrong_answer, "claims 70 steps but takes 72");
  expect_outcome(judge("50 0\n" + sample("cave-fastest.ans")), Verdict::suboptimal, "2 can be had", 0.5 / 3);
  expect_outcome(judge(route), Verdict::bad_output, "STEPS TREASURES");
}

TEST(Rules, OfSpaghetti) {
  const auto judge = [](const std::string& output) {
    return outcome_on("spaghetti", "spaghetti-5x5.txt", output);
  };
  expect_outcome(judge("➡\n⬅️\n➡️\n➡\n⬇️\n⬇\nanything"), Verdict::solved, "6 moves", 1);
  expect_outcome(judge("➡️\n⬇️\n"), Verdict::wall, "move 2, `⬇️` from row 2, column 3");
  expect_outcome(judge("➡️➡️\n"), Verdict::bad_output, "is not a move");
}

TEST(Rules, OfRover) {
  const auto judge = [](const std::string& output) { return outcome_on("rover", "rover.txt", output); };
  const std::string published =
      "MLMLLMM RMRMMMRM RRMMLMMM RMLM RRMLM MLMLLMM LMLLMLMRMMMMMMRRMLMMLM LLMRMMRMMRM LLMRMRMM LMLM";
  expect_outcome(judge(replaced(published, " ", "\n") + "LLQ"), Verdict::solved,
                 "4 golds with 84 commands in 10 lines",
                 std::min(1.0, 0.75 * rover::par_cost(rover::parse(sample("rover.txt"))) / 134));
  expect_outcome(judge("llmm\n"), Verdict::trapped,
                 "command 4 of line 1, `llmm`, drives into the trap at (6,3)");
  expect_outcome(judge("MMMMQM\n"), Verdict::unfinished, "quits at (9,3)");
  expect_outcome(judge("MX\n"), Verdict::bad_output, "character 2");
}

TEST(Rules, OfLevers) {
  const std::string right = sample("levers/1.ans");
  const auto judge = [](const std::string& output) { return outcome_on("levers", "levers/1.in", output); };
  expect_outcome(judge(replaced(right, ":\n", ":\t ")), Verdict::solved, "11 input lines", 1);
  expect_outcome(judge(right + "Bye"), Verdict::wrong_answer, "got:          `Bye`", 0.8);
  expect_outcome(judge(replaced(right, ":\n", ":")), Verdict::wrong_answer, "after the prompt", 0.8);
  expect_outcome(
      judge(replaced(right, "received", "recieved")), Verdict::wrong_answer,
      "tile (1,2), after input line 3\ninput so far: `s` `n` `y`\n"
      "expected:     `You received 1 coin, your total is now 1.`\ngot:          `You recieved 1 coin",
      0.8);
}

TEST(Rules, ASlipOfWordingInLeversEarnsMostOfTheCreditAndWrongBehaviourNone) {
  const std::string right = sample("levers/1.ans");
  const auto credit = [&](const std::string& output) {
    return outcome_on("levers", "levers/1.in", output).credit;
  };
  for (const auto& [text, slip] : {std::pair{"coins 2.", "coins 2"},
                                   {"received 1 coin", "recieved 1 coins"},
                                   {"Pull a lever", "PULL THE HANDLE"},
                                   {"Not a valid", "Invalid"},
                                   {"(y/n)", "(yes or no)"},
                                   {"(N)orth", "(n)oth"},
                                   {"is now", "is"},
                                   {"Direction:", "Your direction?"}}) {
    EXPECT_EQ(credit(replaced(right, text, slip)), 0.8) << slip;
  }
  EXPECT_EQ(credit("Welcome to my game!\n" + right + "Press Enter to exit"), 0.8);
  for (const auto& [text, fault] : {std::pair{"coins 2", "coins 3"},
                                    {"coins 2", "coins -2"},
                                    {"coins 2", "coins"},
                                    {"(N)orth.", "(S)outh."},
                                    {" or (E)ast", ""},
                                    {"(N)orth.", "(N)orth (W)est."},
                                    {"Not a valid direction!\n", ""},
                                    {"Pull a lever (y/n):\n", ""}}) {
    EXPECT_EQ(credit(replaced(right, text, fault)), 0) << fault;
  }
  EXPECT_EQ(credit(right + "You can travel: (N)orth."), 0);
}

TEST(Rules, WaitingForEnterAfterALeverGameKeepsItsVerdictButEarnsCredit) {
  const MazePtr script = game_named("levers").parse(sample("levers/1.in"), {});
  for (const Verdict verdict : {Verdict::crash, Verdict::timeout}) {
    const auto state = script->begin();
    EXPECT_EQ(decide(*state, RunFailure{verdict, ""}).credit, 0);
    state->read_output(sample("levers/1.ans"));
    EXPECT_EQ(decide(*state, RunFailure{verdict, ""}).verdict, verdict);
    EXPECT_EQ(decide(*state, RunFailure{verdict, ""}).credit, 0.8);
  }
}

TEST(Rules, ARoverScreenShowsOnlyWhatWasInSight) {
  for_all_sizes(3, 12, [](int width, int height, Random& random) {
    const Mars mars = rover::parse(generate("rover", {{"size", size_text(width, height)}}, random)->text());
    rover::Mission mission(mars);
    Board<std::uint8_t> was_seen(mars.map.size(), 0);
    for (int turn = 0; turn < 40 && !mission.ending(); ++turn) {
      const Mars shown = rover::parse_screen(rover::format_screen(mission.screen())).seen;
      const Point ahead = shown.rover.ahead();
      const Point side{ahead.y - shown.rover.position.y, ahead.x - shown.rover.position.x};
      for (const Point at : {shown.rover.position, ahead, Point{ahead.x + side.x, ahead.y + side.y},
                             Point{ahead.x - side.x, ahead.y - side.y}}) {
        if (was_seen.contains(at)) was_seen[at] = 1;
      }
      if (shown.map.transformed([](Terrain cell) -> std::uint8_t { return cell != Terrain::unknown; }) !=
          was_seen)
        return false;
      mission.run(random.pick(std::array{"L", "R", "M"}), [] {});
    }
    return true;
  });
}

// Whether some map within the rules looks like the screen and has a trap in the cell.
bool could_be_a_trap(const rover::Screen& screen, Point cell) {
  if (screen.seen.map[cell] != Terrain::unknown) return !is_safe(screen.seen.map[cell]);
  Mars kindest{screen.seen.map.transformed(
                   [](Terrain seen) { return seen == Terrain::unknown ? Terrain::empty : seen; }),
               screen.seen.rover};
  kindest.map[cell] = Terrain::trap;
  auto hidden = screen.counters.total_golds - screen.counters.golds -
                std::ranges::count(kindest.map.values(), Terrain::gold);
  for (const Point at : region_around(kindest.map, kindest.rover.position, is_safe)) {
    if (screen.seen.map[at] == Terrain::unknown && hidden-- > 0) kindest.map[at] = Terrain::gold;
  }
  return hidden <= 0 && error_of([&] { rover::parse(rover::format(kindest)); }) == "nothing was thrown";
}

TEST(RoverBot, CollectsAllGoldAndNeverRisksATrap) {
  for_all_sizes(2, 22, [](int width, int height, Random& random) {
    const std::string golds = std::to_string(random.between(1, std::min(12, width * height - 1)));
    rover::Mission mission(rover::parse(
        generate("rover", {{"size", size_text(width, height)}, {"golds", golds}}, random)->text()));
    bool took_a_risk = false;
    while (!mission.ending()) {
      const rover::Screen before = mission.screen();
      mission.run(bot::choose_line(before),
                  [&] { took_a_risk |= could_be_a_trap(before, mission.screen().seen.rover.position); });
    }
    return mission.ending() == Verdict::solved && !took_a_risk;
  });
}

TEST(HardCases, OfTreasureCoverTheEdgesOfTheBattery) {
  std::set<std::string> kinds;
  for (std::uint64_t index = 0; index < 24; ++index) {
    Random random = Random::for_item(11, index);
    const Layout cave =
        cave::parse(generate_in_group(game_named("treasure"), "hard", index, random)->text()).layout;
    const TreasureRoute best = richest_route(cave, 100).value();
    EXPECT_EQ(cave.treasures.size(), 4);
    if (best.route.size() == 100) kinds.insert("100 steps");
    if (richest_route(cave, 102)->route.size() == 102) kinds.insert("102 steps");
    if (best.treasures % 4 == 0) kinds.insert(best.treasures == 0 ? "none" : "all");
    Point at = cave.start;
    for (const Direction way : best.route) {
      if (std::exchange(at, step(at, way, 2)) == cave.exit) kinds.insert("past the exit");
    }
  }
  EXPECT_THAT(kinds, ElementsAre("100 steps", "102 steps", "all", "none", "past the exit"));
}

TEST(HardCases, OrdinaryLeverScriptsOftenShowEveryHabit) {
  std::map<std::string, int> scripts_with;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    levers::Host host;
    std::set<std::string> habits;
    std::set<std::string> walls;
    for (const std::string& line : lines_of(game_named("levers").generate({}, random)->text())) {
      if (line.empty() || line == "ne") habits.insert("`" + line + "`");
      const bool is_refused = host.answer(line).starts_with("Not");
      if (is_refused && line.size() == 1 && line.find_first_of("nesw NESW") == 0) {
        walls.insert(levers::tile_name(host.tile()) + static_cast<char>(std::tolower(line[0])));
      }
    }
    if (walls.size() == 17) habits.insert("every wall that can be reached");
    if (host.coins() > 10) habits.insert("past ten coins");
    for (const std::string& habit : habits) ++scripts_with[habit];
  }
  EXPECT_EQ(scripts_with.size(), 4);
  EXPECT_THAT(scripts_with, testing::Each(testing::Pair(testing::_, testing::Gt(25))));
}

}  // namespace
}  // namespace maze::test

// What every game must do, whatever its rules.
#include "referee/games/games.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/replay.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

Words each_game_name() {
  Words names;
  for (const Game& game : built_in_games().all()) names.emplace_back(game.name);
  return names;
}

class EachGame : public InFolder, public testing::WithParamInterface<std::string> {
 protected:
  // A maze, and the reference bot's output on it.
  EachGame() {
    referee({"match", GetParam(), "--seed", "3", "--replay", "r.json"});
    const Replay replay = parse_replay(get("r.json"), built_in_games());
    maze_ = replay.match.maze;
    replay.match.state->write_transcript([&](std::string_view line) { output_ += line; });
  }

  std::unique_ptr<GameState> hearing(std::string_view output, std::size_t piece) const {
    auto state = maze_->begin();
    for (std::size_t at = 0; at < output.size(); at += piece) state->read_output(output.substr(at, piece));
    state->end_output();
    return state;
  }

  const Game& game_ = game_named(GetParam());
  MazePtr maze_;
  std::string output_;
};

TEST_P(EachGame, JudgesOutputAlikeHoweverItIsCutOrSpaced) {
  const Metrics score = hearing(output_, output_.size())->metrics();
  for (const std::string& output :
       {output_, replaced(output_, "\n", " \r\n\n "), output_.substr(0, output_.size() - 1)}) {
    for (const std::size_t piece : {1, 7, 100'000}) {
      const auto state = hearing(output, piece);
      EXPECT_EQ(state->outcome()->verdict, Verdict::solved);
      EXPECT_EQ(state->metrics(), score);
    }
  }
}

TEST_P(EachGame, NeverPassesOutputThatIsCutShort) {
  const std::size_t last_line = output_.rfind('\n', output_.size() - 2) + 1;
  // A mouse has solved its maze long before its last line.
  const std::size_t longest = GetParam() == "micromouse" ? output_.find("move") : last_line;
  for (const std::size_t length : {std::size_t{0}, output_.find('\n') + 1, longest}) {
    const auto state = hearing(output_.substr(0, length), 5);
    EXPECT_EQ(state->outcome()->verdict, Verdict::unfinished);
    EXPECT_EQ(decide(*state, RunFailure{Verdict::crash, ""}).verdict, Verdict::crash);
  }
}

TEST_P(EachGame, BlamesACrashAndNotTheLineThatItCutShort) {
  const auto state = hearing(output_.substr(0, output_.find('\n') + 2), 5);
  EXPECT_EQ(decide(*state, RunFailure{Verdict::crash, ""}).verdict, Verdict::crash);
}

TEST_P(EachGame, RefusesJunkAtOnceAndQuotesItSafely) {
  const auto state = maze_->begin();
  state->read_output("junk\x1b[2J\xff\n");
  const Result result = decide(*state, RunFailure{Verdict::timeout, ""});
  EXPECT_THAT(result.message, HasSubstr(R"(junk\x1b[2J\xff)"));
  if (GetParam() == "micromouse") return;  // Its simulator ignores junk.
  ASSERT_TRUE(state->outcome());
  EXPECT_FALSE(state->wants_output());
  EXPECT_EQ(result.verdict, state->outcome()->verdict);
}

TEST_P(EachGame, ReplaysEveryEndingAsItWasJudged) {
  for (const std::string& output :
       {output_, output_.substr(0, output_.size() / 2), output_.substr(0, output_.size() / 3) + "?\xff\n"}) {
    for (const auto& failure :
         {std::optional<RunFailure>(), std::optional(RunFailure{Verdict::crash, "x"})}) {
      Match match{maze_, hearing(output, 3), failure, {}};
      match.result = decide(*match.state, failure);
      EXPECT_EQ(parse_replay(format_replay({&game_, {}, {}}, "bot", match), built_in_games()).disagreement,
                "");
    }
  }
}

TEST_P(EachGame, AnimatesTheSameEndingInAnyNumberOfFrames) {
  const auto state = hearing(output_, 64);
  const Animation animation = state->animation(100'000).value();
  EXPECT_EQ(std::ssize(animation.frames), state->metrics().moves);
  EXPECT_FALSE(animation.fault);
  EXPECT_LE(state->animation(7)->frames.size(), 7);
  EXPECT_EQ(final_scene(state->animation(7).value()).tiles, final_scene(animation).tiles);
  Playback playback(animation);
  playback.seek(animation.frames.size());
  playback.seek(0);
  EXPECT_EQ(playback.scene().tiles, animation.opening.tiles);
  EXPECT_TRUE(hearing("", 1)->animation(1)->fault);
}

TEST_P(EachGame, ReadsBackEveryMazeThatItMakesOrShrinks) {
  int candidates = 0;
  for (std::uint64_t index = 0; index < 28; ++index) {
    Random random(index);
    const MazePtr maze = generate_in_group(game_, "hard", index, random);
    EXPECT_EQ(game_.parse(maze->text(), {})->text(), maze->text());
    if (index % 7 != 0) continue;
    maze->shrink([&](const MazePtr& candidate) {
      ++candidates;
      EXPECT_EQ(game_.parse(candidate->text(), {})->text(), candidate->text());
      return random.chance(0.5);
    });
  }
  EXPECT_GT(candidates, 0);
}

TEST_P(EachGame, HasRulesAndNoParameterThatTakesAnOptionsName) {
  EXPECT_THAT(game_.rules, testing::EndsWith(".\n"));
  const Words help = lines_of(referee({"grade", "--help"}).out);
  for (const Parameter& parameter : game_.parameters) {
    for (const std::string& line : help) {
      const bool has_its_name = line.starts_with("  --" + parameter.name + ' ');
      EXPECT_TRUE(!has_its_name || line.find(" In ") != std::string::npos) << line;
    }
  }
}

TEST_P(EachGame, IsSolvedByTheReferenceBotOnItsHardCases) {
  const Json report = referee_json({"fuzz", GetParam(), "--count", "150", "--seed", "5"});
  EXPECT_EQ(report["matches"], 150);
  EXPECT_EQ(report["failures"], Json::array());
}

TEST_P(EachGame, HasStartersThatPlayProperlyAndSolveNothing) {
  for (const auto& [language, file] :
       {std::pair{"python", "bot.py"}, {"cpp", "bot.cpp"}, {"java", "Main.java"}}) {
    put(file, referee({"starter", GetParam(), "--language", language}).out);
    const Json result = referee_json({"match", GetParam(), file, "--seed", "3", "--std", "c++14"});
    EXPECT_THAT((Words{"wall", "unfinished", "wrong-answer"}),
                testing::Contains(result["verdict"].get<std::string>()))
        << file;
    EXPECT_EQ(result["credit"], 0) << file;
  }
  EXPECT_EQ(shell("python3 bot.py < /dev/null && maze-bot " + GetParam() + " < /dev/null").status, 0);
}

INSTANTIATE_TEST_SUITE_P(Contract, EachGame, testing::ValuesIn(each_game_name()));

}  // namespace
}  // namespace maze::test

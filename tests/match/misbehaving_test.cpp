// Plays every program in tests/bots/catalogue. Its first line gives the verdict, and words of the message.
#include "referee/match/play.hpp"
#include "referee/process/fork_server.hpp"
#include "referee/program/builder.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

Words catalogue() {
  Words names;
  for (const auto& file : fs::directory_iterator(source_path("tests/bots/catalogue")))
    names.push_back(file.path().filename());
  std::ranges::sort(names);
  return names;
}

class Misbehaving : public InFolder, public testing::WithParamInterface<std::string> {};

TEST_P(Misbehaving, GetsItsVerdict) {
  const std::string code = slurp(source_path("tests/bots/catalogue") / GetParam());
  const std::string first_line = lines_of(code).front();
  const auto verdict_at = first_line.find(' ') + 1;
  const auto colon = first_line.find(": ");
  const std::string verdict = first_line.substr(verdict_at, colon - verdict_at);
  const std::string bot = put(GetParam(), code);

  const Json result =
      referee_json({"match", "spaghetti", bot, "--maze", sample_path("spaghetti-5x5.txt"), "--time-limit",
                    verdict == "timeout" ? "0.5" : "20", "--memory-limit", "200"});
  EXPECT_EQ(result["verdict"], verdict) << result["message"];
  EXPECT_THAT(result["message"].get<std::string>(), HasSubstr(first_line.substr(colon + 2)));
  EXPECT_FALSE(is_running(bot));
  if (!GetParam().ends_with(".py")) return;

  // Again from a warm start, as if it had won an earlier match.
  Supervisor supervisor;
  Builder builder({.starts_warm = true, .memory_mib = 200});
  Worker worker(supervisor);
  const Bot warm = builder.from_source(worker, bot);
  warm.warm_start->is_proven = true;
  const MazePtr maze = game_named("spaghetti").parse(sample("spaghetti-5x5.txt"), {});
  const Limits limits{verdict == "timeout" ? 0.5 : 20, 200};
  EXPECT_EQ(name_of(play(worker, maze, warm, limits).result.verdict), verdict);
  worker.fork_server().reset();
  EXPECT_FALSE(is_running(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Misbehaving, testing::ValuesIn(catalogue()));

}  // namespace
}  // namespace maze::test

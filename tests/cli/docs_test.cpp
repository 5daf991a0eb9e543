// Follows the docs word for word.
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

// The shell blocks of a page that come after the mark `<!-- tested -->`.
std::string tested_commands(const std::string& page) {
  constexpr std::string_view opening = "<!-- tested -->\n```sh\n";
  std::string commands;
  for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
    at += opening.size();
    commands += page.substr(at, page.find("```", at) - at);
  }
  return commands;
}

class Guide : public InFolder, public testing::WithParamInterface<std::string> {};

TEST_P(Guide, WorksAsWritten) {
  python_bot("treasure()", "download/doezoe_11_1_robot.py");
  put("gradebook.csv", slurp(source_path("tests/fuzz/corpus/gradebooks/canvas.csv")));
  fs::create_directory_symlink(source_path("docs"), here() / "docs");
  shell("python3 -m zipfile -c submissions.zip download/*");
  const Words commands = lines_of(tested_commands(slurp(source_path(GetParam()))));
  EXPECT_FALSE(commands.empty());
  for (const std::string& command : commands) {
    const Ended ended = shell("set +e; export HOME=$PWD\n" + command);
    // Some of the bots are meant to fail.
    const bool may_fail =
        command.find("robot.py") != std::string::npos && command.starts_with("maze-referee");
    EXPECT_TRUE(ended.status == 0 || (ended.status == 1 && may_fail)) << command << '\n' << ended.err;
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Guide,
                         testing::Values("README.md", "docs/sweeps.md", "docs/replays.md",
                                         "docs/debugging.md", "docs/grading.md", "docs/exercises.md"));

using Docs = InFolder;

TEST_F(Docs, ListTheOptionsThatThereAre) {
  EXPECT_THAT(slurp(source_path("docs/command-line.md")), HasSubstr(referee({"manual", "markdown"}).out));
}

TEST_F(Docs, TheGradescopeExampleGrades) {
  python_bot("treasure()", "submission/robot.py");
  Process({source_path("docs/gradescope/run_autograder")}, here()).wait();
  EXPECT_EQ(Json::parse(get("results/results.json"))["score"], 100);
}

TEST_F(Docs, TheOrganisersCommandsEnterAContest) {
  const std::string page = slurp(source_path("docs/contest.md"));
  const auto line_with = [&](const char* start) { return lines_of(page.substr(page.find(start))).front(); };
  // On loopback and a free port, so as to disturb nothing.
  const Process server(
      {"bash", "-c", "exec " + replaced(line_with("maze-referee serve"), "0.0.0.0", "127.0.0.1 --port 0")},
      here());
  ASSERT_TRUE(eventually([&] { return server.output_so_far().find("secret") != std::string::npos; }));
  const std::string entrants = lines_of(server.output_so_far()).front();
  put("maze.py", referee({"starter", "spaghetti"}).out);
  const std::string upload =
      replaced(line_with("curl -F"), "http://127.0.0.1:8000/", entrants.substr(entrants.find("http")));
  EXPECT_TRUE(shell("no_proxy='*' " + upload).json().contains("id"));
}

}  // namespace
}  // namespace maze::test

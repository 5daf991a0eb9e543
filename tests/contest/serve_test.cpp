#include <httplib.h>

#include "protocol/text.hpp"
#include "referee/contest/address.hpp"
#include "referee/contest/names.hpp"
#include "referee/contest/queue.hpp"
#include "referee/contest/standings.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(Queue, ASlowNameGivesWayAfterEachMatch) {
  EntryQueue queue;
  queue.add(1, "slow");
  queue.add(2, "slow");
  queue.add(3, "quick");
  queue.add(4, "later");
  EXPECT_EQ(queue.place_of(3), 3);
  std::vector<std::int64_t> order;
  for (const auto& [spent_s, is_finished] :
       {std::pair{9.0, false}, {0.1, false}, {0.1, true}, {0.1, true}, {9.0, true}, {1.0, true}}) {
    const EntryQueue::Job& job = *queue.take({});
    order.push_back(job.number);
    EXPECT_EQ(queue.place_of(job.number), 0);
    queue.put_back(job, spent_s, is_finished);
  }
  EXPECT_THAT(order, ElementsAre(1, 3, 3, 4, 1, 2));
  EXPECT_EQ(queue.size(), 0);
}

TEST(Standings, HoldEachNamesBestVisibleEntry) {
  const auto entry = [](int number, const char* name, Verdict verdict, double time, double score,
                        int style = 0, bool is_hidden = false) {
    return ContestEntry{.number = number,
                        .name = name,
                        .verdict = verdict,
                        .total_time_s = time,
                        .score = score,
                        .style = style,
                        .is_hidden = is_hidden,
                        .name_key = name_key(name)};
  };
  const std::vector entries{entry(1, "a", Verdict::solved, 3, 5, 9), entry(2, "A", Verdict::solved, 2, 5),
                            entry(3, "b", Verdict::solved, 4, 7), entry(4, "c", Verdict::wall, 0, 0, 99),
                            entry(5, "d", Verdict::solved, 0.1, 6, 0, true)};
  const auto numbers = [&](Ranking ranking, bool is_higher_better) {
    const Standings standings(entries, ranking, is_higher_better);
    std::string text;
    for (const ContestEntry& best : standings.rows()) text += best.name + std::to_string(best.number);
    return text;
  };
  EXPECT_EQ(numbers(Ranking::result, true), "b3a2c4");
  EXPECT_EQ(numbers(Ranking::result, false), "a2b3c4");
  EXPECT_EQ(numbers(Ranking::style, true), "a1b3c4");
}

TEST(Names, AreOneUnlessTheyLookDifferent) {
  for (const char* name : {"TEAM ZOË", " team\u00a0 zoe\u0308", "TeamZo\u200bë\u202e", "Ｔeam\tZoë\u2800"})
    EXPECT_EQ(name_key(tidy_name(name)), name_key("Team Zoë")) << name;
  EXPECT_NE(name_key("Zoe"), name_key("Zoë"));
  EXPECT_EQ(tidy_name(" Team \n Zoë\u202e "), "Team Zoë");
  for (const char* blank : {"", " \u3000", "\u200b\u3164", "\u2800\x01"})
    EXPECT_EQ(error_of([&] { tidy_name(blank); }), "Please give a name.");
}

TEST(Address, IsOfTheNetworkThatTheRoomIsOn) {
  EXPECT_THAT(likely_addresses({{"docker0", "a", true},
                                {"eth0", "b", false},
                                {"eth1", "c", true},
                                {"wlan0", "d", true},
                                {"tun0", "e", true}},
                               "Iface\ntun0\t00000000\t\nwlan0\t00000000\t\neth1\t0000A8C0\t\n"),
              ElementsAre("d", "c", "e", "a"));
  EXPECT_THAT(room_links("localhost", 80), testing::IsEmpty());
  EXPECT_THAT(room_links("192.0.2.7", 80), ElementsAre("http://192.0.2.7:80/"));
}

class Serve : public InFolder {
 protected:
  void start(Words options = {}) {
    server_.reset();
    options.insert(options.begin(), {"maze-referee", "serve", "--port", "0"});
    server_.emplace(options, here());
    std::string text;
    ASSERT_TRUE(
        eventually([&] { return (text = server_->output_so_far()).find("secret") != std::string::npos; }));
    port_ = std::stoi(text.substr(text.find("127.0.0.1:") + 10));
    organiser_ = text.substr(text.find("/organiser/"), 43);
  }

  void TearDown() override {
    if (server_) server_->stop(SIGTERM);
  }

  httplib::Client client() const { return httplib::Client("127.0.0.1", port_); }
  httplib::Response fetch(const std::string& path) const { return client().Get(path).value(); }
  int post(const std::string& path, const std::string& form) const {
    return client().Post(path, form, "application/x-www-form-urlencoded")->status;
  }

  httplib::Response upload(const std::string& name, const std::string& code,
                           const std::string& file = "../x.py", char browser = 0) const {
    const std::string part = "--b\r\nContent-Disposition: form-data; name=";
    const std::string body = part + "\"name\"\r\n\r\n" + name + "\r\n" + part + "\"file\"; filename=\"" +
                             file + "\"\r\n\r\n" + code + "\r\n--b--\r\n";
    return client()
        .Post("/api/submissions",
              {{"Cookie", browser == 0 ? "a=b" : "a=b; maze_entrant=" + std::string(32, browser)}}, body,
              "multipart/form-data; boundary=b")
        .value();
  }

  std::string enter(const std::string& name, const std::string& code, const std::string& file = "x.py",
                    char browser = 0) const {
    return Json::parse(upload(name, code, file, browser).body).at("id");
  }

  Json judged(const std::string& id) const {
    Json entry;
    EXPECT_TRUE(eventually(
        [&] { return (entry = Json::parse(fetch("/api/submissions/" + id).body)).contains("verdict"); }));
    return entry;
  }

  std::optional<Process> server_;
  int port_ = 0;
  std::string organiser_;
};

TEST_F(Serve, AnEntryIsJudgedAndRankedWithoutGivingAwayItsId) {
  start({"--size", "15x15"});
  const std::string id = enter("<b>Zoë", example("spaghetti_wall_follower.py"));
  EXPECT_EQ(judged(id)["verdict"], "solved");
  EXPECT_EQ(fetch("/api/submissions/" + id + "/replay.gif").body.substr(0, 6), "GIF89a");
  EXPECT_THAT(fetch("/entries/" + id).body, HasSubstr("&#60;b&#62;Zoë"));
  EXPECT_THAT(judged(enter("cheat", "\nimport os"))["message"].get<std::string>(),
              HasSubstr("line 2 imports os"));

  const std::string board = fetch("/api/board").body;
  const std::string gif = Json::parse(board)["latest"]["gif"];
  EXPECT_THAT(board, Not(HasSubstr(id)));
  EXPECT_EQ(fetch(gif).status, 200);
  EXPECT_EQ(fetch("/entries/" + gif.substr(6, 32)).status, 404);
  EXPECT_EQ(
      judged(enter("spy", "open('" + (here() / "contest-data/contest.sqlite").string() + "')"))["verdict"],
      "crash");
}

TEST_F(Serve, AHiddenMazeIsKeptAndNeverShown) {
  start({"--size", "13x13"});
  const std::string organiser = organiser_;
  start({"--size", "11x11"});
  EXPECT_EQ(organiser_, organiser);
  const std::string id =
      enter("spy", replaced(example("spaghetti_wall_follower.py"), "self.rows = frame",
                            "assert frame.count('\\t') == 10, 'LEAK' + frame; self.rows = frame"));
  const Json entry = judged(id);
  EXPECT_EQ(entry["verdict"], "crash");
  EXPECT_THAT(entry.dump() + fetch("/entries/" + id).body + fetch("/api/board").body,
              AllOf(HasSubstr("hidden maze"), Not(HasSubstr("LEAK"))));
}

TEST_F(Serve, AcceptedUploadsSurviveAKill) {
  start({"--size", "9x9"});
  const std::string solver = example("spaghetti_wall_follower.py");
  Words ids;
  for (const char* name : {"a", "b", "c", "d", "e", "f"}) ids.push_back(enter(name, solver));
  start({"--size", "9x9"});
  for (const std::string& id : ids) EXPECT_EQ(judged(id)["verdict"], "solved");
  expect_refusal({"serve", "--port", "0"}, "in use by another run");
  expect_refusal({"serve", "--port", std::to_string(port_), "--data", "other"}, "Address already in use");
}

TEST_F(Serve, RefusalsAreClear) {
  start();
  const auto refusal = [&](const std::string& name, const std::string& code) {
    const httplib::Response response = upload(name, code);
    return std::to_string(response.status) + response.body;
  };
  for (const int size : {256 * 1024 + 1, 5'000'000})
    EXPECT_THAT(refusal("a", std::string(size, '#')), AllOf(HasSubstr("413"), HasSubstr("256 KiB")));
  const std::string announce_only =
      "exec 3<>/dev/tcp/127.0.0.1/" + std::to_string(port_) +
      R"(; printf 'POST /api/submissions HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n' >&3; cat <&3)";
  EXPECT_THAT(shell(announce_only).out, HasSubstr("256 KiB"));
  EXPECT_THAT(refusal(repeated("é", 65), "#"), HasSubstr("too long"));
  EXPECT_THAT(refusal(" ", "#"), HasSubstr("give a name"));
  EXPECT_EQ(post("/api/submissions", "name=a"), 400);
  for (int waiting = 0; waiting < 3; ++waiting) enter("a", "while True: pass");
  EXPECT_THAT(refusal("a ", "#"), HasSubstr("429"));
  EXPECT_EQ(judged(enter(repeated("é", 64), std::string(std::size_t{256} * 1024, '#')))["verdict"],
            "unfinished");
}

TEST_F(Serve, OnlyTheOrganiserReadsReviewsAndCloses) {
  start({"--size", "9x9"});
  judged(enter("=cmd", example("spaghetti_wall_follower.py")));
  const std::string impostor = "/organiser/" + std::string(32, '0');
  for (const char* path : {"", "/entries.csv", "/entries/1/source"}) {
    EXPECT_EQ(fetch(impostor + path).status, 404);
    EXPECT_EQ(fetch(organiser_ + path).status, 200);
  }
  EXPECT_EQ(post(impostor + "/settings", "closed=yes"), 404);
  EXPECT_EQ(post(impostor + "/entries/1", "style=9"), 404);

  const std::string gif = Json::parse(fetch("/api/board").body)["latest"]["gif"];
  EXPECT_EQ(post(organiser_ + "/entries/1", "hidden=yes"), 200);
  EXPECT_EQ(post(organiser_ + "/entries/1", "style=7"), 200);
  EXPECT_EQ(Json::parse(fetch("/api/board").body)["rows"], Json::array());
  EXPECT_EQ(fetch(gif).status, 404);
  EXPECT_THAT(fetch(organiser_ + "/entries.csv").body, AllOf(HasSubstr("1,'=cmd,"), HasSubstr(",7,yes,")));
  post(organiser_ + "/settings", "closed=yes");
  start();
  EXPECT_EQ(upload("late", "#").status, 403);
}

TEST_F(Serve, ANameIsItsFirstBrowsersAndTurnsGoByBrowser) {
  start({"--time-limit", "60", "--jobs", "1"});
  for (int waiting = 0; waiting < 3; ++waiting) enter("Ada", "while True: pass");
  const std::string first = enter("ada", "#", "x.py", 'a');
  EXPECT_EQ(enter("ada", "#", "x.py", 'a'), first);
  EXPECT_EQ(upload("ADA", "#", "x.py", 'b').status, 409);
  EXPECT_EQ(upload("ADA", "#").status, 409);
  enter("Eve", "#", "x.py", 'a');
  enter("Ida", "#", "x.py", 'a');
  EXPECT_EQ(upload("Ola", "#", "x.py", 'a').status, 429);
  start();
  EXPECT_EQ(upload("Ada", "#", "x.py", 'b').status, 409);
}

TEST_F(Serve, TheOneFileIsTheWholeContestAfterAStop) {
  start({"--size", "9x9"});
  const std::string id = enter("a", "import os");
  judged(id);
  EXPECT_EQ(server_->stop(SIGINT).status, -SIGINT);
  put("copy/contest.sqlite", get("contest-data/contest.sqlite"));
  start({"--data", "copy"});
  EXPECT_EQ(judged(id)["verdict"], "rejected");
  server_.reset();
  expect_refusal({"serve", "cave", "--port", "0"}, "holds a contest of `spaghetti`");
}

TEST_F(Serve, ARestartKeepsTheFirstOptionsAndNamesTheFirstCommand) {
  start({"cave", "--size", "3x3"});
  start({"cave", "--loops", "0"});
  const std::string id = enter("a", "raise SystemExit(f'{len(open(0).readlines())} lines')");
  EXPECT_THAT(judged(id)["message"].get<std::string>(), HasSubstr("\n7 lines"));
  server_.reset();
  expect_refusal({"serve", "cave", "--contest-rules", "--port", "0"},
                 "without the Python rules. Start it as it was, with `serve cave --size 3x3 --data ");
}

TEST_F(Serve, AGameIsRankedByItsOwnScoreOnTheOrganisersMazes) {
  put("league/1.txt",
      "+---+---+---+\n|           |\n+   +   +   +\n|           |\n+   +   +   +\n|           "
      "|\n+---+---+---+\n");
  start({"micromouse", "--mazes", "league"});
  put("mouse/main.py", "from route import ROUTE\nfor line in ROUTE: print(line); input()");
  put("mouse/route.py",
      "ROUTE = ['moveForwardHalf', 'turnRight45', 'moveForwardHalf']\nimport time; time.sleep(0.1)");
  shell("python3 -m zipfile -c mouse.zip mouse");
  EXPECT_EQ(
      judged(enter("quick",
                   "#include <stdio.h>\nint main() { puts(\"moveForward\\nturnRight\\nmoveForward\"); }",
                   "a b.c"))["score"],
      5.5);
  EXPECT_EQ(judged(enter("clever", get("mouse.zip"), "mouse.zip"))["rank"], 1);
  EXPECT_THAT(fetch(organiser_ + "/entries/2/source").body, HasSubstr("===== mouse/route.py =====\nROUTE"));
  EXPECT_THAT(lines_of(fetch(organiser_ + "/entries.csv").body).at(1),
              AllOf(HasSubstr("2,clever,"), HasSubstr("mean score")));
  EXPECT_THAT(judged(enter("torn", "PK", "a.zip"))["message"].get<std::string>(),
              HasSubstr("cannot be unpacked"));
  EXPECT_THAT(upload("odd", "x", "a.txt").body, HasSubstr("neither a zip nor source code"));
  start({"micromouse"});
  EXPECT_THAT(fetch("/").body, HasSubstr("1 hidden maze"));
}

TEST_F(Serve, AnExercisesSecretCasesStaySecret) {
  put("echo/data/secret/1.in", "classified");
  put("echo/data/secret/1.ans", "classified");
  put("echo/statement/problem.en.md", "Say it **again**. <script>alert(1)</script>");
  start({"echo"});
  EXPECT_THAT(fetch("/").body, AllOf(HasSubstr("<strong>again</strong>"), Not(HasSubstr("<script>alert"))));
  EXPECT_EQ(judged(enter("right", "print(input())"))["verdict"], "solved");
  for (const std::string& id : {enter("spy", "exit(input())"), enter("typo", "int main(", "a.c")}) {
    EXPECT_NE(judged(id)["verdict"], "solved");
    EXPECT_THAT(judged(id).dump() + fetch("/entries/" + id).body + fetch("/sample.txt").body,
                Not(HasSubstr("classified")));
  }
  server_.reset();
  put("echo/data/secret/1.ans", "other");
  expect_refusal({"serve", "echo", "--port", "0"}, "exercise has changed");
}

TEST_F(Serve, AnEntryThatBreaksTheValidatorIsSetAsideWithoutAVerdict) {
  put("lab/data/secret/1.in", "");
  put("lab/problem.yaml", "validation: custom interactive");
  put("lab/output_validator/check.py", "exit(42 * int(input()))");
  start({"lab"});
  const std::string id = enter("a", "print('x')");
  EXPECT_TRUE(eventually([&] { return contains(fetch("/api/submissions/" + id).body, "could not judge"); }));
  EXPECT_THAT(fetch("/api/submissions/" + id).body, Not(HasSubstr("verdict")));
  EXPECT_EQ(judged(enter("a", "print(1)"))["verdict"], "solved");
}

// The stored database was written by the release of its version, and must never be regenerated.
TEST_F(Serve, OpensADatabaseOfEveryVersionAndRefusesANewerOne) {
  put("contest-data/contest.sqlite", slurp(source_path("tests/data/formats/contest-v1.sqlite")));
  start();
  const Json board = Json::parse(fetch("/api/board").body);
  EXPECT_EQ(board["rows"][0]["name"], "Team One");
  EXPECT_EQ(fetch(board["latest"]["gif"]).status, 200);
  server_.reset();
  SQLite::Database((here() / "contest-data/contest.sqlite").string(), SQLite::OPEN_READWRITE)
      .exec("PRAGMA user_version = 99");
  expect_refusal({"serve", "--port", "0"}, "newer release");
}

}  // namespace
}  // namespace maze::test

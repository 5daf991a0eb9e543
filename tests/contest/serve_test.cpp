#include <httplib.h>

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
  const auto entry = [](int number, const char* name, Verdict verdict, double time, int style = 0,
                        bool is_hidden = false) {
    return ContestEntry{number, "", "", name, "", verdict, time, style, is_hidden};
  };
  const std::vector entries{entry(1, "a", Verdict::solved, 3, 9), entry(2, "a", Verdict::solved, 2),
                            entry(3, "b", Verdict::solved, 1), entry(4, "c", Verdict::wall, 0, 99),
                            entry(5, "d", Verdict::solved, 0.1, 0, true)};
  const auto numbers = [&](Ranking ranking) {
    std::string text;
    for (const ContestEntry& best : standings(entries, ranking)) text += std::to_string(best.number);
    return text;
  };
  EXPECT_EQ(numbers(Ranking::time), "324");
  EXPECT_EQ(numbers(Ranking::style), "134");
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

  httplib::Response upload(const std::string& name, const std::string& code) const {
    const std::string part = "--b\r\nContent-Disposition: form-data; name=";
    const std::string body = part + "\"name\"\r\n\r\n" + name + "\r\n" + part +
                             "\"file\"; filename=\"../x.py\"\r\n\r\n" + code + "\r\n--b--\r\n";
    return client().Post("/api/submissions", body, "multipart/form-data; boundary=b").value();
  }

  std::string enter(const std::string& name, const std::string& code) const {
    return Json::parse(upload(name, code).body).at("id");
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
  EXPECT_EQ(post(organiser_ + "/entries/1", "style=7&hidden=on"), 303);
  EXPECT_EQ(Json::parse(fetch("/api/board").body)["rows"], Json::array());
  EXPECT_EQ(fetch(gif).status, 404);
  EXPECT_THAT(fetch(organiser_ + "/entries.csv").body, AllOf(HasSubstr("1,'=cmd,"), HasSubstr(",7,yes,")));
  post(organiser_ + "/settings", "closed=yes");
  start();
  EXPECT_EQ(upload("late", "#").status, 403);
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

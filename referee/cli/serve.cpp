#include <fmt/format.h>

#include <csignal>

#include "embedded/starters.hpp"
#include "referee/cli/output.hpp"
#include "referee/contest/address.hpp"
#include "referee/contest/server.hpp"

namespace maze {
namespace {

ContestOptions contest_options(const Options& options) {
  const Game& game = options.game();
  ContestOptions contest{.settings = options.settings,
                         .games = *options.games,
                         .has_python_rules = options.build.contest_rules || !options.names_game,
                         .count = options.count,
                         .data = fs::absolute(options.data),
                         .jobs = options.jobs,
                         .allow_read = options.build.allow_read};
  if (options.maze_folder) contest.mazes = read_maze_folder(options.settings, *options.maze_folder);
  if (game.package) return contest;
  Random trial(0);
  game.generate_maze(options.settings.parameters, trial);  // Options that no maze can meet are refused first.
  for (const std::string ending : {"py", "cpp", "java"}) {
    const std::string_view text = embedded::find_in_starters(fmt::format("{}/starter.{}", game.name, ending));
    if (!text.empty()) contest.starters[ending] = text;
  }
  return contest;
}

std::string describe_links(const Options& options, int port, const std::string& organiser_key) {
  std::vector<std::string> links =
      options.link.empty() ? room_links(options.host, port) : std::vector{options.link};
  const bool is_for_all = options.host == "0.0.0.0" || options.host == "::";
  std::string advice;
  if (links.empty()) {
    links.push_back(link_to(is_for_all ? "127.0.0.1" : options.host, port));
    advice = is_for_all
                 ? "This computer is on no network yet. The leaderboard will show its address once it is.\n"
                 : "Only this computer can connect. To let the room in, add --host 0.0.0.0.\n";
  }
  std::string text;
  for (const std::string& link : links) text += fmt::format("Entrants:    {}\n", link);
  return text + fmt::format("Leaderboard: {0}board\nOrganiser:   {0}organiser/{1}  (keep this secret)\n{2}",
                            links.front(), organiser_key, advice);
}

// Ends the process as the signal would have, but never in the middle of a change to the database.
void stop_cleanly_on(const sigset_t& signals, Store& store) {
  std::thread([signals, &store] {
    int number = 0;
    sigwait(&signals, &number);
    store.freeze();
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    raise(number);
  }).detach();
}

// Those that end this process. It may have been told to ignore some, as by nohup.
sigset_t stopping_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&signals, number);
  }
  return signals;
}

}  // namespace

int run_serve(const Options& options) {
  ContestOptions chosen = contest_options(options);
  Supervisor supervisor;
  const sigset_t signals = stopping_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);  // Before there are other threads, which inherit this.
  Contest contest(supervisor, std::move(chosen));
  stop_cleanly_on(signals, contest.store());
  serve(contest, {options.host, options.port, options.link},
        [&](int port) { print(describe_links(options, port, contest.organiser_key())); });
  return all_solved;
}

}  // namespace maze

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "embedded/starters.hpp"
#include "referee/cli/output.hpp"
#include "referee/contest/server.hpp"

namespace maze {
namespace {

// What people can type to reach a server that listens on `host`.
std::vector<std::string> addresses_for(const std::string& host) {
  if (host != "0.0.0.0") return {host.find(':') == std::string::npos ? host : '[' + host + ']'};
  std::vector<std::string> addresses;
  ifaddrs* all = nullptr;
  getifaddrs(&all);
  for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & IFF_LOOPBACK) != 0)
      continue;
    addresses.emplace_back(inet_ntoa(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr));
  }
  freeifaddrs(all);
  if (addresses.empty()) addresses.emplace_back("127.0.0.1");
  return addresses;
}

}  // namespace

int run_serve(const Options& options) {
  const MatchSettings& settings = options.settings;
  Random trial(0);
  settings.game->generate_maze(settings.parameters,
                               trial);  // Options that no maze can meet are refused first.

  Supervisor supervisor;
  const std::string starter(embedded::starters(fmt::format("{}/starter.py", settings.game->name)));
  Contest contest(supervisor, {settings, *options.games, starter, fs::absolute(options.data), options.jobs,
                               options.build.allow_read});
  serve(contest, options.host, options.port, [&](int port) {
    const std::vector<std::string> addresses = addresses_for(options.host);
    std::string text;
    for (const std::string& address : addresses)
      text += fmt::format("Entrants:    http://{}:{}/\n", address, port);
    text += fmt::format(
        "Leaderboard: http://{0}:{1}/board\nOrganiser:   http://{0}:{1}/organiser/{2}  (keep this secret)\n",
        addresses.front(), port, contest.organiser_key());
    if (options.host == Options().host)
      text += "Only this computer can connect. To let the room in, add --host 0.0.0.0.\n";
    print(text);
  });
  return all_solved;
}

}  // namespace maze

#include "bot/levers/player.hpp"

#include <cstdio>

#include "bot/streams.hpp"
#include "protocol/levers.hpp"

namespace maze::bot {

void host_levers(const Options& /*options*/) {
  Input input;
  levers::Host host;
  say(host.opening());
  while (!host.is_won()) {
    const std::string_view line = input.take_through_line();
    if (line.empty()) {
      std::fprintf(stderr, "maze-bot: the input ended on tile %s, before the goal\n",
                   levers::tile_name(host.tile()).c_str());
      return;
    }
    say(host.answer(line.substr(0, line.find_last_not_of("\r\n") + 1)));
  }
}

}  // namespace maze::bot

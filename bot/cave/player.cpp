#include "bot/cave/player.hpp"

#include <stdexcept>

#include "bot/streams.hpp"
#include "mazes/search.hpp"
#include "protocol/cave.hpp"

namespace maze::bot {

void play_cave(const Options& /*options*/) {
  Input input;
  const std::string_view text = input.take_all();
  if (text.empty()) return;
  const Layout cave = cave::parse(text).layout;
  const auto route = shortest_route(cave.grid, cave.start, cave.exit);
  if (!route) throw std::runtime_error("the exit cannot be reached");
  say(cave::format(in_cell_steps(*route)));
}

}  // namespace maze::bot

#include "protocol/cave.hpp"

#include "bot/players.hpp"
#include "bot/streams.hpp"
#include "mazes/search.hpp"
#include "mazes/treasure_hunt.hpp"

namespace maze::bot {
namespace {

std::optional<Layout> read_cave() {
  Input input;
  const std::string_view text = input.take_all();
  if (text.empty()) return std::nullopt;
  return cave::parse(text).layout;
}

void answer(std::string text, const Route& route) {
  for (const Direction way : route) text.append(cave::word(way)) += '\n';
  say(text);
}

}  // namespace

void play_cave(const Options& /*options*/) {
  const auto cave = read_cave();
  if (!cave) return;
  const auto route = shortest_route(cave->grid, cave->start, cave->exit);
  if (!route) throw std::runtime_error("the exit cannot be reached");
  answer("", in_cell_steps(*route));
}

void play_treasure(const Options& options) {
  const auto cave = read_cave();
  if (!cave) return;
  const auto haul = richest_route(*cave, options.battery);
  if (!haul) throw std::runtime_error("the exit is out of the battery's reach; see --battery");
  answer(cave::format(cave::Claim{std::ssize(haul->route), haul->treasures}) + '\n', haul->route);
}

}  // namespace maze::bot

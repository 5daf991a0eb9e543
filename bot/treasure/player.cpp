#include "bot/treasure/player.hpp"

#include <stdexcept>

#include "bot/streams.hpp"
#include "protocol/cave.hpp"
#include "protocol/text.hpp"
#include "protocol/treasure_hunt.hpp"

namespace maze::bot {
namespace {

int battery_in(const Options& options) {
  const auto given = options.find(battery_option.name);
  if (given == options.end()) return cave::default_battery;
  if (const auto battery = parse_number(given->second, 1, max_battery)) return *battery;
  throw std::invalid_argument("--battery takes 1 to " + std::to_string(max_battery) + " steps");
}

}  // namespace

void play_treasure(const Options& options) {
  const int battery = battery_in(options);
  Input input;
  const std::string_view text = input.take_all();
  if (text.empty()) return;
  const auto best = richest_route(cave::parse(text).layout, battery);
  if (!best) throw std::runtime_error("the exit is out of the battery's reach; see --battery");
  say(cave::format(cave::Claim{std::ssize(best->route), best->treasures}) + '\n' + cave::format(best->route));
}

}  // namespace maze::bot

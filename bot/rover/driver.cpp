#include "bot/rover/driver.hpp"

namespace maze::bot {

std::string choose_line(const rover::Screen& screen, const Forecaster& forecaster,
                        std::size_t lines_weighed) {
  // The forecaster has seen no larger or richer maps. There, the most promising line will do.
  constexpr int largest_known_area = 240;
  constexpr int most_known_golds = 8;
  const Map& map = screen.seen.map;
  const Prospects prospects = assess(screen);
  const bool can_forecast = !prospects.is_endgame() && map.size().area() <= largest_known_area &&
                            screen.counters.total_golds - screen.counters.golds <= most_known_golds;
  const std::vector<Tour> tours = promising_tours(screen.seen, prospects, can_forecast ? lines_weighed : 1);
  if (tours.size() <= 1) return tours.empty() ? "Q" : tours.front().line;

  const Worlds worlds(map, prospects);
  std::vector<float> costs(tours.size());
  std::ranges::transform(tours, costs.begin(), [&](const Tour& tour) {
    return static_cast<float>(tour.line.size()) + forecaster.cost(survey(map, prospects, worlds, tour));
  });
  return tours[std::ranges::min_element(costs) - costs.begin()].line;
}

}  // namespace maze::bot

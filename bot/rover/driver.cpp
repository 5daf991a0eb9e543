#include "bot/rover/driver.hpp"

namespace maze::bot {
namespace {

constexpr int largest_known_area = 240;
constexpr int most_known_golds = 8;
constexpr std::size_t lines_weighed = 30;

}  // namespace

std::vector<Choice> weigh_lines(const rover::Screen& screen, const Forecaster& forecaster) {
  const Prospects prospects = assess(screen);
  const bool needs_forecast = !prospects.is_endgame() &&
                              screen.seen.map.size().area() <= largest_known_area &&
                              screen.counters.total_golds - screen.counters.golds <= most_known_golds;
  const std::vector<Tour> tours = promising_tours(screen.seen, prospects, needs_forecast ? lines_weighed : 1);
  if (tours.empty() || !needs_forecast) return {{tours.empty() ? "Q" : tours.front().line}};

  Surveyor surveyor(screen.seen.map, prospects);
  std::vector<Choice> choices;
  for (const Tour& tour : tours) {
    const Outlook outlook = surveyor.after(tour);
    choices.push_back({tour.line, outlook, forecaster.cost(outlook)});
  }
  return choices;
}

std::string choose_line(const rover::Screen& screen) {
  return std::ranges::min(weigh_lines(screen, trained_forecaster), {}, &Choice::total_cost).line;
}

}  // namespace maze::bot

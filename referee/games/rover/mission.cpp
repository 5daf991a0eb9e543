#include "referee/games/rover/mission.hpp"

#include "protocol/text.hpp"

namespace maze::rover {

std::size_t find_bad_command(std::string_view line) { return line.find_first_not_of("LRMQlrmq"); }

Mission::Mission(const Mars& mars)
    : hidden_(mars.map), screen_{{Map(mars.map.size(), Terrain::unknown), mars.rover}, {}} {
  screen_.counters.total_golds = static_cast<int>(std::ranges::count(hidden_.values(), Terrain::gold));
  look();
}

void Mission::obey(char command) {
  ++screen_.counters.commands;
  Direction& heading = screen_.seen.rover.heading;
  switch (lower_case(command)) {
    case 'l': heading = turned_left(heading); break;
    case 'r': heading = turned_right(heading); break;
    case 'm': advance(); break;
    default: ending_ = Verdict::unfinished;
  }
  look();
}

void Mission::advance() {
  const Point ahead = screen_.seen.rover.ahead();
  if (!hidden_.contains(ahead) || hidden_[ahead] == Terrain::hill) return;
  screen_.seen.rover.position = ahead;
  if (hidden_[ahead] == Terrain::trap) ending_ = Verdict::trapped;
  if (hidden_[ahead] != Terrain::gold) return;
  hidden_[ahead] = Terrain::empty;
  if (++screen_.counters.golds == screen_.counters.total_golds) ending_ = Verdict::solved;
}

void Mission::look() {
  auto& [mapper, rover] = screen_.seen;
  mapper[rover.position] = hidden_[rover.position];
  for (const Point cell : rover.sight()) {
    if (hidden_.contains(cell)) mapper[cell] = hidden_[cell];
  }
}

}  // namespace maze::rover

#include "bot/rover/tours.hpp"

#include <algorithm>

#include "bot/rover/prospects.hpp"

namespace maze::bot {
namespace {

// A tour, as its last command and the tour before it.
struct Link {
  Rover rover;
  float gain = 0;
  std::uint64_t visited = 0;  // A bit for each target.
  int length = 0;
  int before = -1;
  char command = 0;
};

// Extends all tours a command at a time. A tour is kept only if it is among the few that gain most of those
// that end in the same place and heading and are no longer, which leaves few enough to try them all.
class TourSearch {
 public:
  TourSearch(const Mars& seen, const Prospects& prospects)
      : map_(seen.map),
        prospects_(prospects),
        target_bits_(map_.size(), 0),
        rivals_at_(map_.size(), {}),
        links_{{seen.rover}} {}

  // Empty if no tour gains anything.
  std::string best_line() && {
    int nearest_gain = 0;  // Indices of links. Zero is none.
    int best = 0;
    for (int index = 0; index < std::ssize(links_); ++index) {
      const Link link = links_[index];
      if (link.gain > 0 && nearest_gain == 0) nearest_gain = best = index;
      if (link.gain > 0 && merit(link) > merit(links_[best])) best = index;
      if (nearest_gain != 0 && link.length >= links_[nearest_gain].length + horizon()) continue;
      const auto [position, heading] = link.rover;
      if (const Point ahead = link.rover.ahead(); map_.contains(ahead) && prospects_.crossed[ahead] == 0)
        extend(index, 'M', {ahead, heading});
      extend(index, 'L', {position, turned_left(heading)});
      extend(index, 'R', {position, turned_right(heading)});
    }
    return commands_of(best);
  }

 private:
  // How many commands a tour may run past the nearest gain. The last few golds are worth one long line.
  int horizon() const { return prospects_.is_endgame() && targets_.size() <= 8 ? 200 : 18; }

  // The first 64 targets that the search meets get a bit each. Later ones wait for another line.
  void visit(Link& link, Point target) {
    if (prospects_.worth[target] == 0) return;
    if (target_bits_[target] == 0 && targets_.size() < 64) {
      target_bits_[target] = std::uint64_t{1} << targets_.size();
      targets_.push_back(target);
    }
    if ((target_bits_[target] & ~link.visited) != 0) link.gain += prospects_.worth[target];
    link.visited |= target_bits_[target];
  }

  void extend(int index, char command, Rover rover) {
    const Link& shorter = links_[index];
    Link link{rover, shorter.gain, shorter.visited, shorter.length + 1, index, command};
    visit(link, rover.position);
    for (const Point cell : rover.sight()) {
      if (map_.contains(cell) && map_[cell] == Terrain::unknown) visit(link, cell);
    }
    keep_if_promising(link);
  }

  void keep_if_promising(const Link& link) {
    constexpr float least_improvement = 1e-3F;
    Rivals& rivals = rivals_at_[link.rover.position][ordinal(link.rover.heading)];
    const auto gain_of = [&](int rival) { return rival > 0 ? links_[rival].gain : -1; };
    const auto visits_all_of_it = [&](int rival) {
      return rival > 0 && (link.visited & ~links_[rival].visited) == 0;
    };
    int& weakest = *std::ranges::min_element(rivals, {}, gain_of);
    if (link.gain <= gain_of(weakest) + least_improvement || std::ranges::any_of(rivals, visits_all_of_it))
      return;

    const bool is_not_extended_yet = weakest > 0 && links_[weakest].length == link.length;
    if (is_not_extended_yet) {
      links_[weakest] = link;
    } else {
      weakest = static_cast<int>(links_.size());
      links_.push_back(link);
    }
  }

  // Gain for each point spent. A command that gains nothing is better left to the next line, which knows
  // more.
  float merit(const Link& link) const {
    if (prospects_.is_endgame()) return link.gain;
    const float idle = link.gain == links_[link.before].gain ? 0.5F : 1;
    return idle * link.gain / static_cast<float>(link.length + rover::cost_per_line);
  }

  std::string commands_of(int index) const {
    std::string line;
    for (; index > 0; index = links_[index].before) line += links_[index].command;
    std::ranges::reverse(line);
    return line;
  }

  const Map& map_;
  const Prospects& prospects_;
  std::vector<Point> targets_;
  Board<std::uint64_t> target_bits_;
  using Rivals = std::array<int, 4>;  // Indices of links. Zero is none.
  Board<std::array<Rivals, 4>> rivals_at_;
  std::vector<Link> links_;  // In order of length.
};

}  // namespace

std::string choose_line(const rover::Screen& screen) {
  const Prospects prospects = assess(screen);
  const std::string line = TourSearch(screen.seen, prospects).best_line();
  return line.empty() ? "Q" : line;
}

}  // namespace maze::bot

#include "bot/rover/outlook.hpp"

#include <cmath>

namespace maze::bot {
namespace {

// The gold that may lie in some set of cells.
struct Stake {
  float share = 0;          // Of the ground in which hidden gold can lie.
  float none_in_sight = 1;  // The odds that no gold that is already in sight is there.

  float odds_of_gold(int hidden_golds) const {
    float none = none_in_sight;
    for (int gold = 0; gold < hidden_golds; ++gold) none *= 1 - share;
    return 1 - none;
  }
};

// Some cells, each with a weight, and where they lie from the end of the tour.
struct Crowd {
  float weight = 0;
  float distance = 0;
  float nearness = 0;
  float aheadness = 0;
};

// Half of the map.
struct Half {
  float needs_visit = 0;  // The odds that gold is left there, beyond known ground.
  float needs_ring = 0;   // The odds that a ring must be opened for it.
  float rings = 0;        // On average.
  float golds_found = 0;  // By the tour itself, on average.
  Crowd rim;              // The first of those rings.
  Crowd golds;            // Those that the tour could take and leaves.
};

class Survey {
 public:
  Survey(const Map& map, const Prospects& prospects, const Tour& tour)
      : map_(map), prospects_(prospects), tour_(tour), is_visited_(map.size(), 0), distances_(map.size(), 0) {
    for (const Point cell : tour.visited) is_visited_[cell] = 1;
    measure_distances();
  }

  Outlook take(const Worlds& worlds) && {
    const auto hidden = static_cast<float>(prospects_.hidden_golds);
    note({std::sqrt(hidden) / 2, std::max(0.0F, 1 - hidden), static_cast<float>(prospects_.stranded_golds)});
    note({static_cast<float>(tour_.line.size()) / 10, 4 * (1 - tour_.merit), tour_.gain / 10});
    note_frontier();
    note_rings(worlds);
    for (const Half& half : halves_) {
      const Crowd& rim = half.rim;
      const float size = rim.weight + 0.01F;
      const float distance = rim.distance / size;
      note({half.needs_visit, half.needs_ring, half.rings / 4, half.golds_found, half.needs_visit * distance,
            half.rings * size / 16, half.rings * distance / 3});
      note({half.needs_ring * size / 4, half.needs_ring * distance, half.needs_ring * rim.nearness / size,
            half.needs_ring * rim.aheadness / size * 2});
      note({half.golds.weight, half.golds.distance, half.golds.aheadness,
            half.golds.distance * (1 - half.needs_ring)});
    }
    return outlook_;
  }

 private:
  void note(std::initializer_list<float> figures) {
    for (const float figure : figures) outlook_.at(noted_++) = figure;
  }

  // As if all unknown ground were open.
  void measure_distances() {
    std::vector queue{tour_.end.position};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const Direction way : all_directions) {
        const Point next = step(queue[i], way);
        if (!map_.contains(next) || prospects_.crossed[next] == Prospects::walled_off ||
            distances_[next] > 0 || next == queue[0])
          continue;
        distances_[next] = distances_[queue[i]] + 1;
        queue.push_back(next);
      }
    }
  }

  void add(Crowd& crowd, Point cell, float weight) const {
    const Point forward = step({0, 0}, tour_.end.heading);
    const int lead =
        forward.x * (cell.x - tour_.end.position.x) + forward.y * (cell.y - tour_.end.position.y);
    crowd.weight += weight;
    crowd.distance += weight * distances_[cell] / 6;
    crowd.nearness += weight * 3 / (2 + distances_[cell]);
    crowd.aheadness += weight * static_cast<float>(lead) / (1 + distances_[cell]);
  }

  // Half 0 is the one in which the tour ends.
  std::size_t half_of(Point cell) const {
    const auto is_beyond_middle = [&](Point at) {
      return map_.width() >= map_.height() ? 2 * at.x >= map_.width() : 2 * at.y >= map_.height();
    };
    return is_beyond_middle(cell) == is_beyond_middle(tour_.end.position) ? 0 : 1;
  }

  // A door is a cell that the rover could step on next, with unknown ground behind it. A pocket has none.
  void note_frontier() {
    Crowd doors_seen;
    Crowd doors_left;
    Crowd pockets_left;
    std::array<float, 3> visits{};  // Of golds, of the frontier, and of cells beyond it.
    for (int index = 0; index < map_.size().area(); ++index) {
      if (prospects_.worth[index] == 0) continue;
      const Point cell = map_.point(index);
      const bool is_gold = map_[cell] == Terrain::gold;
      const bool is_visited = is_visited_[cell] != 0;
      if (is_visited) visits[is_gold ? 0 : prospects_.crossed[cell] <= 1 ? 1 : 2] += is_gold ? 1 : 0.3F;
      if (is_gold && !is_visited) add(halves_[half_of(cell)].golds, cell, 1);
      if (is_gold || prospects_.crossed[cell] > 1) continue;
      const bool is_door = std::ranges::any_of(all_directions, [&](Direction way) {
        const Point next = step(cell, way);
        return map_.contains(next) && prospects_.crossed[next] > 0 && map_[next] != Terrain::hill &&
               map_[next] != Terrain::trap && is_visited_[next] == 0;
      });
      if (is_door || !is_visited)
        add(is_visited ? doors_seen : is_door ? doors_left : pockets_left, cell, prospects_.worth[cell] / 3);
    }
    note({visits[0], visits[1], visits[2]});
    for (const Crowd& crowd : {doors_seen, doors_left, pockets_left})
      note({crowd.weight, crowd.distance, crowd.nearness, crowd.aheadness});
  }

  std::array<Stake, 2> stakes_left(const Worlds& worlds, const Worlds::Progress& progress) const {
    std::array<Stake, 2> stakes;
    for (const Worlds::Spot& spot : worlds.spots()) {
      Stake& stake = stakes[half_of(spot.at)];
      const float odds = spot.weight * progress.worlds_yet_to_reach(spot);
      (spot.is_gold ? stake.none_in_sight *= 1 - odds : stake.share += odds);
    }
    return stakes;
  }

  void note_rings(const Worlds& worlds) {
    constexpr int deepest_ring = 10;
    const int hidden = prospects_.hidden_golds;
    Worlds::Progress progress = worlds.after(tour_);
    std::array<Stake, 2> left = stakes_left(worlds, progress);
    for (const std::size_t i : {0, 1}) halves_[i].needs_visit = left[i].odds_of_gold(hidden);

    Half whole;
    for (int ring = 0; ring < deepest_ring; ++ring) {
      progress.open_ring();
      for (const Worlds::Spot& spot : worlds.spots().first(ring <= 1 ? worlds.spots().size() : 0)) {
        Half& half = halves_[half_of(spot.at)];
        const float reaching = progress.worlds_just_reaching(spot);
        if (ring == 0)
          half.golds_found += reaching * spot.weight * static_cast<float>(spot.is_gold ? 1 : hidden);
        if (ring == 1 && reaching > 0)
          add(half.rim, spot.at, reaching / 64 * (spot.is_gold ? 4 : hidden > 0 ? 1 : 0.2F));
      }
      left = stakes_left(worlds, progress);
      const Stake anywhere{left[0].share + left[1].share, left[0].none_in_sight * left[1].none_in_sight};
      for (const auto& [part, stake] :
           {std::pair{halves_.data(), left[0]}, {&halves_[1], left[1]}, {&whole, anywhere}}) {
        part->rings += stake.odds_of_gold(hidden);
        if (ring == 0) part->needs_ring = part->rings;
      }
      if (ring > 0 && anywhere.odds_of_gold(hidden) < 0.03F) break;
    }
    const Point ahead = tour_.end.ahead();
    const bool is_blocked = !map_.contains(ahead) || prospects_.crossed[ahead] == Prospects::walled_off;
    note({whole.rings / 4, whole.needs_ring, halves_[0].needs_visit * halves_[1].needs_visit,
          halves_[0].rings * halves_[1].rings / 8, is_blocked ? 1.0F : 0.0F});
  }

  const Map& map_;
  const Prospects& prospects_;
  const Tour& tour_;
  Board<std::uint8_t> is_visited_;
  Board<float> distances_;
  std::array<Half, 2> halves_;
  Outlook outlook_{};
  std::size_t noted_ = 0;
};

}  // namespace

Outlook survey(const Map& map, const Prospects& prospects, const Worlds& worlds, const Tour& tour) {
  return Survey(map, prospects, tour).take(worlds);
}

}  // namespace maze::bot

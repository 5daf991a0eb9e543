#include "referee/core/minimise.hpp"
#include "referee/games/levers/levers.hpp"

namespace maze::levers {
namespace {

// The next step of the only way to the goal that never turns back.
Direction towards_goal(Point tile) {
  using enum Direction;
  constexpr std::array<std::array<Direction, 3>, 3> ways{
      {{right, right, down}, {up, left, down}, {up, up, down}}};
  return ways.at(tile.y).at(tile.x);
}

// How a player types.
struct Habits {
  bool tours = false;  // Whether it first visits every tile that can be reached.
  bool tries_every_wall = false;
  bool tries_all_junk = false;
  int wandering = 0;  // Random moves before heading for the goal.
  // Chances.
  double pulls = 0.75;
  double capitals = 0.3;
  double slips = 0;  // Of a bump or a junk line before a move. Then a lever may be refused with junk too.
};

constexpr std::array junk{"", "", "", "ne", "ne", "x", "es", "sw", "ns", "ew", "nn", "north", "y", "q", "1"};
constexpr std::array refusals{"n", "n", "n", "n", "", "x", "yes"};

class ScriptWriter {
 public:
  ScriptWriter(Habits habits, Random& random) : habits_(habits), random_(random) {}

  Script play() && {
    using enum Direction;
    if (habits_.tours) {
      for (const Direction way : {up, right, down, up, left}) move(way);
    }
    for (int left_to_wander = habits_.wandering; left_to_wander > 0 && has_lines_to_spare();) {
      const Direction way = random_.pick(all_directions);
      if (!is_open(host_.tile(), way) || step(host_.tile(), way) == goal_tile) continue;
      move(way);
      --left_to_wander;
    }
    while (!host_.is_won()) move(towards_goal(host_.tile()));
    return std::move(script_);
  }

 private:
  // Leaves enough for the way to the goal and every wall on it.
  bool has_lines_to_spare() const { return direction_lines_ < max_direction_lines - 40; }

  void type(std::string line) {
    direction_lines_ += host_.asks_about_lever() ? 0 : 1;
    if (!line.empty() && random_.chance(habits_.capitals))
      line.front() = static_cast<char>(std::toupper(line.front()));
    host_.answer(line);
    script_.push_back(std::move(line));
  }

  void bump(Direction way) {
    if (!is_open(host_.tile(), way)) type({letter(way)});
  }

  void move(Direction way) {
    if (habits_.tries_every_wall && std::ranges::count(explored_, host_.tile()) == 0) {
      explored_.push_back(host_.tile());
      for (const Direction wall : all_directions) bump(wall);
    }
    while (has_lines_to_spare() && random_.chance(habits_.slips)) {
      random_.chance(0.5) ? bump(random_.pick(all_directions)) : type(random_.pick(junk));
    }
    if (habits_.tries_all_junk) type_next_junk();
    type({letter(way)});
    if (host_.asks_about_lever()) type(lever_answer());
  }

  void type_next_junk() {
    for (int line = 0; line < 2 && junk_typed_ < junk.size(); ++line) type(junk.at(junk_typed_++));
  }

  const char* lever_answer() {
    if (habits_.tries_all_junk && refusals_typed_ < refusals.size()) return refusals.at(refusals_typed_++);
    if (random_.chance(habits_.pulls)) return "y";
    return habits_.slips > 0 ? random_.pick(refusals) : "n";
  }

  Habits habits_;
  Random& random_;
  Host host_;
  Script script_;
  int direction_lines_ = 0;
  std::size_t junk_typed_ = 0;
  std::size_t refusals_typed_ = 3;  // Skips all but one plain n.
  std::vector<Point> explored_;
};

MazePtr script_of(Habits habits, Random& random) {
  return std::make_shared<PlayerScript>(ScriptWriter(habits, random).play());
}

// Makes any lines a script: cut at the goal, or continued to it.
Script completed(const Script& lines) {
  Script script;
  for (Host host; !host.is_won(); host.answer(script.back())) {
    const char onward = host.asks_about_lever() ? 'n' : letter(towards_goal(host.tile()));
    script.push_back(script.size() < lines.size() ? lines[script.size()] : std::string{onward});
  }
  return script;
}

}  // namespace

MazePtr generate(const Parameters& /*parameters*/, Random& random) {
  const int wandering = random.between(0, 40);
  const bool is_thorough = random.chance(0.6);
  return script_of(
      {.tours = is_thorough, .tries_every_wall = is_thorough, .wandering = wandering, .slips = 0.25}, random);
}

// Which faults a script shows depends on its index, and hardly on the seed, so that grades are even.
MazePtr generate_plain(const Parameters& /*parameters*/, std::uint64_t index, Random& random) {
  constexpr std::array<Habits, 4> players{{
      {.tours = true, .wandering = 20, .pulls = 0.5, .capitals = 0},
      {.pulls = 1, .capitals = 0},
      {.tours = true, .wandering = 40, .pulls = 1, .capitals = 0},
      {.tours = true, .wandering = 6, .pulls = 0, .capitals = 0},
  }};
  return script_of(players[index % players.size()], random);
}

MazePtr generate_hard(const Parameters& /*parameters*/, std::uint64_t index, Random& random) {
  constexpr std::array<Habits, 3> players{{
      {.tours = true, .tries_every_wall = true, .wandering = 60, .pulls = 0.7, .capitals = 0.5},
      {.tours = true, .tries_every_wall = true, .wandering = 200, .pulls = 0.9, .capitals = 0.5},
      {.tours = true, .tries_every_wall = true, .wandering = 40, .pulls = 1, .capitals = 1},
  }};
  return script_of(players[index % players.size()], random);
}

MazePtr generate_junk(const Parameters& /*parameters*/, std::uint64_t /*index*/, Random& random) {
  return script_of({.tours = true, .tries_all_junk = true, .wandering = 20, .slips = 0.4}, random);
}

void PlayerScript::shrink(const StillFails& still_fails) const {
  Script shortest = lines_;
  const auto adopt = [&](const Script& lines) {
    const Script script = completed(lines);
    if (script != shortest &&
        (script.size() >= shortest.size() || !still_fails(std::make_shared<PlayerScript>(script)))) {
      return false;
    }
    shortest = script;
    return true;
  };
  const auto prefix = [&](int length) { return Script(lines_.begin(), lines_.begin() + length); };
  // Up to its first failing line, and then straight to the goal, even where that is no shorter.
  const int needed = least_failing(0, static_cast<int>(lines_.size()), [&](int length) {
    const Script script = completed(prefix(length));
    const bool fails = still_fails(std::make_shared<PlayerScript>(script));
    if (fails) shortest = script;
    return fails;
  });
  minimise(prefix(needed), adopt);

  // A detour goes only as a whole, so try every stretch that ends as it began.
  for (std::size_t first = 0; first < shortest.size(); ++first) {
    Host before;
    for (std::size_t i = 0; i < first; ++i) before.answer(shortest[i]);
    Host after = before;
    for (std::size_t last = first; last < shortest.size();) {
      after.answer(shortest[last++]);
      if (after.tile() != before.tile() || after.asks_about_lever() != before.asks_about_lever()) continue;
      Script rest = shortest;
      rest.erase(rest.begin() + static_cast<int>(first), rest.begin() + static_cast<int>(last));
      if (adopt(rest)) last = first;
    }
  }
}

}  // namespace maze::levers

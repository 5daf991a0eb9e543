#pragma once

#include "referee/match/play.hpp"
#include "referee/match/settings.hpp"

namespace maze {

inline constexpr std::size_t max_replay_bytes = std::size_t{256} << 20U;

std::string format_replay(const MatchSettings& settings, const std::string& bot_name, const Match& match);

struct Replay {
  std::shared_ptr<const Game> exercise;  // Stands in for an exercise, of which it has only the name.
  MatchSettings settings;
  std::string bot_name;
  // Judged anew from the moves. Its times and memory are the recorded ones.
  Match match;
  // How the recorded result differs from that. Empty if it does not.
  std::string disagreement;
};

// Throws std::runtime_error for text that is damaged or from a newer release.
Replay parse_replay(std::string_view text, const GameTable& games);

}  // namespace maze

#pragma once

#include "referee/core/game.hpp"
#include "referee/match/bot.hpp"
#include "referee/process/worker.hpp"

namespace maze {

// A match that is over.
struct Match {
  MazePtr maze;
  std::unique_ptr<GameState> state;
  std::optional<RunFailure> failure;
  Result result;
};

// A bot's faults are in the result. Only our own are thrown, as CannotJudge where other bots may still be
// judged.
Match play(Worker& worker, MazePtr maze, const Bot& bot, const Limits& limits);

}  // namespace maze

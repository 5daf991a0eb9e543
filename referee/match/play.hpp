#pragma once

#include "referee/core/game.hpp"
#include "referee/core/stderr_log.hpp"
#include "referee/match/bot.hpp"
#include "referee/match/transcript.hpp"
#include "referee/process/worker.hpp"

namespace maze {

// A match that is over.
struct Match {
  MazePtr maze;
  std::unique_ptr<GameState> state;
  std::optional<RunFailure> failure;
  Result result;
  StderrLog log{};
};

// What someone who is looking into one match may ask for.
struct Workbench {
  Transcript* transcript = nullptr;
  double time_to_finish_s = 0;
  // Called with the bot's working folder when the match is over.
  std::function<void(const fs::path&)> inspect_folder{};
};

// A bot's faults are in the result. Only our own are thrown, as CannotJudge where other bots may still be
// judged.
Match play(Worker& worker, MazePtr maze, const Bot& bot, const Limits& limits,
           const Workbench& workbench = {});

// Adds what takes too long to find out after every match, such as the compiler's warnings after a crash.
void investigate(Worker& worker, const Bot& bot, Result& result);

}  // namespace maze

// What several commands read or prepare.
#pragma once

#include "referee/cli/options.hpp"

namespace maze {

// The maze of --maze, or null. Refuses options that would shape a generated one.
MazePtr given_maze(const Options& options);

// The maze of the seed, or with --case, one of its series.
MazePtr generated_maze(const Options& options, std::uint64_t seed);

// The cases of --mazes, or else of the seed, which is drawn if none was given.
Plan make_plan(const Options& options, bool is_hard, std::size_t usual_count);

// The first argument, if there is one.
std::optional<std::string> named_bot(const Options& options);
// The bots that the arguments name, or else the reference bot.
std::vector<Bot> prepare_bots(const Options& options, Builder& builder, Worker& worker);
// Hides the maze, and every file that we write, from the bots.
BuildOptions build_options(const Options& options);

// Throws, before any work is done, if an output would land on an input or on another output, or cannot be
// written.
void check_outputs(const Options& options);

}  // namespace maze

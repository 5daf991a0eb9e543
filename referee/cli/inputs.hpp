// What several commands read or prepare.
#pragma once

#include "referee/cli/options.hpp"

namespace maze {

// The maze of --maze, or null. Refuses options that would shape a generated one.
MazePtr given_maze(const Options& options);

// The maze of the seed, or with --case, one of its series.
MazePtr generated_maze(const Options& options, std::uint64_t seed);

Plan plan_of_files(const Options& options, bool is_hard, MazeFolder folder);
// The cases of --mazes, or else of the seed, which is drawn if none was given. An exercise without a
// generator has only its own.
Plan make_plan(const Options& options, bool is_hard, std::size_t usual_count);

// The first argument, if there is one.
std::optional<std::string> named_bot(const Options& options);
// The reference bot, or the exercise's model solution.
Bot prepare_own_player(const Options& options, Builder& builder, Worker& worker);
// The bots that the arguments name, or else that one.
std::vector<Bot> prepare_bots(const Options& options, Builder& builder, Worker& worker);
// Hides the maze, and every file that we write, from the bots.
BuildOptions build_options(const Options& options);

// Throws, before any work is done, if an output would land on an input or on another output, or cannot be
// written.
void check_outputs(const Options& options);

}  // namespace maze

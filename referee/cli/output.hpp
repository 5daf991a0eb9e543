// What several commands print or write.
#pragma once

#include "referee/cli/options.hpp"
#include "referee/match/play.hpp"
#include "referee/sweep/exports.hpp"

namespace maze {

void print(std::string_view text);

// The picture, then the verdict, the figures and the end of stderr.
std::string describe_match(const Match& match);

// The files that --gif and --html ask for.
void write_views(const Options& options, const Game& game, const std::string& bot_name, const Match& match);

// The files that --csv, --markdown and --junit ask for.
void write_exports(const Options& options, std::string_view title, const Table& table,
                   std::span<const BotSummary> bots, std::span<const JunitCase> tests);

// The `match` command for this bot and these limits. `maze` says which maze, as words of that command.
std::string repeat_command(const Options& options, const std::optional<std::string>& bot,
                           std::vector<std::string> maze);
std::string repeat_case(const Options& options, const std::optional<std::string>& bot, std::uint64_t seed,
                        std::optional<std::size_t> index, bool is_hard);
std::string repeat_on_file(const Options& options, const std::optional<std::string>& bot,
                           const std::string& maze_file);

}  // namespace maze

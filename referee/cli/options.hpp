#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/grade/download/layout.hpp"
#include "referee/grade/scheme.hpp"
#include "referee/program/builder.hpp"
#include "referee/sweep/plan.hpp"

namespace maze {

// Everything that the command line said. Each command reads the part that it takes.
struct Options {
  const GameTable* games = nullptr;
  std::vector<std::string> command_line;
  std::vector<std::string> arguments;  // The positional ones after the game.

  std::shared_ptr<const Game> exercise;  // The game, if it is a folder.
  MatchSettings settings;
  Limits usual_limits;  // What the game has without options.
  std::optional<std::uint64_t> seed;
  std::optional<fs::path> maze_file, maze_folder;
  std::optional<std::size_t> case_index;
  BuildOptions build;

  std::optional<std::size_t> count;
  std::optional<Shard> shard;
  std::optional<fs::path> results, baseline, out;

  std::optional<fs::path> replay, transcript, keep, gif, html, csv, markdown, junit;

  std::optional<fs::path> gradebook, gradescope;
  std::string column;
  std::optional<DownloadLayout> layout;
  SchemeOptions scheme;

  std::string host = "127.0.0.1";
  std::string link;
  fs::path data = "contest-data";

  std::string language = "python";

  int jobs = 0;
  int port = 8000;
  bool names_game = false;
  bool is_hard = false;
  bool lists_each = false;
  bool keep_going = false;
  bool watch = false;
  bool prints_input = false;
  bool json = false;
  bool dry_run = false;

  const Game& game() const { return *settings.game; }
};

enum ExitStatus : int { all_solved = 0, bot_failed = 1, our_error = 2 };

int run_match(const Options& options);
int run_generate(const Options& options);
int run_play(const Options& options);
int run_fuzz(const Options& options);
int run_time(const Options& options);
int run_report(const Options& options);
int run_replay(const Options& options);
int run_grade(const Options& options);
int run_validate(const Options& options);
int run_validate_input(const Options& options);
int run_export(const Options& options);
int run_serve(const Options& options);
int run_starter(const Options& options);
int run_manual(const Options& options);

}  // namespace maze

#include "tests/fuzz/parsers.hpp"

#include <fstream>
#include <sstream>

#include "protocol/text.hpp"
#include "referee/compare/comparison.hpp"
#include "referee/core/conversation.hpp"
#include "referee/exercise/package.hpp"
#include "referee/games/games.hpp"
#include "referee/grade/download/names.hpp"
#include "referee/grade/gradebook/entries.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/folders.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/replay.hpp"
#include "referee/program/languages/class_file.hpp"
#include "referee/program/outline.hpp"
#include "referee/program/words.hpp"
#include "referee/sweep/exports.hpp"
#include "referee/sweep/results_file.hpp"

namespace maze::test {
namespace {

void promise(bool is_kept, const char* what) {
  if (!is_kept) throw std::logic_error(what);
}

bool fuzz_mazes(std::string_view bytes) {
  bool is_a_maze = false;
  for (const Game& game : built_in_games().all()) {
    try {
      const std::string text = game.parse(bytes, {})->text();
      promise(game.parse(text, {})->text() == text, "a maze reads back the same");
      is_a_maze = true;
    } catch (const std::runtime_error&) {
      // Refused.
    }
  }
  return is_a_maze;
}

bool fuzz_output(std::string_view bytes) {
  for (const Game& game : built_in_games().all()) {
    Random random(3);
    const MazePtr maze = game.generate(
        game.parameters.empty() ? Parameters() : game.parse_parameters({{"size", "5x5"}}), random);
    std::array<Match, 2> matches;
    for (Match& match : matches) {
      match = {maze, maze->begin(), {}, {}};
      const std::size_t piece = &match == matches.data() ? 3 : bytes.size();
      for (std::size_t at = 0; at < bytes.size(); at += piece)
        match.state->read_output(bytes.substr(at, piece));
      for (int owed = 0; owed < 20; ++owed) match.state->next_message();
      match.state->end_output();
      match.result = decide(*match.state, {});
    }
    const Result& result = matches[0].result;
    promise(result.verdict == matches[1].result.verdict && result.metrics == matches[1].result.metrics,
            "cuts do not matter");
    promise(printable_lines(result.message) == result.message, "a message is safe to print");
    promise(
        parse_replay(format_replay({&game, {}, {}}, "", matches[0]), built_in_games()).disagreement.empty(),
        "a replay agrees");
    final_scene(matches[0].state->animation(5).value());
  }
  return true;
}

bool fuzz_replays(std::string_view bytes) {
  const Replay replay = parse_replay(bytes, built_in_games());
  const Match& match = replay.match;
  if (const std::optional<Animation> animation = match.state->animation(5)) final_scene(*animation);
  if (replay.exercise) turns_of(*match.maze, *match.state, match.log);
  return true;
}

bool fuzz_results(std::string_view bytes) {
  std::optional<MergedResults> merged;
  std::istringstream lines{std::string(bytes)};
  merge_lines(merged, lines, "file", built_in_games());
  if (!merged || merged->tally.cases() > 10'000) return false;
  merged->missing_shards();
  const auto bots = merged->tally.summaries();
  summary_table(bots).aligned();
  draw_histograms(bots);
  return true;
}

bool fuzz_names(std::string_view bytes) {
  const std::string name(bytes.substr(0, bytes.find('/')));
  for (const bool is_folder : {false, true}) {
    for (const DownloadLayout site : course_sites) {
      const std::optional<HandIn> hand_in = read_site_name(site, name, is_folder);
      promise(!hand_in || hand_in->file != "..", "a file stays in its folder");
    }
    const std::string slug = slug_of(read_plain_name(name, is_folder).id);
    promise(!slug.empty() && slug.find('/') == std::string::npos, "a slug is a plain name");
  }
  return true;
}

bool fuzz_gradebooks(std::string_view bytes) {
  if (bytes.starts_with("id")) return !parse_overrides(bytes).empty();
  std::vector<Graded> all{{{"11", "11"}, {3, {{Verdict::solved, 1, 0, ""}}}}};
  const Gradebook gradebook(bytes, contains(bytes, "Quiz") ? "Maze" : "", std::nullopt);
  Entries(gradebook, all).fill(Scheme({.settings = {&built_in_games().named("cave")}, .count = 3}, {}));
  return true;
}

bool fuzz_sources(std::string_view bytes) {
  outline_java(bytes);
  mentions_main(bytes);
  included_files(bytes);
  imported_names(bytes);
  try {
    split_words(bytes);
  } catch (const std::invalid_argument&) {
    // Refused.
  }
  return true;
}

// Form feeds cut the bytes into the files of a package.
bool fuzz_packages(std::string_view bytes) {
  static const ScratchFolder folder;
  fs::create_directories(folder.path() / "data/secret");
  for (const char* name :
       {"problem.yaml", "data/secret/testdata.yaml", "data/secret/1.in", "data/secret/1.ans"})
    std::ofstream(folder.path() / name) << take_until(bytes, '\f');
  const PackageCase only = read_package(folder.path()).cases.at(0);
  const Comparison comparison(only.settings.rules.flags);
  promise(!comparison.find_difference(only.input, only.input), "a text is like itself");
  const std::optional<Difference> difference = comparison.find_difference(only.answer.value(), only.input);
  promise(!difference || printable_lines(difference->explain()) == difference->explain(),
          "a difference is safe to print");
  return true;
}

bool fuzz_classes(std::string_view bytes) { return parse_class_file(bytes).has_value(); }

auto refusals_allowed(bool (*parse)(std::string_view)) {
  return [parse](std::string_view bytes) {
    try {
      return parse(bytes);
    } catch (const std::runtime_error&) {
      return false;
    }
  };
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{{"mazes", fuzz_mazes},
                                                         {"output", fuzz_output},
                                                         {"replays", refusals_allowed(fuzz_replays)},
                                                         {"results", refusals_allowed(fuzz_results)},
                                                         {"names", fuzz_names},
                                                         {"gradebooks", refusals_allowed(fuzz_gradebooks)},
                                                         {"sources", fuzz_sources},
                                                         {"classes", fuzz_classes},
                                                         {"packages", refusals_allowed(fuzz_packages)}};
  return targets;
}

}  // namespace maze::test

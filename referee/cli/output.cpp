#include "referee/cli/output.hpp"

#include <fmt/format.h>

#include "referee/core/bot_marks.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/gif.hpp"
#include "referee/render/page.hpp"
#include "referee/render/terminal.hpp"

namespace maze {
namespace {

// In the passages, so that the cells still show the route that was taken.
void mark_route(Scene& scene, const std::vector<Point>& corners) {
  for (std::size_t leg = 1; leg < corners.size(); ++leg) {
    const auto [left, right] = std::minmax(corners[leg - 1].x, corners[leg].x);
    const auto [top, bottom] = std::minmax(corners[leg - 1].y, corners[leg].y);
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        if (!is_cell({x, y})) scene.marks[scene.tiles.index({x, y})] = {colour_named("cyan"), "o"};
      }
    }
  }
}

// What the glyphs on show stand for.
std::string key_to(const Scene& scene) {
  std::string key;
  for (std::size_t tile = 0; tile < scene.tile_set->kinds.size(); ++tile) {
    const TileKind& kind = scene.tile_set->kinds[tile];
    if (!kind.meaning.empty() && std::ranges::count(scene.tiles.values(), tile) > 0)
      key += fmt::format("{} {}\n", kind.glyph, kind.meaning);
  }
  return key;
}

std::string indented(std::string_view text) {
  std::string lines = "  ";
  for (const char c : text) lines += c == '\n' ? std::string_view("\n  ") : std::string_view(&c, 1);
  return lines + '\n';
}

std::string describe_figures(const Result& result) {
  std::string text = "moves:  " + std::to_string(result.metrics.moves);
  if (result.metrics.best_moves) text += fmt::format(" (best {})", *result.metrics.best_moves);
  for (const auto& [name, value] : result.metrics.figures) text += fmt::format("\n{}: {:g}", name, value);
  return text + fmt::format("\ntime:   {:.4f} s (wall {:.4f} s, CPU {:.4f} s), {:.1f} MiB, {}{}\n",
                            result.time_s, result.wall_s, result.cpu_s, result.memory_mib,
                            result.confined ? "confined" : "not confined",
                            result.is_plain_wall_time ? ", plain wall time" : "");
}

}  // namespace

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "to standard output"); }

std::string describe_match(const Match& match) {
  const Result& result = match.result;
  std::string text;
  if (const auto animation = result.has_run() ? marked_animation(*match.state, match.log, 1) : std::nullopt) {
    Scene scene = final_scene(*animation);
    const bool shows_best = result.verdict == Verdict::suboptimal;
    if (shows_best) mark_route(scene, animation->best_route);
    text = draw_picture(scene, still_viewport()) + key_to(scene);
    if (shows_best) text += "o marks a best route.\n";
    text += scene.fault ? fmt::format("{} marks the spot.\n\n", fault_glyph(scene.style())) : "\n";
  }
  text += wants_colour()
              ? fmt::format("\x1b[1;{}m{}\x1b[0m", result.is_solved() ? 32 : 31, name_of(result.verdict))
              : std::string(name_of(result.verdict));
  text += fmt::format(": {}\n", result.message);
  if (result.has_run()) text += describe_figures(result);
  if (!result.is_solved() && result.has_stderr_to_show()) {
    text += "stderr:\n" + indented(result.stderr_text);
  } else if (result.has_stderr_to_show()) {
    text += "stderr: it wrote some, which takes time; --transcript - shows it\n";
  }
  return text;
}

void write_views(const Options& options, const Game& game, const std::string& bot_name, const Match& match) {
  if (options.html)
    write_file(*options.html, match_page(bot_name + " plays " + game.name, match.result, *match.maze,
                                         *match.state, match.log));
  if (!options.gif) return;
  const std::string gif = render_gif(*match.state, match.result, match.log);
  if (gif.empty()) throw std::invalid_argument(game.name + " has no board to draw in a GIF");
  write_file(*options.gif, gif);
}

void write_exports(const Options& options, std::string_view title, const Table& table,
                   std::span<const BotSummary> bots, std::span<const JunitCase> tests) {
  if (options.csv) write_file(*options.csv, table.csv());
  if (options.junit) write_file(*options.junit, junit_xml(title, tests));
  if (!options.markdown) return;
  std::string text = fmt::format("### {}\n\n{}", markdown_text(title), table.markdown());
  for (const std::string& sentence : describe_comparisons(bots, markdown_text))
    text += '\n' + sentence + ".\n";
  for (const JunitCase& test : tests) {
    if (!test.failure.empty())
      text += fmt::format("\n- {}: {}\n", markdown_text(test.name), markdown_text(test.failure));
  }
  write_file(*options.markdown, text);
}

std::string repeat_command(const Options& options, const std::optional<std::string>& bot,
                           std::vector<std::string> maze) {
  std::vector<std::string> words{options.command_line.front(), "match", options.game().argument()};
  if (bot) words.push_back(*bot);
  std::ranges::move(maze, std::back_inserter(words));
  const auto add_if = [&](bool is_set, std::initializer_list<std::string> option) {
    if (is_set) words.insert(words.end(), option);
  };
  const Limits& limits = options.settings.limits;
  add_if(limits.time_s != options.usual_limits.time_s, {"--time-limit", fmt::format("{}", limits.time_s)});
  add_if(limits.memory_mib != options.usual_limits.memory_mib,
         {"--memory-limit", std::to_string(limits.memory_mib)});
  add_if(!options.build.standard.empty(), {"--std", options.build.standard});
  add_if(!options.build.main_file.empty(), {"--main", options.build.main_file});
  for (const std::string& flag : options.build.build_flags) add_if(true, {"--build-flag", flag});
  for (const std::string& variable : options.build.environment) add_if(true, {"--env", variable});
  add_if(options.build.sanitize, {"--sanitize"});
  add_if(options.build.contest_rules, {"--contest-rules"});
  add_if(!options.build.confine, {"--no-sandbox"});
  for (const fs::path& path : options.build.allow_read) add_if(true, {"--allow-read", path});
  return shell_command(words);
}

std::string repeat_case(const Options& options, const std::optional<std::string>& bot, std::uint64_t seed,
                        std::optional<std::size_t> index, bool is_hard) {
  std::vector<std::string> maze{"--seed", std::to_string(seed)};
  if (index) maze.insert(maze.end(), {"--case", std::to_string(*index)});
  if (is_hard) maze.emplace_back("--hard");
  std::ranges::copy(options.settings.parameters.words(), std::back_inserter(maze));
  return repeat_command(options, bot, maze);
}

std::string repeat_on_file(const Options& options, const std::optional<std::string>& bot,
                           const std::string& maze_file) {
  std::vector<std::string> maze = options.settings.parameters.rules().words();
  maze.insert(maze.begin(), {"--maze", maze_file});
  return repeat_command(options, bot, maze);
}

}  // namespace maze

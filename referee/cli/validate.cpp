// Validators in the convention of Kattis and ICPC problem packages. The other judge runs the bot,
// and joins its output to our stdin.
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spdlog/spdlog.h>

#include <csignal>

#include "protocol/maze_file.hpp"
#include "referee/cli/inputs.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/settings.hpp"
#include "referee/match/validation.hpp"
#include "referee/process/input_writer.hpp"

namespace maze {
namespace {

void require_built_in(const Game& game) {
  if (game.package) throw std::invalid_argument("an exercise has its own validators; name a built-in game");
}

void converse(OutputLimiter& limiter) {
  std::signal(SIGPIPE, SIG_IGN);
  if (isatty(STDOUT_FILENO) == 0) fcntl(STDOUT_FILENO, F_SETFL, fcntl(STDOUT_FILENO, F_GETFL) | O_NONBLOCK);
  InputWriter writer(Descriptor(STDOUT_FILENO), limiter, false);
  std::vector<char> buffer(std::size_t{1} << 16U);
  for (bool is_open = true; is_open;) {
    writer.write_owed();
    std::array<pollfd, 2> events{{{STDIN_FILENO, POLLIN, 0}, {writer.waits_on(), POLLOUT, 0}}};
    checked(TEMP_FAILURE_RETRY(poll(events.data(), events.size(), -1)), "wait for the bot");
    if (events[0].revents == 0) continue;
    const std::size_t count =
        checked(read(STDIN_FILENO, buffer.data(), buffer.size()), "read the bot's output");
    is_open = count > 0 && limiter.read_output({buffer.data(), count});
  }
  limiter.end_output();
}

}  // namespace

int run_validate(const Options& options) {
  require_built_in(options.game());
  const fs::path feedback = options.arguments[2];
  if (!fs::is_directory(feedback))
    throw std::invalid_argument(feedback.string() + " is not a folder for the feedback");
  const MazePtr maze = read_maze(options.settings, options.arguments[0]);
  const auto state = maze->begin();
  OutputLimiter limiter(*state);
  converse(limiter);
  const Result result = decide(*state, limiter.excess());
  write_file(feedback / "judgemessage.txt", fmt::format("{}: {}\n", name_of(result.verdict), result.message));
  return result.is_solved() ? validator_accepts : validator_rejects;
}

// Other judges give a bot the file as it is, so only what `generate` would print passes.
int run_validate_input(const Options& options) {
  require_built_in(options.game());
  const std::string text = read_file("/dev/stdin", max_maze_bytes);
  try {
    if (options.game().parse(text, options.settings.parameters)->text() == text) return validator_accepts;
    spdlog::error(
        "the maze is legal, but has a BOM, line ends, spaces or capitals that `generate` would not print");
  } catch (const FormatError& error) {
    spdlog::error("{}", printable(error.what()));
  }
  return validator_rejects;
}

}  // namespace maze

// An output validator in the convention of Kattis and ICPC problem packages. The other judge runs the bot,
// and joins its output to our stdin.
#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>

#include <csignal>

#include "referee/cli/inputs.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/settings.hpp"
#include "referee/process/input_writer.hpp"

namespace maze {
namespace {

constexpr int accepted = 42;
constexpr int wrong_answer = 43;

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
  const fs::path feedback = options.arguments[2];
  if (!fs::is_directory(feedback))
    throw std::invalid_argument(feedback.string() + " is not a folder for the feedback");
  const MazePtr maze = read_maze(options.settings, options.arguments[0]);
  const auto state = maze->begin();
  OutputLimiter limiter(*state);
  converse(limiter);
  const Result result = decide(*state, limiter.excess());
  write_file(feedback / "judgemessage.txt", fmt::format("{}: {}\n", name_of(result.verdict), result.message));
  return result.is_solved() ? accepted : wrong_answer;
}

}  // namespace maze

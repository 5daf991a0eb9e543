#include "referee/cli/referee_main.hpp"

#include <fcntl.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>

#include "referee/cli/commands.hpp"
#include "referee/io/escape.hpp"

namespace maze {

int referee_main(std::vector<std::string> command_line, const GameTable& games) {
  // A file opened later must not take the place of a closed stream. Writing to these fails, as it should.
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
  try {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("maze-referee"));
    spdlog::set_pattern("%n: %v");
    return run_command_line(std::move(command_line), games);
  } catch (const std::bad_alloc&) {
    spdlog::error("out of memory");
  } catch (const std::exception& error) {
    spdlog::error("{}", printable_lines(error.what()));
  }
  return our_error;
}

}  // namespace maze

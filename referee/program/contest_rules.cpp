#include "referee/program/contest_rules.hpp"

#include <sstream>

#include "embedded/program.hpp"
#include "protocol/text.hpp"
#include "referee/io/escape.hpp"
#include "referee/process/resource_limits.hpp"
#include "referee/process/run.hpp"

namespace maze {

RunFailure not_one_python_file() {
  return {Verdict::rejected, "the contest rules ask for one Python file, ending in .py"};
}

std::optional<RunFailure> check_contest_rules(Worker& worker, const Toolchain& toolchain, const Tool& python,
                                              std::string_view code) {
  const std::string checker(embedded::program("contest_rules.py"));
  std::string report;
  const Run check =
      run_tool(worker, toolchain.tool_command(python, {"-I", "-S", "-c", checker}), {}, code, report);
  if (!check.exited_cleanly()) {
    require_no_suspect_limit(check, {}, check.stderr_text);
    // Code can be nested so deeply that it brings the parser down.
    if (report.starts_with("reading"))
      return RunFailure{Verdict::rejected, "Python's parser could not read it within the limits"};
    throw std::runtime_error("cannot check the contest rules: " + check.stderr_text);
  }
  std::istringstream lines(report.substr(report.find('\n') + 1));
  std::string verdict;
  std::string message;
  if (!(lines >> verdict >> std::ws) || !std::getline(lines, message, '\0')) return std::nullopt;
  return RunFailure{verdict_named(verdict).value(), printable_lines(trimmed(message))};
}

}  // namespace maze

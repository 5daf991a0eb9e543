#include "referee/match/explain.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>

#include "referee/match/stderr_text.hpp"

namespace maze {
namespace {

std::string describe_signal(int number) {
  const char* abbreviation = sigabbrev_np(number);
  std::string name = abbreviation == nullptr ? std::to_string(number) : std::string("SIG") + abbreviation;
  switch (number) {
    case SIGSEGV: return name + " (a bad index or pointer, or endless recursion)";
    case SIGABRT: return name + " (a failed assertion or an uncaught exception)";
    case SIGFPE: return name + " (a division by zero)";
    default: return name;
  }
}

RunFailure describe_crash(const Run& run, bool has_overflowed) {
  std::string message = WIFSIGNALED(run.status)
                            ? "was ended by signal " + describe_signal(WTERMSIG(run.status))
                            : fmt::format("exited with status {}", WEXITSTATUS(run.status));
  if (has_overflowed) message += " after a stack overflow (look for endless recursion)";
  if (const std::string cause = cause_in_stderr(run.stderr_text); !cause.empty()) message += ": " + cause;
  if (const std::string text = abridge_stderr(run.stderr_text); !text.empty())
    message += "\nstderr:\n" + text;
  return {Verdict::crash, message};
}

RunFailure out_of_memory(const Run& run, const Limits& limits) {
  const bool is_stack = run.stack_mib > run.memory_mib / 2;
  return {
      Verdict::memory_limit,
      fmt::format("needed more than the limit of {} MiB of memory{}", limits.memory_mib,
                  is_stack ? ", most of it on its stack: look for endless recursion, or a huge local array"
                           : ": look for data or recursion that grows without end")};
}

RunFailure too_much_written() {
  return {Verdict::output_limit,
          fmt::format("wrote more than {} MiB of files", max_written_bytes / mebibyte)};
}

std::string unblocking_advice(const Bot& bot, bool is_mid_line) {
  if (is_mid_line) return "Its last output has no line end: print one after each move, and flush.";
  return fmt::format(
      "If it printed a move, that is still in its buffer: {}.\n"
      "Also read just one turn at a time: the input does not end while the match runs.",
      bot.flush_advice);
}

}  // namespace

std::optional<RunFailure> find_failure(const Run& run, const Bot& bot, const Limits& limits,
                                       bool is_mid_line) {
  const auto says = [&](const std::string& sign) {
    return !sign.empty() && run.stderr_text.find(sign) != std::string::npos;
  };
  switch (run.stop) {
    case Stop::dismissed: break;
    case Stop::exited:
      if (run.status == 0) break;
      if (WIFSIGNALED(run.status) && WTERMSIG(run.status) == SIGXFSZ) return too_much_written();
      return says(bot.out_of_memory_sign) ? out_of_memory(run, limits)
                                          : describe_crash(run, says(bot.stack_overflow_sign));
    case Stop::timeout:
      return RunFailure{Verdict::timeout,
                        fmt::format("did not finish within the limit of {} s", limits.time_s) +
                            (run.was_idle ? ". It had read all its input and was idle.\n" +
                                                unblocking_advice(bot, is_mid_line)
                                          : "")};
    case Stop::stalled:
      return RunFailure{Verdict::stalled, "waits for input while the referee waits for its move.\n" +
                                              unblocking_advice(bot, is_mid_line)};
    case Stop::memory_limit: return out_of_memory(run, limits);
    case Stop::file_limit: return too_much_written();
    case Stop::task_limit:
      return RunFailure{Verdict::process_limit,
                        fmt::format("had more than {} processes and threads at once", max_tasks)};
  }
  return std::nullopt;
}

}  // namespace maze

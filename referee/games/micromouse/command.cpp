#include "referee/games/micromouse/command.hpp"

#include <algorithm>
#include <array>

#include "protocol/text.hpp"

namespace maze::micromouse {
namespace {

constexpr std::array<Verb, 21> verbs{{
    {"wallFront", Action::look, 0},      {"wallLeft", Action::look, -2},
    {"wallRight", Action::look, 2},      {"wallBack", Action::look, 4},
    {"wallFrontLeft", Action::look, -1}, {"wallFrontRight", Action::look, 1},
    {"wallBackLeft", Action::look, -3},  {"wallBackRight", Action::look, 3},
    {"moveForward", Action::move, 2},    {"moveForwardHalf", Action::move, 1},
    {"turnLeft", Action::turn, -2},      {"turnRight", Action::turn, 2},
    {"turnLeft90", Action::turn, -2},    {"turnRight90", Action::turn, 2},
    {"turnLeft45", Action::turn, -1},    {"turnRight45", Action::turn, 1},
    {"wasReset", Action::was_reset},     {"ackReset", Action::reset},
    {"mazeWidth", Action::width},        {"mazeHeight", Action::height},
    {"getStat", Action::get_stat},
}};

constexpr std::array<Statistic, 10> statistics{{
    {"total-distance", Scope::total, Measure::distance},
    {"total-turns", Scope::total, Measure::turns},
    {"total-effective-distance", Scope::total, Measure::effective_distance},
    {"current-run-distance", Scope::current_run, Measure::distance},
    {"current-run-turns", Scope::current_run, Measure::turns},
    {"current-run-effective-distance", Scope::current_run, Measure::effective_distance},
    {"best-run-distance", Scope::best_run, Measure::distance},
    {"best-run-turns", Scope::best_run, Measure::turns},
    {"best-run-effective-distance", Scope::best_run, Measure::effective_distance},
    {"score", Scope::total, Measure::score},
}};

}  // namespace

std::optional<Command> Command::parse(std::string_view line) {
  const auto* verb = std::ranges::find(verbs, take_word(line), &Verb::name);
  std::string_view argument = take_word(line);
  if (verb == verbs.end() || !line.empty()) return std::nullopt;
  const std::ptrdiff_t row = verb - verbs.begin();

  if (verb->action == Action::get_stat) {
    const auto* statistic = std::ranges::find(statistics, argument, &Statistic::name);
    if (statistic == statistics.end()) return std::nullopt;
    return Command(row, static_cast<int>(statistic - statistics.begin()));
  }
  if (argument.empty()) return Command(row, 1);
  if (verb->action != Action::move && verb->action != Action::look) return std::nullopt;
  // The simulator takes what is no whole number for zero.
  consume(argument, "+");
  return Command(row, parse_number<int>(argument).value_or(0));
}

const Verb& Command::verb() const { return verbs[verb_]; }
const Statistic& Command::statistic() const { return statistics[argument_]; }

std::string Command::text() const {
  std::string line(verb().name);
  if (verb().action == Action::get_stat) return line.append(" ").append(statistic().name) + '\n';
  return argument_ == 1 ? line + '\n' : line + ' ' + std::to_string(argument_) + '\n';
}

}  // namespace maze::micromouse

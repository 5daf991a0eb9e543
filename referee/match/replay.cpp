#include "referee/match/replay.hpp"

#include <fmt/format.h>

#include <map>

#include "referee/io/escape.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/result_json.hpp"
#include "referee/match/test_case_json.hpp"

namespace maze {
namespace {

constexpr const char* replay_format = "maze-replay";
constexpr int replay_version = 2;

// Output is stored as its distinct lines and their order, which takes a byte a move. A line's number is
// written in base 26, with its last digit in lower case and any others in upper case.
Json pack_output(const GameState& state) {
  std::map<std::string, std::string, std::less<>> codes;
  std::vector<std::string> lines;
  std::string order;
  state.write_transcript([&](std::string_view line) {
    auto known = codes.find(line);
    if (known == codes.end()) {
      std::string code(1, static_cast<char>('a' + lines.size() % 26));
      for (auto rest = lines.size() / 26; rest > 0; rest /= 26)
        code.insert(0, 1, static_cast<char>('A' + rest % 26));
      known = codes.emplace(line, code).first;
      lines.emplace_back(line);
    }
    order += known->second;
  });
  return {{"lines", lines}, {"order", order}};
}

void unpack_output(const Json& output, GameState& state) {
  const auto lines = output.at("lines").get<std::vector<std::string>>();
  std::size_t number = 0;
  std::size_t total_bytes = 0;
  for (const char digit : output.at("order").get_ref<const std::string&>()) {
    const bool is_last = digit >= 'a';
    const int value = digit - (is_last ? 'a' : 'A');
    number = 26 * number + value;
    if (value < 0 || value >= 26 || number >= lines.size())
      throw std::runtime_error("its output names a missing line");
    if (!is_last) continue;
    total_bytes += lines[number].size();
    if (total_bytes > OutputLimits().total_bytes)
      throw std::runtime_error("its output is longer than any bot's can be");
    state.read_output(lines[std::exchange(number, 0)]);
  }
}

std::optional<RunFailure> read_failure(const Json& json) {
  if (json.is_null()) return std::nullopt;
  RunFailure failure{json.at("verdict").get<Verdict>(),
                     printable_lines(json.at("message").get<std::string>())};
  if (!is_about_running(failure.verdict))
    throw std::runtime_error("its failure is not one that a program can have");
  return failure;
}

// Version 1 has each rule at the top, as a number.
Parameters read_rules(const Json& json, const Game& game) {
  if (json.at("version") != 1) return game.parse_parameters(json.at("rules"));
  std::map<std::string, std::string> texts;
  for (const Parameter& parameter : game.parameters) {
    const auto value = parameter.is_rule ? optional_field<int>(json, parameter.name.c_str()) : std::nullopt;
    if (value) texts[parameter.name] = std::to_string(*value);
  }
  return game.parse_parameters(texts);
}

// All that the moves alone decide.
std::string summary(const Result& result, const Game& game) {
  const Metrics& metrics = result.metrics;
  std::string text = fmt::format("{} after {}", name_of(result.verdict), counted(metrics.moves, "move"));
  if (metrics.best_moves) text += fmt::format(" (best {})", *metrics.best_moves);
  if (const auto score = game.score ? metrics.figure(game.score->name) : std::nullopt)
    text += fmt::format(", {} {:.9g}", game.score->name, *score);
  return text + fmt::format(", with credit {:.9g}", result.credit);
}

Replay read_replay(const Json& json, const GameTable& games) {
  require_format(json, replay_format, replay_version);
  Replay replay;
  MatchSettings& settings = replay.settings;
  const auto name = json.at("game").get<std::string>();
  if (json.contains("exercise")) replay.exercise = std::make_shared<Game>(Game{.name = printable(name)});
  settings.game = replay.exercise ? replay.exercise.get() : &games.named(name);
  settings.parameters = read_rules(json, *settings.game);
  settings.limits = {json.at("limits").at("time_s").get<double>(),
                     value_of<int>(json.at("limits").at("memory_mib"))};
  replay.bot_name = printable(json.at("bot").get<std::string>());
  const auto recorded = read_result(json.at("result"), settings.game->score);

  Match& match = replay.match;
  const auto& maze = json.at("maze").get_ref<const std::string&>();
  match.maze = replay.exercise ? read_case(json.at("exercise"), maze)
                               : settings.game->parse(maze, settings.parameters);
  match.state = match.maze->begin();
  if (replay.exercise) read_validation(json.at("exercise"), dynamic_cast<CaseState&>(*match.state));
  match.failure = read_failure(json.at(json.at("version") == 1 ? "mishap" : "failure"));
  if (!match.failure && recorded.time_s > settings.limits.time_s + 1e-6) {
    match.failure = {Verdict::timeout, "the recorded time is past the limit"};
  }
  unpack_output(json.at("output"), *match.state);
  match.state->end_output();
  static const Json no_log = Json::array();
  for (const Json& entry : json.contains("log") ? json.at("log") : no_log)
    match.log.add(value_of<std::int64_t>(entry.at("moves")),
                  entry.at("stderr").get_ref<const std::string&>());

  if (!match.failure && !match.state->outcome()) throw std::runtime_error("it has no outcome");
  const Result judged = decide(*match.state, match.failure);
  match.result = recorded;
  match.result.metrics = judged.metrics;
  const std::string claimed = summary(recorded, *settings.game);
  Result earned_then = judged;
  // Version 1 gave all or nothing where credit now depends on points or on a near miss.
  const double all_or_nothing = judged.is_solved() ? 1 : 0;
  if (json.at("version") == 1 && recorded.credit == all_or_nothing) earned_then.credit = all_or_nothing;
  const std::string earned = summary(earned_then, *settings.game);
  if (claimed == earned) return replay;
  replay.disagreement = fmt::format(
      "the record and the moves disagree: the record says {}, but the moves give {}", claimed, earned);
  match.result.verdict = judged.verdict;
  match.result.message = judged.message + "\nNote that " + replay.disagreement + '.';
  match.result.credit = judged.credit;
  return replay;
}

}  // namespace

std::string format_replay(const MatchSettings& settings, const std::string& bot_name, const Match& match) {
  Json json{{"format", replay_format},
            {"version", replay_version},
            {"game", settings.game->name},
            {"bot", bot_name},
            {"limits", {{"time_s", settings.limits.time_s}, {"memory_mib", settings.limits.memory_mib}}},
            {"result", match.result},
            {"rules", Json::object()},
            {"failure", nullptr}};
  json["maze"] = match.maze->text();
  if (const auto* state = dynamic_cast<const CaseState*>(match.state.get()))
    json["exercise"] = case_json(*state);
  json["output"] = pack_output(*match.state);
  for (const auto& [name, text] : settings.parameters.rules().texts()) json["rules"][name] = text;
  for (const auto& [moves, text] : match.log.entries())
    json["log"].push_back({{"moves", moves}, {"stderr", text}});
  if (match.failure)
    json["failure"] = {{"verdict", match.failure->verdict}, {"message", match.failure->message}};
  return json_text(json, 1) + '\n';
}

Replay parse_replay(std::string_view text, const GameTable& games) {
  try {
    return read_replay(Json::parse(text), games);
  } catch (const Json::exception& error) {
    throw std::runtime_error("it is damaged, or not a replay: " +
                             std::string(std::string_view(error.what()).substr(0, 200)));
  } catch (const std::invalid_argument& error) {
    throw std::runtime_error(error.what());
  }
}

}  // namespace maze

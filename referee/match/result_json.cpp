#include "referee/match/result_json.hpp"

#include <cmath>

#include "referee/io/escape.hpp"

namespace maze {

void to_json(Json& json, const Verdict& verdict) { json = name_of(verdict); }

void from_json(const Json& json, Verdict& verdict) {
  const auto name = json.get<std::string>();
  const auto known = verdict_named(name);
  if (!known) throw std::runtime_error(excerpt(name) + " is not a verdict");
  verdict = *known;
}

void to_json(Json& json, const Result& result) {
  const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6; };
  json["verdict"] = result.verdict;
  json["message"] = result.message;
  json["credit"] = result.credit;
  json["moves"] = result.metrics.moves;
  json["time_s"] = rounded(result.time_s);
  json["wall_s"] = rounded(result.wall_s);
  json["cpu_s"] = rounded(result.cpu_s);
  json["memory_mib"] = std::round(result.memory_mib * 10) / 10;
  json["confined"] = result.confined;
  json["clock"] = result.is_plain_wall_time ? "wall" : "fair";
  json["stderr"] = result.stderr_text;
  if (result.metrics.best_moves) json["best_moves"] = *result.metrics.best_moves;
  for (const auto& [name, value] : result.metrics.figures)
    json[name] = value == std::round(value) ? Json(std::llround(value)) : Json(value);
}

Result read_result(const Json& json, const std::optional<ScoreRule>& score) {
  Result result;
  const auto amount = [&](const char* name) {
    const auto value = json.at(name).get<double>();
    if (value < 0 || value > 1e9) throw std::runtime_error(std::string(name) + " is out of range");
    return value;
  };
  result.verdict = json.at("verdict").get<Verdict>();
  result.message = printable_lines(json.at("message").get<std::string>());
  result.credit = amount("credit");
  result.metrics = {static_cast<std::int64_t>(amount("moves")),
                    optional_field<std::int64_t>(json, "best_moves")};
  const ScoreRule rule = score.value_or(ScoreRule());
  for (const std::string& name : {rule.name, rule.ideal}) {
    if (const auto value = optional_field<double>(json, name.c_str())) result.metrics.figures[name] = *value;
  }
  result.time_s = amount("time_s");
  result.wall_s = amount("wall_s");
  result.cpu_s = amount("cpu_s");
  result.memory_mib = amount("memory_mib");
  result.confined = json.at("confined").get<bool>();
  result.is_plain_wall_time = optional_field<std::string>(json, "clock") == "wall";
  result.stderr_text = printable_lines(json.at("stderr").get<std::string>());
  return result;
}

}  // namespace maze

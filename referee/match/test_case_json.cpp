#include "referee/match/test_case_json.hpp"

#include "referee/io/escape.hpp"
#include "referee/match/result_json.hpp"

namespace maze {

NLOHMANN_JSON_SERIALIZE_ENUM(Judging, {{Judging::comparison, "comparison"},
                                       {Judging::validator, "validator"},
                                       {Judging::interactive, "interactive"}})

Json case_json(const CaseState& state) {
  const CaseRules& rules = state.test_case().rules();
  if (rules.judging == Judging::comparison) {
    return {{"judging", rules.judging},
            {"answer", state.test_case().answer()},
            {"flags", rules.flags},
            {"near_miss_credit", rules.near_miss_credit},
            {"key_words", rules.key_words}};
  }
  Json json{{"judging", rules.judging}, {"remarks", Json::array()}, {"outcome", nullptr}};
  for (const auto& [after, text] : state.remarks()) json["remarks"].push_back(Json::array({after, text}));
  if (const std::optional<Outcome>& outcome = state.outcome())
    json["outcome"] = {
        {"verdict", outcome->verdict}, {"message", outcome->message}, {"final", outcome->is_final}};
  return json;
}

MazePtr read_case(const Json& json, std::string input) {
  CaseRules rules{json.at("judging").get<Judging>()};
  if (rules.judging != Judging::comparison) return std::make_shared<TestCase>(std::move(input), "", rules);
  json.at("flags").get_to(rules.flags);
  json.at("near_miss_credit").get_to(rules.near_miss_credit);
  json.at("key_words").get_to(rules.key_words);
  return std::make_shared<TestCase>(std::move(input), json.at("answer").get<std::string>(), rules);
}

void read_validation(const Json& json, CaseState& state) {
  if (state.test_case().rules().judging == Judging::comparison) return;
  for (const Json& remark : json.at("remarks"))
    state.add_remark({value_of<std::size_t>(remark.at(0)), remark.at(1).get<std::string>()});
  const Json& outcome = json.at("outcome");
  if (outcome.is_null()) return;
  const auto verdict = outcome.at("verdict").get<Verdict>();
  state.conclude({verdict, printable_lines(outcome.at("message").get<std::string>()),
                  verdict == Verdict::solved ? 1.0 : 0.0, outcome.at("final").get<bool>()});
}

}  // namespace maze

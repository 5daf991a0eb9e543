// A case of an exercise: an input, and what the output is judged by.
#pragma once

#include <set>

#include "referee/core/game.hpp"
#include "referee/match/bot.hpp"

namespace maze {

enum class Judging : std::uint8_t { comparison, validator, interactive };

struct CaseRules {
  Judging judging = Judging::comparison;
  std::vector<std::string> flags{};  // For the comparison or the validator.
  int output_mib = 256;
  double near_miss_credit = 0;
  std::set<std::string> key_words{};  // See NearMiss.
};

// One of an exercise's own programs.
struct Helper {
  std::string role;  // Such as "the generator".
  Bot program;
  Limits limits;
};

class TestCase : public Maze {
 public:
  TestCase(std::string input, std::string answer, CaseRules rules)
      : answer_(std::move(answer)), input_(std::move(input)), rules_(std::move(rules)) {}

  const std::string& input() const { return input_; }
  const CaseRules& rules() const { return rules_; }
  virtual const std::string& answer() const { return answer_; }
  // A case in a replay has neither. Nor need an exercise have a model solution.
  virtual const Helper* validator() const { return nullptr; }
  virtual const Helper* model() const { return nullptr; }

  std::string text() const override { return input_; }
  std::unique_ptr<GameState> begin() const override;

 protected:
  mutable std::string answer_;

 private:
  std::string input_;
  CaseRules rules_;
};

// No output ends the match, because in the package format a crash or a timeout comes before a wrong answer.
// Only an interactive validator does.
class CaseState final : public GameState {
 public:
  // Something that an interactive validator said.
  struct Remark {
    std::size_t after;  // How many bytes the bot had printed.
    std::string text;
  };

  explicit CaseState(const TestCase& test_case) : case_(test_case), answer_(test_case.answer()) {}

  const TestCase& test_case() const { return case_; }
  const std::string& output() const { return output_; }
  const std::vector<Remark>& remarks() const { return remarks_; }

  // These come from the validator.
  void add_remark(Remark remark) { remarks_.push_back(std::move(remark)); }
  void conclude(Outcome outcome) { outcome_ = std::move(outcome); }

  void read_output(std::string_view bytes) override;
  void end_output() override { has_ended_ = true; }
  Message next_message() override;
  const std::optional<Outcome>& outcome() const override;
  Metrics metrics() const override;
  bool wants_output() const override { return true; }
  OutputLimits output_limits() const override;
  void write_transcript(const LineSink& sink) const override;
  bool recall(const TextSink& sent, const TextSink& answered) const override;

 private:
  Outcome compare() const;
  bool is_near_miss() const;

  const TestCase& case_;
  const std::string& answer_;
  std::string output_;
  std::int64_t lines_ = 0;
  bool has_ended_ = false;
  std::vector<Remark> remarks_;
  std::size_t remarks_sent_ = 0;
  std::string sending_;
  mutable std::optional<Outcome> outcome_;  // Compared on demand, so that it takes none of the bot's time.
};

}  // namespace maze

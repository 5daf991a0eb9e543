#include "referee/sweep/fuzzer.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/replay.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

class Fuzzer {
 public:
  Fuzzer(const Sweep& sweep, fs::path out, bool keep_going)
      : sweep_(sweep),
        settings_(sweep.plan.settings),
        bot_(sweep.bots.front()),
        out_(std::move(out)),
        keep_going_(keep_going) {}

  FuzzReport run(Tally& tally) && {
    // A shard would stop on what another had just saved, and play none of its own cases.
    if (sweep_.shard.of == 1) play_saved_failures();
    if (!is_done()) play_cases(tally);
    run_parallel(sweep_.supervisor, sweep_.jobs, report_.failures.size(),
                 [&](Worker& worker, std::size_t index) {
                   investigate(worker, report_.failures[index]);
                   return true;
                 });
    return std::move(report_);
  }

 private:
  bool is_done() const { return !keep_going_ && !report_.failures.empty(); }

  // Returns the group if this is its first failure.
  FailureGroup* count(Verdict verdict, const std::string& origin) {
    ++report_.matches;
    if (verdict == Verdict::solved) return nullptr;
    const auto known = std::ranges::find(report_.failures, verdict, &FailureGroup::verdict);
    if (known == report_.failures.end())
      return &report_.failures.emplace_back(FailureGroup{verdict, 1, origin});
    ++known->count;
    return nullptr;
  }

  // A saved maze is played again only under the sizes and counts that made it, such as +size=5x5.
  std::string options_tag() const {
    std::string tag;
    for (const Parameter& parameter : settings_.game->parameters) {
      if (parameter.type != Parameter::Type::size && parameter.type != Parameter::Type::integer) continue;
      for (const auto& [name, text] : settings_.parameters.texts()) {
        if (name == parameter.name) tag += fmt::format("+{}={}", name, text);
      }
    }
    return tag;
  }

  void play_saved_failures() {
    std::set<fs::path> files;
    std::error_code no_folder_yet;
    for (const auto& entry : fs::directory_iterator(out_, no_folder_yet)) {
      const std::string name = entry.path().filename();
      const std::string stem = entry.path().stem();
      const std::string tag = stem.substr(std::min(stem.find('+'), stem.size()));
      if (name.starts_with(fmt::format("{}-", settings_.game->name)) && name.ends_with(".txt") &&
          tag == options_tag())
        files.insert(entry);
    }
    Worker worker(sweep_.supervisor);
    for (auto file = files.begin(); file != files.end() && !is_done(); ++file) {
      MazePtr maze;
      try {
        maze = read_maze(settings_, *file);
      } catch (const std::runtime_error& error) {
        spdlog::warn("skipping {}", printable(error.what()));
        continue;
      }
      const bool has_other_size =
          !sweep_.plan.folder && maze->promised_size() != sweep_.plan.maze(0)->promised_size();
      if (has_other_size && !takes_its_size(worker, *maze, bot_, settings_.limits)) continue;
      Match match = play(worker, maze, bot_, settings_.limits);
      if (auto* group = count(match.result.verdict, file->string())) group->example = {std::move(match)};
    }
  }

  void play_cases(Tally& tally) {
    const auto failed = [&](std::size_t index) {
      return tally.verdict(index, 0).value_or(Verdict::solved) != Verdict::solved;
    };
    const std::size_t size = sweep_.shard.size(sweep_.plan.count);
    bool resumes_at_failure = false;
    for (std::size_t position = 0; position < size; ++position)
      resumes_at_failure |= failed(sweep_.shard.case_at(position));

    std::map<Verdict, std::pair<std::size_t, Match>> earliest;
    if (keep_going_ || !resumes_at_failure) {
      sweep_.run(tally, [&](std::size_t index, Match& match) {
        const Verdict verdict = match.result.verdict;
        if (verdict == Verdict::solved) {
          usual_time_s_ = std::max(usual_time_s_, match.result.time_s);
        } else if (!earliest.contains(verdict) || index < earliest[verdict].first) {
          earliest[verdict] = {index, std::move(match)};
        }
        return keep_going_ || verdict == Verdict::solved;
      });
    }

    // Counting in order makes the report the same for any number of jobs.
    for (std::size_t position = 0; position < size && !is_done(); ++position) {
      const std::size_t index = sweep_.shard.case_at(position);
      const auto verdict = tally.verdict(index, 0);
      auto* group = verdict ? count(*verdict, sweep_.plan.name(index)) : nullptr;
      if (group == nullptr) continue;
      if (const auto kept = earliest.find(*verdict); kept != earliest.end() && kept->second.first == index) {
        group->example = {std::move(kept->second.second)};
      } else {
        Worker worker(sweep_.supervisor);
        group->example = {play(worker, sweep_.plan.maze(index), bot_, settings_.limits)};
      }
    }
  }

  void investigate(Worker& worker, FailureGroup& group) const {
    Finding& example = group.example.value();
    example.repeats = example.match.result.verdict == group.verdict;
    if (example.repeats)
      example = shrink(worker, std::move(example.match), bot_, settings_.limits, usual_time_s_);
    maze::investigate(worker, bot_, example.match.result);

    const std::string text = example.match.maze->text();
    const std::string name = fmt::format("{}-{}-{:.8}{}", settings_.game->name, name_of(group.verdict),
                                         Digest().add(text).hex(), options_tag());
    group.maze_file = fs::absolute(out_ / (name + ".txt"));
    group.replay_file = fs::absolute(out_ / (name + ".json"));
    write_file(group.maze_file, text);
    write_file(group.replay_file, format_replay(settings_, bot_.name, example.match));
  }

  const Sweep& sweep_;
  const MatchSettings& settings_;
  const Bot& bot_;
  fs::path out_;
  bool keep_going_;
  double usual_time_s_ = 0;
  FuzzReport report_;
};

}  // namespace

FuzzReport fuzz(const Sweep& sweep, Tally& tally, const fs::path& out, bool keep_going) {
  return Fuzzer(sweep, out, keep_going).run(tally);
}

}  // namespace maze

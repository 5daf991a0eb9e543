#include "referee/grade/grader.hpp"

#include "referee/grade/pages.hpp"
#include "referee/sweep/pool.hpp"
#include "referee/sweep/progress.hpp"

namespace maze {
namespace {

constexpr std::size_t timeouts_before_stopping = 5;

// The line that says most: a compiler's first error, or else the first.
std::string headline(const Result& result) {
  const std::string& message = result.message;
  const auto error = result.verdict == Verdict::build_error ? message.find("error") : std::string::npos;
  const auto begin = error == std::string::npos ? 0 : message.rfind('\n', error) + 1;
  std::string line = message.substr(begin, message.find('\n', begin) - begin);
  if (result.verdict == Verdict::crash && !result.stderr_tail.empty()) {
    line += ' ' + result.stderr_tail.substr(result.stderr_tail.rfind('\n') + 1);
  }
  return line;
}

}  // namespace

std::size_t Grader::mark_all(std::vector<Graded>& all) const {
  std::vector<Graded*> changed;
  for (Graded& graded : all) {
    if (auto kept = folder.find(graded.submission)) {
      graded.mark = std::move(*kept);
    } else {
      changed.push_back(&graded);
    }
  }
  std::vector<MazePtr> mazes;
  while (!changed.empty() && mazes.size() < plan.count) mazes.push_back(plan.maze(mazes.size()));

  Progress progress(changed.size(), "submissions");
  run_parallel(supervisor, jobs, changed.size(), [&](Worker& worker, std::size_t index) {
    mark(worker, *changed[index], mazes);
    progress.advance();
    return true;
  });
  return changed.size();
}

void Grader::mark(Worker& worker, Graded& graded, std::span<const MazePtr> mazes) const {
  const Submission& submission = graded.submission;
  Mark& mark = graded.mark = {mazes.size()};
  std::optional<Match> smallest;
  if (submission.problem.empty()) {
    const Bot bot = builder.from_source(worker, submission.folder);
    const auto size = [](const Match& match) {
      return std::tuple(match.result.is_solved(), match.maze->text().size(), match.result.score.moves);
    };
    for (const MazePtr& maze : mazes) {
      Match match = play(worker, maze, bot, plan.setting.limits);
      const Result& result = match.result;
      mark.played.push_back({result.verdict, result.credit, result.time_s, headline(result)});
      if (result.credit < 1 && (!smallest || size(match) < size(*smallest))) smallest = std::move(match);
      const bool only_times_out = mark.played.size() == timeouts_before_stopping &&
                                  mark.verdict_counts()[Verdict::timeout] == timeouts_before_stopping;
      if (bot.refusal || only_times_out) break;
    }
  }

  const fs::path replay = folder.path() / MarksFolder::replay_file(submission);
  const std::string bot_name = submission.digests.size() == 1 ? submission.entry.filename().string() : ".";
  if (smallest) {
    write_file(replay, format_replay(plan.setting, bot_name, *smallest));
  } else {
    fs::remove(replay);
  }
  write_file(folder.path() / MarksFolder::feedback_page(submission),
             feedback_page(graded, plan.setting.game->name, smallest,
                           repeat_command(bot_name, std::string(example_maze_file))));
  folder.keep(submission, mark);
}

}  // namespace maze

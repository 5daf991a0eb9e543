#include "referee/grade/grader.hpp"

#include "referee/grade/pages.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/replay.hpp"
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
  if (result.verdict == Verdict::crash && !result.stderr_text.empty()) {
    line += ' ' + result.stderr_text.substr(result.stderr_text.rfind('\n') + 1);
  }
  return line;
}

}  // namespace

std::optional<Bot> prepare_submission(Worker& worker, Builder& builder, Submission& submission) {
  if (!submission.problem.empty()) return std::nullopt;
  try {
    Project project(worker, builder.toolchain(), submission.folder);
    const MainFile main = choose_main_file(project, project.options().main_file);
    submission.language = main.language->name;
    submission.entry = main.file->path;
    return builder.from_project(worker, project, main);
  } catch (const UnclearProgram& error) {
    submission.problem = error.what();
    return std::nullopt;
  }
}

std::size_t Grader::mark_all(std::vector<Graded>& all) const {
  std::vector<MazePtr> mazes;
  while (mazes.size() < plan.count) mazes.push_back(plan.maze(mazes.size()));

  std::atomic<std::size_t> judged = 0;
  Progress progress(all.size(), "submissions");
  run_parallel(supervisor, jobs, all.size(), [&](Worker& worker, std::size_t index) {
    try {
      judged += mark(worker, all[index], mazes) ? 1 : 0;
    } catch (const CannotJudge& error) {
      all[index].mark = {};
      all[index].error = printable(error.what());
    }
    progress.advance();
    return true;
  });
  return judged;
}

bool Grader::mark(Worker& worker, Graded& graded, std::span<const MazePtr> mazes) const {
  Submission& submission = graded.submission;
  const std::optional<Bot> bot = prepare_submission(worker, builder, submission);
  const std::string fingerprint = submission.fingerprint() + (bot ? bot->surroundings() : "");
  if (const auto kept = folder.find(submission, fingerprint)) {
    graded.mark = *kept;
    return false;
  }

  Mark& mark = graded.mark = {mazes.size()};
  std::optional<Match> smallest;
  if (bot) {
    const auto size = [](const Match& match) {
      return std::tuple(match.result.is_solved(), match.maze->text().size(), match.result.metrics.moves);
    };
    for (const MazePtr& maze : mazes) {
      Match match = play(worker, maze, *bot, plan.settings.limits);
      const Result& result = match.result;
      mark.played.push_back({result.verdict, result.credit, result.time_s, headline(result)});
      if (result.credit < 1 && (!smallest || size(match) < size(*smallest))) smallest = std::move(match);
      const bool only_times_out = mark.played.size() == timeouts_before_stopping &&
                                  mark.verdict_counts()[Verdict::timeout] == timeouts_before_stopping;
      if (bot->refusal || only_times_out) break;
    }
  }

  const fs::path replay = folder.path() / MarksFolder::replay_file(submission);
  const std::string bot_name = submission.digests.size() == 1 ? submission.entry.filename().string() : ".";
  if (smallest) {
    write_file(replay, format_replay(plan.settings, bot_name, *smallest));
  } else {
    fs::remove(replay);
  }
  write_file(folder.path() / MarksFolder::feedback_page(submission),
             feedback_page(graded, plan.settings.game->name, smallest,
                           repeat_command(bot_name, std::string(example_maze_file))));
  folder.keep(submission, fingerprint, mark);
  return true;
}

}  // namespace maze

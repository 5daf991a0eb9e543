#include "referee/contest/contest.hpp"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/trim.hpp>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/process/clocks.hpp"
#include "referee/render/gif.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

constexpr int most_attempts = 3;

MazePtr fresh_maze(const MatchSettings& settings) {
  Random random(random_seed() << 24U ^ random_seed());
  return settings.game->generate_maze(settings.parameters, random);
}

std::string tidy_name(std::string_view typed) {
  const std::string name = boost::trim_copy(std::string(typed));
  const auto begins_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  if (name.empty()) throw Refusal(400, "Please give a name.");
  if (name.size() > 4 * max_name_characters ||
      std::cmp_greater(std::ranges::count_if(name, begins_character), max_name_characters)) {
    throw Refusal(400,
                  fmt::format("That name is too long: the limit is {} characters.", max_name_characters));
  }
  return printable(name);
}

}  // namespace

Refusal file_too_large() {
  return {413, fmt::format("That file is too large: the limit is {} KiB.", max_entry_bytes >> 10U)};
}

Contest::Contest(Supervisor& supervisor, ContestOptions options)
    : options_(std::move(options)),
      builder_({.contest_rules = true,
                .memory_mib = options_.settings.limits.memory_mib,
                .allow_read = options_.allow_read,
                .hidden = {options_.data}}),
      store_(options_.data),
      organiser_key_(store_.setting("organiser_key", random_token())),
      is_closed_(store_.setting("closed", "no") == "yes"),
      ranking_(store_.setting("ranking", "time") == "style" ? Ranking::style : Ranking::time) {
  const MatchSettings& settings = options_.settings;
  while (hidden_mazes_.size() < hidden_maze_count) {
    const std::string key = fmt::format("hidden_maze_{}", hidden_mazes_.size() + 1);
    hidden_mazes_.push_back(
        settings.game->parse(store_.setting(key, fresh_maze(settings)->text()), settings.parameters));
  }
  const std::string limits =
      fmt::format("{} s and {} MiB", settings.limits.time_s, settings.limits.memory_mib);
  if (const std::string first = store_.setting("limits", limits); first != limits) {
    spdlog::warn("this contest began with limits of {}, and new entries now get {}", first, limits);
  }
  fs::remove_all(work_folder());
  fs::create_directory(work_folder());
  fs::permissions(work_folder(), fs::perms::owner_all);
  {
    // A missing Python is better found now than by the first entrant.
    Worker worker(supervisor);
    prepare(worker, 0, options_.starter);
  }
  for (const ContestEntry& entry : store_.entries()) {
    if (!entry.verdict) queue_.add(entry.number, entry.name);
  }
  for (int jobs = usable_jobs(supervisor, options_.jobs, settings.limits); jobs > 0; --jobs) {
    judges_.emplace_back([this, &supervisor](const std::stop_token& stop) { judge_until(stop, supervisor); });
  }
}

ContestEntry Contest::submit(std::string_view name, std::string_view source) {
  const std::string tidy = tidy_name(name);
  if (source.size() > max_entry_bytes) throw file_too_large();
  if (source.empty()) throw Refusal(400, "Please pick a Python file that is not empty.");
  const std::lock_guard lock(submitting_);
  if (is_closed_) throw Refusal(403, "Submissions are closed.");
  if (queue_.count(tidy) >= max_waiting_per_name) {
    throw Refusal(429,
                  fmt::format("That name already has {} entries waiting. Try again when one has been judged.",
                              max_waiting_per_name));
  }
  if (queue_.size() >= max_waiting) throw Refusal(503, "The queue is full. Try again in a minute.");
  ContestEntry entry = store_.add(tidy, source);
  queue_.add(entry.number, entry.name);
  return entry;
}

std::optional<Replay> Contest::shown_match(const ContestEntry& entry) {
  const auto text = store_.replay(entry.number);
  return text ? std::optional(parse_replay(*text, options_.games)) : std::nullopt;
}

bool Contest::is_set_aside(std::int64_t number) const {
  const std::lock_guard lock(set_aside_mutex_);
  return set_aside_.contains(number);
}

void Contest::set_closed(bool is_closed) {
  store_.set("closed", is_closed ? "yes" : "no");
  is_closed_ = is_closed;
  ++revision_;
}

void Contest::set_ranking(Ranking ranking) {
  store_.set("ranking", ranking == Ranking::style ? "style" : "time");
  ranking_ = ranking;
  ++revision_;
}

void Contest::review(std::int64_t number, int style, bool is_hidden) {
  store_.review(number, style, is_hidden);
  ++revision_;
}

void Contest::judge_until(const std::stop_token& stop, Supervisor& supervisor) {
  std::optional<Worker> worker;
  while (EntryQueue::Job* job = queue_.take(stop)) {
    const double start = clock_s(CLOCK_MONOTONIC);
    bool is_finished = false;
    try {
      if (!worker) worker.emplace(supervisor);
      is_finished = play_next_match(*worker, *job);
    } catch (const CannotJudge& error) {
      // The entry itself may be the cause, and must not hold up the others for ever.
      is_finished = ++job->failed_attempts == most_attempts;
      const std::lock_guard lock(set_aside_mutex_);
      if (is_finished) set_aside_.insert(job->number);
      spdlog::error("entry {} {}: {}", job->number,
                    is_finished ? "is set aside until the server is restarted" : "will be tried again",
                    printable(error.what()));
    } catch (const std::exception& error) {
      // Our own failure is no verdict.
      spdlog::error("entry {} will be tried again: {}", job->number, printable(error.what()));
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    queue_.put_back(*job, clock_s(CLOCK_MONOTONIC) - start, is_finished);
  }
}

Bot Contest::prepare(Worker& worker, std::int64_t number, std::string_view source) {
  const fs::path file = work_folder() / std::to_string(number) / "maze.py";
  write_file(file, source);
  return builder_.from_source(worker, file);
}

// The first match is the one that is shown. Of the hidden ones, only the verdict and the time are kept.
bool Contest::play_next_match(Worker& worker, EntryQueue::Job& job) {
  const MatchSettings& settings = options_.settings;
  if (!job.bot) job.bot = prepare(worker, job.number, store_.source(job.number).value());
  const bool is_shown = job.matches_played == 0;
  Match match = play(worker, is_shown ? fresh_maze(settings) : hidden_mazes_[job.matches_played - 1],
                     *job.bot, settings.limits);
  if (is_shown) {
    match.log = {};  // No page shows it, and it could fill the database.
    store_.record_shown(job.number, format_replay(settings, "maze.py", match),
                        job.bot->refusal ? "" : render_gif(*match.state, match.result));
  }
  const double total_time_s = job.total_time_s + (is_shown ? 0 : match.result.time_s);
  if (match.result.is_solved() && job.matches_played < hidden_mazes_.size()) {
    job.total_time_s = total_time_s;
    ++job.matches_played;
    return false;
  }
  store_.record_verdict(job.number, match.result.verdict, match.result.is_solved() ? total_time_s : 0);
  ++revision_;
  std::error_code ignored;
  fs::remove_all(work_folder() / std::to_string(job.number), ignored);
  spdlog::info("entry {} by {}: {}", job.number, job.name, name_of(match.result.verdict));
  return true;
}

}  // namespace maze

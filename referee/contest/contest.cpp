#include "referee/contest/contest.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "referee/contest/names.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/gif.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

constexpr int most_attempts = 3;

BuildOptions build_options_for(const ContestOptions& options, const ContestSetup& setup) {
  BuildOptions building{.is_for_entrants = true,
                        .contest_rules = setup.has_python_rules(),
                        .starts_warm = setup.times_own_work(),
                        .memory_mib = options.settings.limits.memory_mib,
                        .allow_read = options.allow_read,
                        .hidden = {options.data}};
  if (options.mazes) building.hidden.push_back(options.mazes->path);
  if (const auto& package = options.settings.game->package)
    building.hidden.insert(building.hidden.end(), {package->folder, package->scratch});
  return building;
}

// Turns in the queue go by browser, or by name where there is no cookie.
std::string entrant_of(const std::string& name, const std::string& browser) {
  return browser.empty() ? "name " + name_key(name) : "browser " + browser;
}

// An entry is judged all the same.
std::string gif_if_possible(const Match& match) {
  try {
    return match.result.has_run() ? render_gif(*match.state, match.result) : "";
  } catch (const std::exception& error) {
    spdlog::error("an entry gets no GIF: {}", error.what());
    return "";
  }
}

}  // namespace

Contest::Contest(Supervisor& supervisor, ContestOptions options)
    : options_(std::move(options)),
      store_(options_.data),
      setup_(options_, store_),
      builder_(build_options_for(options_, setup_)),
      organiser_key_(store_.setting("organiser_key", random_token())),
      is_closed_(store_.setting("closed", "no") == "yes"),
      ranking_(ranking_named(store_.setting("ranking", name_of(Ranking::result)))) {
  fs::remove_all(work_folder());
  fs::create_directory(work_folder());
  fs::permissions(work_folder(), fs::perms::owner_all);
  if (setup_.has_python_rules()) {
    // A missing Python is better found now than by the first entrant.
    Worker worker(supervisor);
    prepare(worker, 0, {"maze.py", "pass\n"});
  }
  // So is a model solution that fails.
  for (const MazePtr& maze : setup_.hidden_mazes()) maze->begin();

  update_standings();
  for (const ContestEntry& entry : store_.entries()) {
    if (!entry.verdict) queue_.add(entry.number, entrant_of(entry.name, entry.browser));
  }
  for (int jobs = usable_jobs(supervisor, options_.jobs, options_.settings.limits); jobs > 0; --jobs) {
    judges_.emplace_back([this, &supervisor](const std::stop_token& stop) { judge_until(stop, supervisor); });
  }
}

std::shared_ptr<const Standings> Contest::standings() const {
  const std::lock_guard lock(mutex_);
  return standings_;
}

std::shared_ptr<const Standings> Contest::read_standings() {
  return std::make_shared<Standings>(store_.entries(), ranking_,
                                     !game().score || game().score->is_higher_better);
}

void Contest::update_standings() {
  const std::lock_guard lock(mutex_);
  standings_ = read_standings();
}

ContestEntry Contest::submit(std::string_view name, const std::string& browser, Upload upload) {
  const std::string tidy = tidy_name(name);
  upload = checked_upload(std::move(upload), setup_.has_python_rules());

  const std::lock_guard lock(submitting_);
  if (is_closed_) throw Refusal(403, "Submissions are closed.");
  require_own_name(tidy, browser);
  if (const std::optional<ContestEntry> twin = same_as_last(tidy, browser, upload)) return *twin;
  const std::string entrant = entrant_of(tidy, browser);
  if (queue_.count(entrant) >= max_waiting_per_entrant) {
    throw Refusal(429, fmt::format("You already have {} entries waiting. Try again when one has been judged.",
                                   max_waiting_per_entrant));
  }
  if (queue_.size() >= max_waiting) throw Refusal(503, "The queue is full. Try again in a minute.");
  ContestEntry entry = store_.add(tidy, browser, upload);
  if (!browser.empty()) last_upload_s_[browser] = clock_s(CLOCK_MONOTONIC);
  update_standings();
  queue_.add(entry.number, entrant);
  return entry;
}

void Contest::require_own_name(const std::string& name, const std::string& browser) const {
  const std::string key = name_key(name);
  const std::shared_ptr<const Standings> now = standings();
  const auto claim = std::ranges::find_if(now->entries(), [&](const ContestEntry& entry) {
    return entry.name_key == key && !entry.browser.empty();
  });
  if (claim == now->entries().end() || claim->browser == browser) return;
  throw Refusal(
      409,
      "Someone here has that name already, so please pick another, or add an initial. If it was you, "
      "open the private link on the front page of your first device.");
}

// As after a double click, or an answer that was lost.
std::optional<ContestEntry> Contest::same_as_last(const std::string& name, const std::string& browser,
                                                  const Upload& upload) {
  constexpr double recent_s = 5;
  const auto last_s = last_upload_s_.find(browser);
  if (last_s == last_upload_s_.end() || clock_s(CLOCK_MONOTONIC) > last_s->second + recent_s)
    return std::nullopt;
  const std::shared_ptr<const Standings> now = standings();
  const ContestEntry& last =
      *std::ranges::find(now->entries().rbegin(), now->entries().rend(), browser, &ContestEntry::browser);
  return last.name_key == name_key(name) && store_.upload(last.number) == upload ? std::optional(last)
                                                                                 : std::nullopt;
}

std::optional<Replay> Contest::shown_match(const ContestEntry& entry) {
  const auto text = store_.replay(entry.number);
  return text ? std::optional(parse_replay(*text, options_.games)) : std::nullopt;
}

bool Contest::is_set_aside(std::int64_t number) const {
  const std::lock_guard lock(mutex_);
  return set_aside_.contains(number);
}

void Contest::set_closed(bool is_closed) {
  const std::lock_guard lock(submitting_);
  store_.set({{"closed", is_closed ? "yes" : "no"}});
  is_closed_ = is_closed;
  update_standings();
}

void Contest::set_ranking(Ranking ranking) {
  store_.set({{"ranking", name_of(ranking)}});
  ranking_ = ranking;
  update_standings();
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
      const std::lock_guard lock(mutex_);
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

Bot Contest::prepare(Worker& worker, std::int64_t number, const Upload& upload) {
  const fs::path folder = work_folder() / std::to_string(number);
  fs::remove_all(folder);
  try {
    return builder_.from_source(worker, unpack(upload, folder));
  } catch (const UnclearProgram& error) {
    return {.refusal =
                RunFailure{Verdict::build_error, std::string("it cannot be run, because ") + error.what()}};
  }
}

// Returns whether the entry is finished. Of the hidden matches, only the verdict, the score and the time are
// kept.
bool Contest::play_next_match(Worker& worker, EntryQueue::Job& job) {
  if (!job.bot) job.bot = prepare(worker, job.number, store_.upload(job.number));
  if (!job.has_practised) return play_practice(worker, job);

  const std::vector<MazePtr>& mazes = setup_.hidden_mazes();
  if (job.mazes_solved < mazes.size()) {
    const Result result = play(worker, mazes[job.mazes_solved], *job.bot, options_.settings.limits).result;
    if (!result.is_solved()) {
      finish(job, result.verdict);
      return true;
    }
    job.total_time_s += result.time_s - result.startup_s;
    job.total_score += game().score ? result.metrics.figure(game().score->name).value() : result.credit;
    if (++job.mazes_solved < mazes.size()) return false;
  }
  finish(job, Verdict::solved);
  return true;
}

bool Contest::play_practice(Worker& worker, EntryQueue::Job& job) {
  MazePtr maze = setup_.practice_maze();
  if (maze && maze->is_secret()) maze = nullptr;  // A generator may happen to make a secret case.
  // A program that never runs sees nothing of its maze, and no page shows that.
  if (!maze && job.bot->refusal) maze = setup_.hidden_mazes().front();
  if (maze) {
    Match match = play(worker, maze, *job.bot, options_.settings.limits);
    match.log = {};  // No page shows it, and it could fill the database.
    store_.record_shown(job.number, format_replay(options_.settings, "entry", match), gif_if_possible(match));
    if (job.bot->refusal || (!match.result.is_solved() && setup_.is_practice_required())) {
      finish(job, match.result.verdict);
      return true;
    }
  }
  job.has_practised = true;
  return false;
}

void Contest::finish(const EntryQueue::Job& job, Verdict verdict) {
  const bool is_solved = verdict == Verdict::solved;
  const double score = job.total_score / static_cast<double>(setup_.hidden_mazes().size());
  {
    // One step, so that whoever sees the verdict also sees the rank.
    const std::lock_guard lock(mutex_);
    store_.record_verdict(job.number, verdict, is_solved ? job.total_time_s : 0, is_solved ? score : 0);
    standings_ = read_standings();
  }
  std::error_code ignored;
  fs::remove_all(work_folder() / std::to_string(job.number), ignored);
  spdlog::info("entry {} by {}: {}", job.number, store_.find(job.number).value().name, name_of(verdict));
}

}  // namespace maze

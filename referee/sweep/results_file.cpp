#include "referee/sweep/results_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <spdlog/spdlog.h>
#include <fstream>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/result_json.hpp"

namespace maze {
namespace {

constexpr const char* results_format = "maze-results";
constexpr int results_version = 1;
constexpr std::string_view signature = R"({"format":"maze-results",)";

// What is left of a line after a kill, or after a power cut, which can leave zeros.
bool is_cut_short(std::string_view line) {
  line = line.substr(0, line.find_last_not_of('\0') + 1);
  return (line.rfind(signature) == 0 || signature.starts_with(line)) && !Json::accept(line);
}

struct Ending {
  std::size_t whole_bytes = 0;
  bool lacks_line_end = false;
};

// Calls `use` with each line until it returns false. Its errors get the file's name and the line's number.
template <typename Use>
Ending read_lines(std::istream& file, const std::string& name, Use use) {
  Ending ending;
  std::vector<char> buffer(mebibyte / 4);
  for (int number = 1; file.peek() != EOF; ++number) {
    file.getline(buffer.data(), std::ssize(buffer));
    const std::string_view line(buffer.data(), file.gcount() - (file.good() ? 1 : 0));
    if (file.eof() && is_cut_short(line)) break;
    ending = {ending.whole_bytes + file.gcount(), file.eof()};
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    try {
      const Json record = Json::parse(line, nullptr, false);
      if (record.is_discarded() || file.fail())
        throw std::runtime_error("it is damaged, or no results file in UTF-8");
      require_format(record, results_format, results_version);
      if (!use(record)) break;
    } catch (const std::exception& error) {
      throw std::runtime_error(fmt::format("{}, line {}: {}", name, number, error.what()));
    }
  }
  return ending;
}

// Comparing and printing JSON recurse, so a plan may nest no deeper than ours do.
const Json& plan_of(const Json& record) {
  const Json& plan = record.at("plan");
  for (const Json& field : plan) {
    const auto is_nested = [](const Json& part) { return part.is_structured(); };
    if (std::any_of(field.begin(), field.end(), is_nested)) throw std::runtime_error("its plan is damaged");
  }
  return plan;
}

// A run may be extended to more mazes.
void require_same_plan(Json found, const Json& wanted) {
  if (found.at("count") <= wanted.at("count")) found["count"] = wanted.at("count");
  if (found == wanted) return;
  throw std::runtime_error("it is from another run, and cannot be mixed with this one: " +
                           plan_difference(found, wanted));
}

// Returns false for a match that was there already.
bool add_record(const Json& record, Tally& tally) {
  const auto index = value_of<std::size_t>(record.at("case"));
  const auto bot = value_of<std::size_t>(record.at("bot"));
  if (index >= tally.cases() || bot >= record.at("plan").at("bots").size())
    throw std::runtime_error("its match is not in its plan");
  const bool is_new = !tally.verdict(index, bot);
  tally.add(index, bot, read_result(record, tally.score()), printable(record.at("host").get<std::string>()));
  return is_new;
}

std::size_t count_in(const Json& plan) {
  const auto count = value_of<std::size_t>(plan.at("count"));
  if (count > max_cases) throw std::runtime_error("its plan is damaged");
  return count;
}

MergedResults begin_merging(const Json& record, const GameTable& games) {
  const Json& plan = plan_of(record);
  const auto names = record.at("names").get<std::vector<std::string>>();
  if (names.size() != plan.at("bots").size() || names.empty() || names.size() > max_bots)
    throw std::runtime_error("its plan is damaged");
  const std::string game = printable(plan.at("game").get<std::string>());
  const Game* known = plan.contains("exercise") ? nullptr : games.find(game);
  return {plan, game, value_of<std::uint64_t>(plan.at("seed")), names,
          Tally(names, count_in(plan), plan.at("time_limit_s").get<double>(),
                known != nullptr ? known->score : std::nullopt)};
}

// A device, such as /dev/stdout, is only written to.
std::ifstream open_to_resume(const fs::path& path) {
  return fs::is_regular_file(path) ? std::ifstream(path) : std::ifstream();
}

}  // namespace

ResultsFile::ResultsFile(fs::path path) : path_(std::move(path)) {
  std::error_code ignored;  // Opening the file reports what matters.
  fs::create_directories(path_.parent_path(), ignored);
  file_ = Descriptor(checked(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666),
                             "write " + path_.string()));
  if (flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw std::runtime_error(path_.string() + " is in use by another run; give each its own --results file");
  }
}

std::optional<ResultsFile::Series> ResultsFile::series() const {
  std::optional<Series> series;
  std::ifstream file = open_to_resume(path_);
  read_lines(file, path_, [&](const Json& record) {
    const Json& plan = record.at("plan");
    series = {value_of<std::uint64_t>(plan.at("seed")), std::max(count_in(plan), series ? series->count : 0)};
    return true;
  });
  return series;
}

void ResultsFile::resume(const Plan& plan, std::span<const Bot> bots, Shard shard, Tally& tally) {
  Json wanted = plan.identity(bots.front().is_confined);
  Json names;
  Digest digest;
  for (const Bot& bot : bots) {
    wanted["bots"].push_back(bot.refusal
                                 ? fmt::format("{} {}", bot.fingerprint(), name_of(bot.refusal->verdict))
                                 : bot.fingerprint());
    names.push_back(bot.name);
    digest.add(bot.surroundings());
  }
  const std::string surroundings = digest.hex();
  std::size_t resumed = 0;
  std::ifstream file = open_to_resume(path_);
  const Ending ending = read_lines(file, path_, [&](const Json& record) {
    require_same_plan(plan_of(record), wanted);
    // It is no part of the plan, since shards from machines with other compilers can be merged.
    if (optional_field<std::string>(record, "surroundings").value_or(surroundings) != surroundings) {
      throw std::runtime_error(
          "something that a bot uses has changed since: a file under --allow-read, a header, a class path, "
          "or a "
          "program or compiler. Choose a new --results file");
    }
    resumed += add_record(record, tally) ? 1 : 0;
    return true;
  });
  if (resumed > 0)
    spdlog::info("resuming from {} in {}", counted(resumed, "match", "es"), printable(path_.native()));
  if (file.is_open()) fs::resize_file(path_, ending.whole_bytes);
  if (ending.lacks_line_end) write_all(file_.get(), "\n", path_.native());
  line_start_ =
      fmt::format(R"({}"version":{},"plan":{},"names":{},"shard":[{},{}],"surroundings":"{}",)", signature,
                  results_version, json_text(wanted), json_text(names), shard.number, shard.of, surroundings);
}

void ResultsFile::append(const Plan& plan, std::size_t index, std::size_t bot, const Result& result,
                         const std::string& host) {
  // After a partial line, another would make the file damaged in the middle.
  if (write_error_) std::rethrow_exception(write_error_);
  Json record = result;
  record["case"] = index;
  if (plan.folder) record["maze"] = plan.name(index);
  if (plan.settings.game->package) record["folder"] = plan.settings.game->argument();
  record["bot"] = bot;
  record["host"] = host;
  if (result.is_solved()) record["stderr"] = "";
  try {
    write_all(file_.get(), line_start_ + json_text(record).substr(1) + '\n', path_.native());
  } catch (const std::system_error&) {
    write_error_ = std::current_exception();
    throw;
  }
}

void merge_lines(std::optional<MergedResults>& merged, std::istream& lines, const std::string& name,
                 const GameTable& games) {
  read_lines(lines, name, [&](const Json& record) {
    if (!merged) merged = begin_merging(record, games);
    const Json& plan = plan_of(record);
    merged->tally.extend(count_in(plan));
    merged->plan["count"] = merged->tally.cases();
    require_same_plan(plan, merged->plan);
    merged->shard_counts.insert(
        std::clamp<std::size_t>(value_of<std::size_t>(record.at("shard").at(1)), 1, max_cases));
    merged->duplicates += add_record(record, merged->tally) ? 0 : 1;
    merged->exercise_folder = optional_field<std::string>(record, "folder");
    if (const auto file = optional_field<std::string>(record, "maze"))
      merged->maze_files[record.at("case")] = *file;
    return true;
  });
}

MergedResults merge_results(const std::vector<fs::path>& files, const GameTable& games) {
  std::optional<MergedResults> merged;
  std::string names;
  for (const fs::path& path : files) {
    if (fs::is_directory(path))
      throw std::invalid_argument(path.string() + " is a folder; name the results files in it");
    std::ifstream file(path);
    if (!file) throw_errno("read " + path.string());
    merge_lines(merged, file, path, games);
    names += (names.empty() ? "" : ", ") + path.string();
  }
  if (!merged) throw std::runtime_error("there are no results in " + names);
  return std::move(*merged);
}

MatchSettings MergedResults::settings(const Game& its_game) const {
  MatchSettings settings{&its_game};
  settings.limits = {plan.at("time_limit_s").get<double>(), value_of<int>(plan.at("memory_limit_mib"))};
  settings.parameters = its_game.parse_parameter_words(plan.at("options").get<std::vector<std::string>>());
  return settings;
}

void MergedResults::require_same_mazes(const Plan& other) const {
  Json wanted = other.identity(plan.value("confined", true));
  wanted.update({{"bots", plan.at("bots")}, {"count", plan.at("count")}});
  if (wanted != plan)
    throw std::runtime_error("the baseline is from other mazes or limits: " + plan_difference(plan, wanted));
}

std::vector<std::string> MergedResults::missing_shards() const {
  constexpr std::size_t most_named = 1000;
  std::vector<std::string> missing;
  // The finest split names the least work to redo.
  for (Shard shard{1, *shard_counts.rbegin()}; shard.number <= shard.of && missing.size() < most_named;
       ++shard.number) {
    const std::size_t size = shard.size(tally.cases());
    std::size_t absent = 0;
    for (std::size_t position = 0; position < size; ++position)
      absent += tally.is_complete(shard.case_at(position)) ? 0 : 1;
    if (absent == 0) continue;
    missing.push_back(fmt::format("{}/{}", shard.number, shard.of) +
                      (absent < size ? fmt::format(" ({} of its {} cases)", absent, size) : ""));
  }
  return missing;
}

}  // namespace maze

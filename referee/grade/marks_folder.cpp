#include "referee/grade/marks_folder.hpp"

#include <fmt/core.h>

#include "referee/grade/names.hpp"
#include "referee/sweep/plan.hpp"

namespace maze {
namespace {

constexpr const char* marks_format = "maze-marks";
constexpr int marks_version = 1;

Json read_record(const fs::path& file) {
  const std::string text = read_file(file, 64 * mebibyte);
  try {
    Json record = Json::parse(text);
    require_format(record, marks_format, marks_version);
    return record;
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot resume from {}: {}", file.string(), error.what()));
  }
}

void write_record(const fs::path& file, Json record) {
  record.update({{"format", marks_format}, {"version", marks_version}});
  write_file(file, json_text(record) + '\n');
}

}  // namespace

MarksFolder::MarksFolder(const fs::path& path) : path_(fs::absolute(path)), lock_(lock_folder(path)) {
  if (fs::exists(path_ / "run.json")) plan_ = read_record(path_ / "run.json").at("plan");
  for (const char* name : {"grades.csv", "gradebook.csv", "index.html", "feedback", "replays", "records"}) {
    if (!plan_.is_null() || !fs::exists(path_ / name)) continue;
    throw std::runtime_error(
        fmt::format("{} is not from an earlier run, and will not be overwritten; choose another --out",
                    (path / name).string()));
  }
  fs::remove_all(staging());
}

MarksFolder::~MarksFolder() {
  std::error_code ignored;
  fs::remove_all(staging(), ignored);
}

fs::path MarksFolder::feedback_page(const Submission& submission) {
  return "feedback/" + slug_of(submission.id) + ".html";
}
fs::path MarksFolder::replay_file(const Submission& submission) {
  return "replays/" + slug_of(submission.id) + ".json";
}

fs::path MarksFolder::record_of(const Submission& submission) const {
  return path_ / "records" / (slug_of(submission.id) + ".json");
}

std::optional<std::uint64_t> MarksFolder::recorded_seed() const {
  return optional_field<std::uint64_t>(plan_, "seed");
}

void MarksFolder::adopt(const Json& plan) {
  if (plan == plan_) return;
  // An earlier release's marks are on other mazes. They are all made again, from the same seed.
  Json as_if_new = plan_;
  if (plan_.is_object() && plan.contains("series")) as_if_new["series"] = plan["series"];
  if (as_if_new == plan) fs::remove_all(path_ / "records");
  if (fs::exists(path_ / "records")) {
    throw std::runtime_error(fmt::format(
        "{} holds the marks of another run: {}. Repeat that run's options, or choose another --out",
        path_.string(), plan_difference(plan_, plan)));
  }
  write_record(path_ / "run.json", {{"plan", plan_ = plan}});
}

std::optional<Mark> MarksFolder::find(const Submission& submission, const std::string& fingerprint) const {
  // A power cut can leave a new file empty.
  std::error_code missing;
  if (fs::file_size(record_of(submission), missing) == 0 || missing ||
      !fs::exists(path_ / feedback_page(submission))) {
    return std::nullopt;
  }
  const Json record = read_record(record_of(submission));
  return record.at("fingerprint") == fingerprint ? std::optional(record.at("mark").get<Mark>())
                                                 : std::nullopt;
}

std::size_t MarksFolder::marks_kept() const {
  std::error_code none;
  return std::count_if(fs::directory_iterator(path_ / "records", none), {},
                       [](const auto& file) { return file.path().extension() == ".json"; });
}

void MarksFolder::keep(const Submission& submission, const std::string& fingerprint, const Mark& mark) const {
  write_record(record_of(submission), {{"id", submission.id}, {"fingerprint", fingerprint}, {"mark", mark}});
}

}  // namespace maze

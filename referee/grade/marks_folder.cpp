#include "referee/grade/marks_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/grade/download/names.hpp"

namespace maze {
namespace {

constexpr std::array results{"grades.csv",          "gradebook.csv", "index.html", "feedback",
                             "moodle-feedback.zip", "replays",       "records"};
constexpr std::array other_entries{"run.json", "written.log", "overrides.csv", "version-1"};

// A power cut can leave a new file empty.
bool has_content(const fs::path& file) { return is_file(file) && fs::file_size(file) > 0; }

std::vector<fs::path> records_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code none;
  for (const fs::path& file : fs::directory_iterator(folder / "records", none)) {
    if (file.extension() == ".json" && has_content(file)) files.push_back(file);
  }
  return files;
}

fs::path record_file(const std::string& id) { return "records/" + slug_of(id) + ".json"; }

}  // namespace

MarksFolder::MarksFolder(const fs::path& path)
    : path_(fs::absolute(path)), lock_(lock_folder(path)), outputs_(path_, path_ / "written.log") {
  if (fs::exists(path_ / "run.json")) run_ = read_marks_file(path_ / "run.json");
  for (const char* name : results) {
    if (!run_.empty() || !fs::exists(path_ / name)) continue;
    throw std::runtime_error(
        fmt::format("{} is not from an earlier run, and will not be overwritten; choose another --out",
                    (path / name).string()));
  }
  make_private();
}

std::set<std::string> MarksFolder::ids_in(const fs::path& path) {
  std::set<std::string> ids;
  if (!is_file(path / "run.json")) return ids;
  const Json students = read_marks_file(path / "run.json").value("students", Json::object());
  for (const auto& [id, history] : students.items()) ids.insert(id);
  // Version 1, or a run that was interrupted.
  for (const fs::path& file : records_in(path)) {
    if (!ids.contains(file.stem())) ids.insert(read_marks_file(file).at("id").get<std::string>());
  }
  return ids;
}

// A folder that holds other things too, such as a home folder, stays as open as it was.
void MarksFolder::make_private() const {
  bool holds_only_ours = true;
  std::error_code unsupported;  // As on a memory stick.
  const auto close = [&](const fs::path& entry) {
    fs::permissions(entry, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    unsupported);
  };
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    const auto begins_alike = [&](const char* name) {
      return entry.filename().native().starts_with(fs::path(name).stem().native());
    };
    const bool is_ours = std::ranges::any_of(results, begins_alike) ||
                         std::ranges::count(other_entries, entry.filename()) != 0;
    if (is_ours) close(entry);
    holds_only_ours &= is_ours;
  }
  if (holds_only_ours) close(path_);
}

std::map<std::string, Override> MarksFolder::overrides() const {
  const fs::path file = path_ / "overrides.csv";
  if (!fs::exists(file)) return {};
  const std::string bytes = read_file(file, 16 * mebibyte);
  try {
    return parse_overrides(bytes);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot use {}: {}", file.string(), error.what()));
  }
}

std::optional<std::uint64_t> MarksFolder::recorded_seed() const {
  return optional_field<std::uint64_t>(run_.value("plan", Json()), "seed");
}

SchemeOptions MarksFolder::with_recorded(SchemeOptions given) const {
  const SchemeOptions recorded = run_.value("scheme", SchemeOptions());
  if (!given.weights) given.weights = recorded.weights;
  if (!given.late_penalty) given.late_penalty = recorded.late_penalty;
  if (!given.points) given.points = recorded.points;
  return given;
}

void MarksFolder::adopt(const Json& plan) {
  const bool is_version_1 = run_.value("version", marks_version) == 1;
  Json recorded = run_.value("plan", Json::object());
  if (is_version_1 && plan.contains("series")) recorded["series"] = plan["series"];
  if (recorded != plan && !records_in(path_).empty()) {
    throw std::runtime_error(fmt::format(
        "{} holds the marks of another run: {}. Repeat that run's options, or choose another --out",
        path_.string(), plan_difference(recorded, plan)));
  }
  if (is_version_1) set_version_1_aside();
  run_.update({{"version", marks_version}, {"plan", plan}});
  save();
  fs::create_directories(path_ / "records");
  fs::create_directories(path_ / "feedback");
  if (!fs::exists(path_ / "overrides.csv")) write_file(path_ / "overrides.csv", blank_overrides);
  make_private();
}

// Its grades are on another scale, and any of its files may have been edited. Each step can be repeated.
void MarksFolder::set_version_1_aside() {
  const fs::path aside = path_ / "version-1";
  write_file(aside / "run.json", read_file(path_ / "run.json", SIZE_MAX));
  for (const char* name : results) {
    if (fs::exists(path_ / name)) fs::rename(path_ / name, aside / name);
  }
  for (const fs::path& file : records_in(aside)) {
    const Json record = read_marks_file(file);
    const double grade = grade_in_version_1(record);
    History history{.last_grade = grade_text(grade)};
    if (fs::exists(aside / "gradebook.csv")) history.grades_written.push_back(grade);
    run_["students"][record.at("id").get<std::string>()] = history;
  }
}

void MarksFolder::save() const { write_marks_file(path_ / "run.json", run_); }

std::optional<Record> MarksFolder::record_of(const std::string& id) const {
  if (!has_content(path_ / record_file(id))) return std::nullopt;
  return read_marks_file(path_ / record_file(id)).get<Record>();
}

void MarksFolder::keep(const Record& record) const {
  write_marks_file(path_ / record_file(record.graded.submission.id), record);
}

std::vector<Graded> MarksFolder::others_than(std::span<const Graded> present) const {
  std::set<std::string> ids = ids_in(path_);
  for (const Graded& graded : present) ids.erase(graded.submission.id);
  std::vector<Graded> others;
  for (const std::string& id : ids) {
    if (const std::optional<Record> record = record_of(id)) {
      others.push_back(record->graded);
    } else if (has_content(path_ / "version-1" / record_file(id))) {
      others.push_back(
          {{.id = id,
            .name = id,
            .error = "its only mark is on an earlier release's scale, in version-1/; grade its work again"}});
    }
  }
  return others;
}

History MarksFolder::history_of(const std::string& id) const {
  return run_.contains("students") ? run_["students"].value(id, History()) : History();
}

void MarksFolder::remember(std::span<const Graded> all, const Scheme& scheme) {
  run_["scheme"] = scheme.options();
  for (const Graded& graded : all) {
    const std::string& id = graded.submission.id;
    const std::optional<double> grade = graded.listed_grade(scheme);
    run_["students"][id] = History{graded.enrolment, grade ? grade_text(grade) : history_of(id).last_grade,
                                   graded.grades_written};
  }
  save();
}

}  // namespace maze

#include "referee/grade/records.hpp"

#include <fmt/format.h>

namespace maze {
namespace {

constexpr const char* marks_format = "maze-marks";

}  // namespace

Json read_marks_file(const fs::path& file) {
  const std::string text = read_file(file, 1024 * mebibyte);
  try {
    Json content = Json::parse(text);
    require_format(content, marks_format, marks_version);
    return content;
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot resume from {}: {}", file.string(), error.what()));
  }
}

void write_marks_file(const fs::path& file, Json content) {
  content.update({{"format", marks_format}, {"version", marks_version}});
  update_file(file, json_text(content) + '\n');
}

void to_json(Json& json, const Record& record) {
  const Submission& submission = record.graded.submission;
  json = {{"id", submission.id},
          {"name", submission.name},
          {"layout", name_of(submission.layout)},
          {"late", submission.is_late},
          {"notes", submission.notes},
          {"code", submission.code_digest},
          {"section", submission.section},
          {"problem", submission.problem},
          {"error", submission.error},
          {"mark", record.graded.mark},
          {"examples", record.graded.examples},
          {"work", record.work},
          {"surroundings", record.surroundings}};
}

void from_json(const Json& json, Record& record) {
  record.graded.submission = {.id = json.at("id"),
                              .name = json.at("name"),
                              .layout = layout_named(json.at("layout").get<std::string>()),
                              .is_late = json.at("late"),
                              .notes = json.at("notes"),
                              .code_digest = json.at("code"),
                              .section = json.at("section"),
                              .problem = json.at("problem"),
                              .error = json.at("error")};
  record.graded.mark = json.at("mark");
  record.graded.examples = json.at("examples");
  record.work = json.at("work");
  record.surroundings = json.at("surroundings");
}

void to_json(Json& json, const SchemeOptions& options) {
  json = {{"weights", or_null(options.weights)},
          {"late_penalty", or_null(options.late_penalty)},
          {"points", or_null(options.points)}};
}

void from_json(const Json& json, SchemeOptions& options) {
  options = {optional_field<Weights>(json, "weights"), optional_field<double>(json, "late_penalty"),
             optional_field<double>(json, "points")};
}

double grade_in_version_1(const Json& record) {
  double credit = 0;
  for (const Json& match : record.at("mark").at("played")) credit += match.at("credit").get<double>();
  return 100 * credit / record.at("mark").at("mazes").get<double>();
}

}  // namespace maze

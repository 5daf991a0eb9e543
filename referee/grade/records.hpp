// The maze-marks format.
#pragma once

#include "referee/grade/graded.hpp"

namespace maze {

inline constexpr int marks_version = 2;

// One student's mark, with digests of all that it depends on.
struct Record {
  Graded graded;
  std::string work;
  std::string surroundings;
};

// What is known of a student beyond their own work.
struct History {
  Enrolment enrolment{};
  std::string last_grade{};
  std::vector<double> grades_written{};
};

// Throws std::runtime_error, naming the file.
Json read_marks_file(const fs::path& file);
void write_marks_file(const fs::path& file, Json content);

void to_json(Json& json, const Record& record);
void from_json(const Json& json, Record& record);
void to_json(Json& json, const SchemeOptions& options);
void from_json(const Json& json, SchemeOptions& options);

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Enrolment::Member, id, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Enrolment, members, assignment, points, tells_lateness, is_late)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(History, enrolment, last_grade, grades_written)

// The grade in a record of version 1, which was the plain mean of its credits.
double grade_in_version_1(const Json& record);

}  // namespace maze

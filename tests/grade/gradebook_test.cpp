#include "referee/grade/gradebook/entries.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

// It earns 75.
Graded student(const std::string& id, const std::string& name, DownloadLayout layout) {
  return {{id, name, layout}, {2, {{Verdict::solved, 1, 0, ""}, {Verdict::suboptimal, 0.5, 0, ""}}}};
}

Entries::Filled fill(const Gradebook& gradebook, std::vector<Graded>& all) {
  return Entries(gradebook, all).fill(Scheme({.settings = {&game_named("cave")}, .count = 2}, {}));
}

std::string filled(const std::string& text, std::vector<Graded> all, const std::string& column = "",
                   std::optional<double> points = {}) {
  return fill(Gradebook(text, column, points), all).text;
}

const std::vector<Graded> from_canvas{student("11", "doezoe", DownloadLayout::canvas),
                                      student("99", "visitor", DownloadLayout::canvas)};
Graded from_moodle(const std::string& id, const std::string& name) {
  return student(id, name, DownloadLayout::moodle);
}

TEST(Gradebooks, KeepEveryByteButTheGrade) {
  const std::string canvas =
      "Student,ID,Quiz (4),Maze (5),Final Score\n,,,Manual Posting,\n    Points Possible,,5.00,10.00,(read "
      "only)\n"
      "\"Doe, Zo\xEB \"\"Z\"\"\",11,4,@,80\nRoe,12,3,,60\n";
  const std::vector<std::function<std::string(std::string)>> savings{
      [](auto text) { return text; },
      [](auto text) { return replaced(text, "\n", "\r\n"); },
      [](auto text) { return replaced(text, "\n", "\r"); },
      [](auto text) { return replaced(text, ",", "\t"); },
      [](auto text) { return "sep=;\nGrades\n\n" + replaced(replaced(text, ",", ";"), ".", ","); },
      [](auto text) { return replaced(text, ",11,", ", 11.00 ,"); }};
  for (const auto& save : savings)
    EXPECT_EQ(filled(save(replaced(canvas, "@", "")), from_canvas, "maze"),
              save(replaced(canvas, "@", "7.5")));

  std::vector<Graded> all = from_canvas;
  const Gradebook gradebook(canvas, "Maze (5)", 10);
  const Entries entries(gradebook, all);
  EXPECT_THAT(entries.submissions_without_row(), ElementsAre("visitor (99)"));
  EXPECT_THAT(entries.rows_without_submission(), ElementsAre("Roe (12)"));
  EXPECT_EQ(all[0].name(), "Doe, Zoë \"Z\"");

  std::string wide = "\xFF\xFE";
  for (const char c : std::string("Student\tID\tM (1)\nPoints Possible\t\t4\nZ\t11\t\n")) wide += {c, '\0'};
  EXPECT_THAT(filled(wide, from_canvas), HasSubstr("Z\t11\t3\n"));
}

TEST(Gradebooks, OfMoodleGoByIdAndNameOrByGroup) {
  const std::string worksheet =
      "\uFEFFIdentifier,Full name,Status,Group,Grade,Maximum Grade\n"
      "Participant 1,Tom O'Quill,Submitted - 2 days late,Blue,@,\"50,00\"\n"
      "Participant 2,Ida Fenn,Submitted,Red,#,\"50,00\"\nParticipant 3,Uma Rook,Submitted,Red,#,\"50,00\"\n";
  const auto with = [&](const char* tom, const char* red) {
    return replaced(replaced(worksheet, "@", tom), "#", red);
  };
  EXPECT_EQ(filled(with("", ""), {from_moodle("1", "Red")}), with("", "\"37,5\""));

  std::vector<Graded> all{from_moodle("1", "Tom OQuill")};
  EXPECT_EQ(fill(Gradebook(with("", ""), "", {}), all).text, with("\"37,5\"", ""));
  EXPECT_TRUE(all[0].is_late());
  EXPECT_THAT(error_of([&] { filled(with("", ""), {from_moodle("1", "Ida Fenn")}); }),
              HasSubstr("the id 1 is `Ida Fenn` in the download but `Tom O'Quill`"));
  EXPECT_THAT(error_of([&] {
                filled(with("", ""), {from_moodle("9", "Red"), from_moodle("2", "Ida Fenn")});
              }),
              HasSubstr("fits two"));
  EXPECT_THAT(error_of([&] { filled(with("", ""), from_canvas); }), HasSubstr("another site"));
}

TEST(Gradebooks, WithoutIdsMatchOnlyNamesThatAreUnique) {
  const std::string book =
      "First name,Last name,Assignment: Maze (Real),Course total (Real)\nZo\xEB,Doe@\nAl,Roe,-,\nAl,Roe,-,\n";
  const std::vector<Graded> all{from_moodle("1", "Zoe\u0308 Doe"), from_moodle("2", "Al Roe")};
  EXPECT_EQ(filled(replaced(book, "@", ""), all, "", 20), replaced(book, "@", ",15"));
  EXPECT_THAT(error_of([&] { filled(book, all); }), HasSubstr("--points"));
}

TEST(Gradebooks, KeepGradesThatNoRunWrote) {
  const std::string header = "Student,ID,Maze (1)\nPoints Possible,,20\n";
  std::vector<Graded> all;
  for (const char* id : {"1", "2", "3", "4"}) all.push_back(student(id, "s", DownloadLayout::canvas));
  all[1].grades_written = {50};
  all[3].mark.played.clear();
  const Entries::Filled result =
      fill(Gradebook(header + "A,1,10.00\nB,2,10.00\nC,3,EX\nD,4,\n", "", {}), all);
  EXPECT_EQ(result.text, header + "A,1,10.00\nB,2,15\nC,3,EX\nD,4,\n");
  EXPECT_THAT(result.kept, ElementsAre("A (1) keeps 10.00, not 15", "C (3) keeps EX, not 15"));
}

TEST(Gradebooks, ThatLeaveADoubtAreRefused) {
  const auto refusal = [](const std::string& text, const std::string& column,
                          std::optional<double> points = {}) {
    return error_of([&] { filled(text, from_canvas, column, points); });
  };
  const std::string two = "Student,ID,A (1),B (2)\nPoints Possible,,\"1,000\",8\nZ,11,EX,\n";
  EXPECT_THAT(refusal(two, ""), HasSubstr("--column. Its assignments: `A (1)`, `B (2)`"));
  EXPECT_THAT(refusal(two, "A"), HasSubstr("line 2: the points possible, `1,000`"));
  EXPECT_THAT(refusal(two, "B", 10), HasSubstr("out of 8, but --points says 10"));
  EXPECT_THAT(refusal(two + "Y,1.2E+11,,", "B"), HasSubstr("line 4: a spreadsheet has rounded"));
  EXPECT_THAT(refusal(two + "\"Y", "B"), HasSubstr("line 4: a quote"));
  EXPECT_THAT(refusal("PK\3\4", ""), HasSubstr("save it as CSV"));
}

TEST(Overrides, AreReadAsSpreadsheetsSaveThem) {
  const Override ann =
      parse_overrides("\uFEFFID;Main;Grade;Note\r\nann;a.py;72,5;\"seen; fine\"\r\nbob;;;\r\n").at("ann");
  EXPECT_EQ(std::tie(ann.main_file, ann.grade, ann.note), std::tuple("a.py", 72.5, "seen; fine"));
  const auto refusal = [](const std::string& rows) {
    return error_of([&] { parse_overrides(std::string(blank_overrides) + rows); });
  };
  EXPECT_THAT(refusal("ann,,15/20,"), HasSubstr("line 2: the grade `15/20`"));
  EXPECT_THAT(refusal("ann,,72,5,seen"), HasSubstr("more cells"));
  EXPECT_THAT(refusal("ann,,1,\nann,,2,"), HasSubstr("line 3: `ann` has a row already"));
  EXPECT_THAT(error_of([] { parse_overrides("id,main,points\n"); }), HasSubstr("the column `points`"));
}

}  // namespace
}  // namespace maze::test

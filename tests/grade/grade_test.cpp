#include "referee/grade/gradebook.hpp"
#include "referee/grade/names.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(HandIns, AreKnownByTheirNames) {
  const auto read = [](const std::string& entry, bool is_folder = false) {
    const HandIn hand_in = read_hand_in(entry, is_folder);
    return hand_in.id + '|' + hand_in.name + '|' + hand_in.file + (hand_in.is_late ? "|late" : "");
  };
  EXPECT_EQ(read("doejo_LATE_12_345_my_robot-2.py"), "12|doejo|my_robot.py|late");
  EXPECT_EQ(read("de_la_cruz_12_345_6_7_a.cpp"), "12|de_la_cruz|6_7_a.cpp");
  EXPECT_EQ(read("doejo_12_text.html"), "12|doejo|text.html");
  EXPECT_EQ(read("Zoë A_B_77_assignsubmission_file_", true), "77|Zoë A_B|");
  EXPECT_EQ(read("Jo Doe_77_assignsubmission_file", true), "77|Jo Doe|");
  EXPECT_EQ(read("Jo Doe_77_assignsubmission_file_a_1_2_b.py"), "77|Jo Doe|a_1_2_b.py");
  EXPECT_EQ(read("team.7.tar.gz"), "team.7|team.7|team.7.tar.gz");
  EXPECT_NE(slug_of("a b"), slug_of("a/b"));
}

std::vector<Graded> small_class() {
  const Mark three_quarters{2, {{Verdict::solved, 1, 0, ""}, {Verdict::suboptimal, 0.5, 0, ""}}};
  return {{{"11", "Zoë Doe"}, three_quarters}, {{"99", "Visitor"}, three_quarters}};
}

std::string filled(const std::string& text, const std::string& column = "") {
  return Gradebook(text, column).fill(small_class()).text;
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
    EXPECT_EQ(filled(save(replaced(canvas, "@", ""))), save(replaced(canvas, "@", "7.5")));

  const Gradebook::Filled result = Gradebook(canvas, "maze").fill(small_class());
  EXPECT_THAT(result.without_row, ElementsAre("Visitor (99)"));
  EXPECT_THAT(result.without_submission, ElementsAre("Roe (12)"));
}

TEST(Gradebooks, OfMoodleAreFilledToo) {
  const std::string worksheet =
      "\uFEFFIdentifier,\"Full name\",Grade,\"Maximum Grade\"\n\"Participant 11\",Z,";
  EXPECT_EQ(filled(worksheet + ",\"50,00\"\n"), worksheet + "\"37,5\",\"50,00\"\n");
  EXPECT_EQ(filled("First name,Last name,Assignment: Maze (Real)\nZoë,Doe"),
            "First name,Last name,Assignment: Maze (Real)\nZoë,Doe,75");
  std::string wide = "\xFF\xFE";
  for (const char c : std::string("Student\tID\tM (1)\nPoints Possible\t\t4\nZ\t11\t\n")) wide += {c, '\0'};
  EXPECT_THAT(filled(wide), HasSubstr("Z\t11\t3\n"));
}

TEST(Gradebooks, MatchNamesInExcelsEncodingAndListEarlierMarks) {
  std::vector<Graded> all = small_class();
  all[1].mark.played.clear();
  const std::string header = "First name,Last name,Assignment: Maze (Real)\n";
  all[1].submission.name = "Al Roe";
  const Gradebook::Filled result = Gradebook(header + "Zo\xEB,Doe,9\nAl,Roe,18\n", "").fill(all);
  EXPECT_EQ(result.text, header + "Zo\xEB,Doe,75\nAl,Roe,18\n");
  EXPECT_THAT(result.earlier_marks, ElementsAre("Zoë Doe: 9 now 75", "Al Roe: 18 kept"));
}

TEST(Gradebooks, ThatLeaveADoubtAreRefused) {
  const std::string two = "Student,ID,A (1),B (2)\nPoints Possible,,\"1,000\",8\nZ,11,,\n";
  EXPECT_THAT(error_of([&] { filled(two); }), HasSubstr("--column. Its assignments: `A (1)`, `B (2)`"));
  EXPECT_THAT(error_of([&] { filled(two, "A"); }), HasSubstr("line 2: the points possible, `1,000`"));
  EXPECT_THAT(error_of([&] { filled(two + "Y,1.2E+11,,", "B"); }),
              HasSubstr("line 4: a spreadsheet has rounded"));
  EXPECT_THAT(error_of([&] { filled(two + "\"Y", "B"); }), HasSubstr("line 4: a quote"));
  EXPECT_THAT(error_of([] { filled("PK\3\4"); }), HasSubstr("save it as CSV"));
}

class Grade : public InFolder {
 protected:
  Json grade(Words options = {}) const {
    options.insert(options.begin(),
                   {"grade", "cave", source_, "--out", "marks", "--count", "8", "--time-limit", "0.5"});
    return referee_json(options);
  }

  std::string row_of(const std::string& id) const {
    const Words rows = lines_of(get("marks/grades.csv"));
    const auto row =
        std::ranges::find_if(rows, [&](const std::string& line) { return line.starts_with(id + ','); });
    return row == rows.end() ? "no row" : *row;
  }

  std::string source_ = "class";
};

TEST_F(Grade, EveryoneInADownloadGetsAnExplainedRow) {
  python_bot("cave()", "good.py");
  put("pack.py", R"(
import io, zipfile
def pack(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items(): archive.writestr(name, text)
    return data.getvalue()
good, link = open("good.py").read(), zipfile.ZipInfo("robot.py")
link.external_attr = 0o120777 << 16
files = {
    "zoë_LATE_1_10_robot.py": "old", "zoë_LATE_1_11_robot-1.py": "import helper", "zoë_LATE_1_12_helper-1.py": good,
    "nested_2_20_work.zip": pack({"src/robot.py": good, "../../../escaped.py": "", "__MACOSX/._robot.py": "x"}),
    "=sum_3_30_essay.pdf": "%PDF", "twice_4_40_a.py": "", "twice_4_41_b.py": "", "Em Pty_5_assignsubmission_file/": "",
    "huge_6_60_big.zip": pack({"robot.py": good, "zeros": bytes(70 << 20)}), "torn_7_70_work.zip": "PK",
    "linked_8_80_work.zip": pack({link: "../good.py"}), "hangs_9_90_robot.py": "while True: pass",
    "copy_10_100_mine.py": good.replace("\n", "\r\n"), ".DS_Store": ""}
open("class.zip", "wb").write(pack({"submissions/" + name: text for name, text in files.items()})))");
  shell("python3 pack.py");
  source_ = "class.zip";
  EXPECT_EQ(grade({"--dry-run"})["submissions"].size(), 10);
  EXPECT_FALSE(fs::exists(here() / "marks"));
  grade();
  EXPECT_THAT(row_of("1"), AllOf(HasSubstr("1,zoë,100,8,8,solved"), HasSubstr(",yes,an earlier upload")));
  EXPECT_THAT(row_of("2"), AllOf(HasSubstr("nested,100,"), HasSubstr("path is unsafe")));
  EXPECT_THAT(row_of("3"), AllOf(HasSubstr("3,'=sum,0,"), HasSubstr("only `essay.pdf`")));
  EXPECT_THAT(row_of("4"), HasSubstr("more than one main"));
  EXPECT_THAT(row_of("5"), HasSubstr("it is empty"));
  EXPECT_THAT(row_of("6"), HasSubstr("over the limit"));
  EXPECT_THAT(row_of("7"), HasSubstr("cannot be unpacked"));
  EXPECT_THAT(row_of("8"), HasSubstr("is a link"));
  EXPECT_THAT(row_of("9"), HasSubstr("stopped after 5 timeouts"));
  EXPECT_THAT(get("marks/index.html"),
              HasSubstr("Group 1:</b> <a href=\"feedback/10.html\">copy</a>, <a href=\"feedback/2.html\">"));
  EXPECT_EQ(shell("find .. -name escaped.py").out, "");
}

TEST_F(Grade, FoldersAroundTheWorkAreNoStudentsAndLookalikesAreNotMerged) {
  const auto ids_for = [&](const Words& files) {
    fs::remove_all(here() / "class");
    for (const std::string& file : files) put("class" / fs::path(file), "");
    std::string ids;
    const Json listed = grade({"--dry-run"});
    for (const Json& submission : listed["submissions"]) ids += submission["id"].get<std::string>() + ' ';
    return ids;
  };
  EXPECT_EQ(ids_for({"all/ann/main.py", "all/bob/robot.py"}), "ann bob ");
  EXPECT_EQ(ids_for({"ann/robot.py", "ann/util.py"}), "ann ");
  EXPECT_EQ(ids_for({"ann/src/a.c", "ann/include/a.h"}), "ann ");
  EXPECT_EQ(ids_for({"monday/ann_1_5_a.py", "friday/bob_2_6_a.py"}), "1 2 ");
  EXPECT_EQ(ids_for({"ann_2026_10_a.py", "bob_2026_11_a.py"}), "ann_2026_10_a bob_2026_11_a ");
}

TEST_F(Grade, ARerunJudgesOnlyWhatChangedOnTheSameMazes) {
  python_bot("cave()", "class/ann.py");
  python_bot("open('" + (here() / "class/ann.py").string() + "'); cave()", "class/bob/robot.py");
  const Json first = grade();
  EXPECT_THAT(row_of("bob"), HasSubstr("bob,0,0,8,crash"));
  EXPECT_THAT(get("marks/feedback/bob.html"),
              AllOf(HasSubstr("maze-referee match cave robot.py --maze maze.txt"),
                    Not(HasSubstr(first["seed"].dump())), Not(HasSubstr(".unpacked"))));
  const std::string grades = get("marks/grades.csv");
  EXPECT_EQ(grade()["judged"], 0);
  EXPECT_EQ(get("marks/grades.csv"), grades);

  python_bot("cave()", "class/bob/robot.py");
  const Json again = grade();
  EXPECT_EQ(again["judged"], 1);
  EXPECT_EQ(again["seed"], first["seed"]);
  EXPECT_THAT(row_of("bob"), HasSubstr("bob,100,"));
  expect_refusal({"grade", "cave", "class", "--out", "marks", "--count", "8"}, "time_limit_s is 0.5");
}

TEST_F(Grade, AChangedHelperIsJudgedAgain) {
  python_bot("assert open('" + put("helper.txt", "ok") + "').read() == 'ok'; cave()", "class/ann.py");
  EXPECT_EQ(grade({"--allow-read", "helper.txt"})["submissions"][0]["grade"], 100);
  put("helper.txt", "no");
  EXPECT_EQ(grade({"--allow-read", "helper.txt"})["submissions"][0]["grade"], 0);
}

TEST_F(Grade, OurOwnFailureLeavesThatStudentUngradedAndSparesOtherFiles) {
  put("class/ann.java", "class A {}");
  python_bot("cave()", "class/bob.py");
  const Ended ended = shell("mkdir bin; ln -s /usr/bin/python3 bin; PATH=$PWD/bin:" MAZE_BIN
                            " maze-referee grade cave class --out marks --count 2");
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.err, HasSubstr("ann has no grade"));
  EXPECT_THAT(row_of("ann"), HasSubstr("ann,ann,,"));
  EXPECT_THAT(row_of("bob"), HasSubstr("bob,bob,100,"));
  put("mine/grades.csv", "by hand");
  expect_refusal({"grade", "cave", "class", "--out", "mine"}, "will not be overwritten");
  expect_refusal({"grade", "cave", put("cut.zip", "PK\3\4"), "--out", "other"}, "cut.zip");
}

TEST_F(Grade, GradescopeGetsAScoreAndATestForEachMaze) {
  python_bot("cave(lambda rows: shortest(rows) if len(shortest(rows)) != 50 else [])", "submission/robot.py");
  referee(
      {"grade", "cave", "submission", "--gradescope", "results/results.json", "--count", "6", "--seed", "1"});
  const Json results = Json::parse(get("results/results.json"));
  EXPECT_EQ(results["score"], 83.33);
  EXPECT_EQ(results["tests"].size(), 6);
  referee(
      {"grade", "cave", "submission/robot.py", "--gradescope", "alone.json", "--count", "6", "--seed", "1"});
  EXPECT_EQ(Json::parse(get("alone.json")), results);
  EXPECT_EQ(results["tests"][0]["score"], 0);
}

}  // namespace
}  // namespace maze::test

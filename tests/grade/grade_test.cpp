#include "tests/support/support.hpp"

namespace maze::test {
namespace {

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
    "zoë_LATE_1_10_robot.py": "old", "zoë_LATE_1_11_robot.py": "import helper", "zoë_LATE_1_12_helper-1.py": good,
    "nested_2_20_work.zip": pack({"src/robot.py": good, "../../../escaped.py": "", "__MACOSX/._robot.py": "x"}),
    "=sum_3_30_essay.pdf": "%PDF", "twice_4_40_main.py": "pass", "twice_4_41_test.py": good + "#", "nb_5_50_a.ipynb": "{}",
    "huge_6_60_big.zip": pack({"robot.py": good, "zeros": bytes(70 << 20)}), "torn_7_70_work.zip": "PK",
    "linked_8_80_work.zip": pack({link: "../good.py"}), "hangs_9_90_robot.py": "while True: pass",
    "copy_10_100_mine.py": good.replace("\n", "\r\n"), ".DS_Store": ""}
open("class.zip", "wb").write(pack({"submissions/" + name: text for name, text in files.items()})))");
  shell("python3 pack.py");
  source_ = "class.zip";
  EXPECT_EQ(grade({"--dry-run"})["submissions"].size(), 10);
  EXPECT_FALSE(fs::exists(here() / "marks"));
  grade();
  EXPECT_THAT(row_of("1"),
              AllOf(HasSubstr("1,zoë,100,8,8,solved"), HasSubstr("an earlier upload"), HasSubstr(",yes,")));
  EXPECT_THAT(row_of("2"), AllOf(HasSubstr("nested,100,"), HasSubstr("path is unsafe")));
  EXPECT_THAT(row_of("3"), AllOf(HasSubstr("3,'=sum,0,"), HasSubstr("only `essay.pdf`")));
  EXPECT_THAT(row_of("4"), AllOf(HasSubstr("twice,100,"), HasSubstr("graded `test.py`, the best of 2")));
  EXPECT_THAT(row_of("5"), HasSubstr("export it"));
  EXPECT_THAT(row_of("6"), HasSubstr("over the limit"));
  EXPECT_THAT(row_of("7"), HasSubstr("cannot be unpacked"));
  EXPECT_THAT(row_of("8"), HasSubstr("is a link"));
  EXPECT_THAT(row_of("9"), HasSubstr("stopped after 5 timeouts"));
  EXPECT_THAT(get("marks/index.html"),
              HasSubstr("Group 1:</b> <a href=\"feedback/10.html\">copy</a>, <a href=\"feedback/2.html\">"));
  EXPECT_EQ(shell("find .. -name escaped.py").out, "");
}

TEST_F(Grade, ARerunJudgesOnlyWhatChangedOnTheSameMazes) {
  python_bot("cave()", "class/ann.py");
  python_bot("open('" + (here() / "class/ann.py").string() + "'); cave()", "class/bob/robot.py");
  const Json first = grade();
  EXPECT_THAT(row_of("bob"), HasSubstr("bob,0,0,8,crash"));
  EXPECT_THAT(get("marks/feedback/bob.html"),
              AllOf(HasSubstr("maze-referee match cave robot.py --maze maze.txt"),
                    Not(HasSubstr(first["seed"].dump())), Not(HasSubstr(scratch_prefix)),
                    Not(HasSubstr(here().parent_path()))));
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

TEST_F(Grade, TheInstructorsWordAndEditsStand) {
  python_bot("cave()", "class/ann/robot.py");
  put("class/ann/other.py", "print('up')");
  put("class/bob/essay.pdf", "");
  grade();
  EXPECT_EQ(fs::status(here() / "marks").permissions(), fs::perms::owner_all);
  const std::string overrides = get("marks/overrides.csv") + "ann,other.py,,\nbob,,75,shown in person\n";
  put("marks/overrides.csv", overrides);
  put("marks/feedback/bob.html", "my own words");
  EXPECT_THAT(grade({"--points", "20"})["changed"], ElementsAre("ann: 100 is now 0", "bob: 0 is now 75"));
  EXPECT_EQ(get("marks/overrides.csv"), overrides);
  EXPECT_EQ(get("marks/feedback/bob.html"), "my own words");
  EXPECT_THAT(get("marks/feedback/bob.new.html"),
              AllOf(HasSubstr(">15</b> out of 20"), HasSubstr("shown in person")));
  EXPECT_THAT(get("marks/feedback/ann.html"),
              HasSubstr("match cave . --maze maze.txt --time-limit 0.5 --main other.py"));
  put("marks/overrides.csv", overrides + "cy,,1,\n");
  expect_refusal({"grade", "cave", "class", "--out", "marks", "--count", "8", "--time-limit", "0.5"},
                 "names `cy`");
}

TEST_F(Grade, OneStudentAgainLeavesTheOthersAndTheScheme) {
  python_bot("cave()", "class/ann_LATE_1_9001_robot.py");
  put("class/bob_2_9002_robot.py", "print('up')");
  grade({"--late-penalty", "10%"});
  const std::string row = row_of("1");
  EXPECT_THAT(row, HasSubstr("1,ann,90,"));
  python_bot("cave()", "redo/bob_2_9003_robot.py");
  source_ = "redo";
  grade();
  EXPECT_EQ(row_of("1"), row);
  EXPECT_THAT(row_of("2"), HasSubstr("2,bob,100,"));
  put("plain/ann.py", "");
  expect_refusal({"grade", "cave", "plain", "--out", "other", "--late-penalty", "5"}, "who was late");
  expect_refusal({"grade", "cave", "plain", "--out", "other", "--weights", "big=1"},
                 "The defaults are hard=");
}

TEST_F(Grade, AFolderOfVersion1IsJudgedAgainOnItsSeed) {
  fs::copy(source_path("tests/data/formats/marks-v1"), here() / "marks", fs::copy_options::recursive);
  const std::string old_grades = get("marks/grades.csv");
  python_bot("cave()", "class/ann.py");
  const Json json = grade();
  EXPECT_EQ(json["seed"], 5);
  EXPECT_THAT(json["changed"], ElementsAre(HasSubstr("is now 100"), "bob: 0 is now blank"));
  EXPECT_THAT(row_of("bob"), HasSubstr("an earlier release's scale"));
  EXPECT_EQ(get("marks/version-1/grades.csv"), old_grades);
  EXPECT_EQ(grade()["judged"], 0);
}

TEST_F(Grade, ReasonsKeepTheirCauseAndLikeFailuresAreGrouped) {
  python_bot("print('Your cave?'); cave()", "class/ann.py");
  python_bot("print('Your cave?')", "class/bob.py");
  put("class/cy.c", "int walk(void); int main(void) { return walk(); }");
  python_bot("cave(lambda rows: shortest(rows) if len(shortest(rows)) != 50 else [])", "class/di.py");
  grade({"--seed", "1"});
  EXPECT_THAT(row_of("cy"), HasSubstr("undefined reference to"));
  EXPECT_THAT(row_of("di"), HasSubstr(",7,8,unfinished,"));
  EXPECT_THAT(get("marks/index.html"), testing::ContainsRegex("2 submissions: [^<]*Your cave"));
}

TEST_F(Grade, MoodleGetsFeedbackUnderTheNamesThatItGave) {
  python_bot("cave()", "class/Rød team_7_assignsubmission_file/robot.py");
  grade({"--gradebook", put("sheet.csv",
                            "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 7,Al Roe,Blue,,10\n"
                            "Participant 8,Zoë Doe,Rød team,,10\nParticipant 9,Bo Li,Rød team,,10\n")});
  shell("python3 -m zipfile -e marks/moodle-feedback.zip sent");
  EXPECT_THAT(get("sent/Rød team_7_assignsubmission_file_/feedback.html"), HasSubstr(">10</b> out of 10"));
}

TEST_F(Grade, NamesakesInSectionsThatAreGradedApartStayApart) {
  python_bot("cave()", "class/Section 1/ann.py");
  put("later/Section 2/ann.py", "");
  grade();
  source_ = "later";
  grade();
  EXPECT_EQ(grade()["submissions"].size(), 2);
  EXPECT_THAT(row_of("ann"), HasSubstr(",100,"));
}

}  // namespace
}  // namespace maze::test

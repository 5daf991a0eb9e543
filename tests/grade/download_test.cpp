#include "referee/grade/download/collect.hpp"
#include "referee/grade/download/names.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

std::string read(DownloadLayout site, const std::string& entry, bool is_folder = false) {
  const std::optional<HandIn> hand_in = read_site_name(site, entry, is_folder);
  return hand_in ? hand_in->id + '|' + hand_in->name + '|' + hand_in->file + (hand_in->is_late ? "|late" : "")
                 : "none";
}

TEST(SiteNames, OfCanvas) {
  const auto canvas = [](const std::string& entry) { return read(DownloadLayout::canvas, entry); };
  EXPECT_EQ(canvas("doejo_LATE_12_345_my_robot.py"), "12|doejo|my_robot.py|late");
  EXPECT_EQ(canvas("de_la_cruz_12_345_6_7_a.cpp"), "12|de_la_cruz|6_7_a.cpp");
  EXPECT_EQ(canvas("doejo_412_9345_2027_a.cpp"), "412|doejo|2027_a.cpp");
  EXPECT_EQ(canvas("doejo_12_text.html"), "12|doejo|text.html");
  EXPECT_EQ(canvas("LATE_anon_202_9003_main.py"), "202|anon|main.py|late");
  EXPECT_EQ(canvas("team_1_102_9003_main.py"), "102|team_1|main.py");
  EXPECT_EQ(canvas("team_1_LATE_102_9003_main.py"), "102|team_1|main.py|late");
  EXPECT_EQ(canvas("a_1_2_helper-0a1b2c3d-1111-4222-8333-abcdefabcdef.py"), "1|a|helper.py");
  EXPECT_EQ(canvas("Screenshot_2027_01_02.png"), "none");
}

TEST(SiteNames, OfMoodle) {
  EXPECT_EQ(read(DownloadLayout::moodle, "Zoë A_B_77_assignsubmission_file_", true), "77|Zoë A_B|");
  EXPECT_EQ(read(DownloadLayout::moodle, "Jo Doe_77_assignsubmission_file", true), "77|Jo Doe|");
  EXPECT_EQ(read(DownloadLayout::moodle, "Jo Doe_77_assignsubmission_file_a_1_2_b.py"),
            "77|Jo Doe|a_1_2_b.py");
  EXPECT_NE(slug_of("a b"), slug_of("a/b"));
}

class Downloads : public InFolder {
 protected:
  using Files = std::map<std::string, std::string>;

  // The layout and each id with its files, which must be the same for the folder and its zip.
  std::string sorted(const Files& files, Download download = {}) {
    const fs::path place = std::to_string(++count_);
    for (const auto& [name, text] : files) put(place / "class" / name, text);
    shell("cd " + place.string() +
          "; python3 -c 'import shutil; shutil.make_archive(\"class\", \"zip\", \"class\")'");
    const auto describe = [&](const std::string& name) {
      download.path = here() / place / name;
      try {
        return describe_all(collect(download, here() / place / ("unpacked-" + name)));
      } catch (const std::runtime_error& error) {
        return std::string(error.what());
      }
    };
    std::string from_folder = describe("class");
    EXPECT_EQ(describe("class.zip"), from_folder);
    return from_folder;
  }

  std::string sorted_names(const Words& names, const Download& download = {}) {
    Files files;
    for (const std::string& name : names) files[name] = "pass";
    return sorted(files, download);
  }

 private:
  static std::string describe_all(const std::vector<Submission>& all) {
    std::string text(name_of(all.front().layout));
    for (const Submission& submission : all) {
      text += "; " + submission.id + ':';
      for (const auto& [path, digest] : submission.digests) text += ' ' + path.string();
    }
    return text;
  }

  int count_ = 0;
};

TEST_F(Downloads, HaveOneLayout) {
  EXPECT_EQ(sorted_names({"all/ann/main.py", "all/bob/robot.py"}), "folders; ann: main.py; bob: robot.py");
  EXPECT_EQ(sorted_names({"hw1/ann.py", "hw1/bob.c", "hw1/README.md"}), "files; ann: ann.py; bob: bob.c");
  EXPECT_EQ(sorted_names({"monday/ann_1_5_a.py", "friday/bob_2_6_a.py"}), "canvas; 1: a.py; 2: a.py");
  EXPECT_EQ(sorted_names({". Doe_4_assignsubmission_file/a.py", "._. Doe_4_assignsubmission_file"}),
            "moodle; 4: a.py");
}

TEST_F(Downloads, NeverMergeOrSplitStudents) {
  EXPECT_EQ(sorted_names({"ann/lab_3_1_a.py", "bob/lab_3_1_a.py"}),
            "folders; ann: lab_3_1_a.py; bob: lab_3_1_a.py");
  EXPECT_EQ(sorted_names({"ann/a.py", "ann/shot_2027_10_12.png", "bob/a.py"}),
            "folders; ann: a.py shot_2027_10_12.png; bob: a.py");
  EXPECT_EQ(sorted_names({"ann_2026_10_a.py", "bob_2026_11_a.py"}),
            "files; ann_2026_10_a: ann_2026_10_a.py; bob_2026_11_a: bob_2026_11_a.py");
  EXPECT_EQ(sorted_names({"Section 1/ann/a.py", "Section 1/bob.py", "sec2/ann/a.py"}),
            "sections; Section 1/ann: a.py; bob: bob.py; sec2/ann: a.py");
  EXPECT_EQ(sorted_names({"ann/a.py"}, {.path = "", .known_ids = {"ann"}}), "folders; ann: a.py");
}

TEST_F(Downloads, StopAtADoubtWithTheChoices) {
  EXPECT_THAT(sorted_names({"ann/src/a.c", "ann/include/a.h"}), HasSubstr("--layout single"));
  EXPECT_THAT(sorted({{"a.py", "import b"}, {"b.py", ""}}),
              HasSubstr("`b.py` looks like a part of one program"));
  EXPECT_THAT(sorted_names({"lab_3_1_ann.py", "lab_3_2_bob.py"}), HasSubstr("--layout files"));
  EXPECT_THAT(sorted_names({"ann_1_9001_a.py", "bob.py"}), HasSubstr("--layout canvas"));
  EXPECT_THAT(sorted_names({"ann/cave.py", "ann/treasure.py"}), HasSubstr("--layout single"));
  EXPECT_THAT(sorted_names({"am/ann.py", "am/bob.py", "am/cy.py", "pm/ed.py"}),
              HasSubstr("--layout sections"));
  const Words groups{"A/ann/a.py", "A/bob/a.py", "B/cy/a.py"};
  EXPECT_THAT(sorted_names(groups), HasSubstr("--layout sections"));
  EXPECT_EQ(sorted_names(groups, {.path = "", .layout = DownloadLayout::sections}),
            "sections; ann: a.py; bob: a.py; cy: a.py");
  EXPECT_EQ(sorted_names({"main.py", "b.py"}, {.path = "", .layout = DownloadLayout::single}),
            "single; class: b.py main.py");
  EXPECT_THAT(sorted_names({"Al_1_assignsubmission_file/a.py", "Bo_1_assignsubmission_file/a.py"}),
              HasSubstr("both have the id 1"));
}

TEST_F(Downloads, FromCanvasLoseOnlyItsOwnSuffixes) {
  EXPECT_EQ(sorted({{"a_1_9001_main-1.py", "import helper"},
                    {"a_1_9002_helper-2.py", ""},
                    {"b_2_9003_part-1.py", ""},
                    {"b_2_9004_part-2.py", ""},
                    {"c_3_9005_main.c", "#include \"lab-3.h\""},
                    {"c_3_9006_lab-3.h", ""}}),
            "canvas; 1: helper.py main.py; 2: part-1.py part-2.py; 3: lab-3.h main.c");
}

TEST_F(Downloads, FromBlackboardAndBrightspaceKeepTheLatest) {
  EXPECT_EQ(sorted({{"Lab_1_i_fenn_attempt_2027-01-01-09-00-00_old.py", ""},
                    {"Lab_1_i_fenn_attempt_2027-01-02-09-00-00_new.py", ""},
                    {"Lab_1_i_fenn_attempt_2027-01-02-09-00-00.txt",
                     "Name: Ida Fenn (i_fenn)\r\nAssignment: Lab_1"},
                    {"Lab_1_t_q_attempt_2027-01-01-09-00-00_a.py", ""}}),
            "blackboard; i_fenn: new.py; t_q: a.py");
  EXPECT_EQ(sorted({{"11-5 - Ida Fenn - Dec 31, 2026 1159 PM/a.py", "old"},
                    {"11-5 - Ida Fenn - Dec 31, 2026 1159 PM/b.py", ""},
                    {"11-5 - Ida Fenn - Jan 1, 2027 1201 AM/a.py", "new"},
                    {"12-5 - Al Roe-Li - Jan 1, 2027 901 AM - a - b.py", ""},
                    {"index.html", ""}}),
            "brightspace; 11: a.py b.py; 12: a - b.py");
  EXPECT_EQ(shell("cat 2/unpacked-class/*/a.py").out, "new");
}

}  // namespace
}  // namespace maze::test

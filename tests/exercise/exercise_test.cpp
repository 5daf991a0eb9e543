#include "tests/support/support.hpp"

namespace maze::test {
namespace {

const std::string summer = "import sys\nprint(sum(map(int, sys.stdin)))\n";
const std::string capped_summer = "import sys\nprint(min(50, sum(map(int, sys.stdin))))\n";

// Its exercise is to add up a number a line.
class Exercises : public InFolder {
 protected:
  Exercises() {
    put("sums/data/sample/1.in", "1\n2\n");
    put("sums/data/sample/1.ans", "3\n");
    put("sums/data/secret/1.in", "700\n77\n");
    put("sums/data/secret/1.ans", "777\n");
  }

  void add_generator() const {
    put("sums/submissions/accepted/model.py", summer);
    put("sums/generators/generate.sh", "for n in 1 2 3 4 5 6 7 8; do echo $(($1 % 10 + 20)); done\n");
  }

  Json match(const std::string& code, Words options = {}) const {
    put("bot.py", code);
    options.insert(options.begin(), {"match", "sums", "bot.py", "--replay", "r.json"});
    Json result = referee_json(options);
    const Json replayed = referee_json({"replay", "r.json"});
    EXPECT_EQ(replayed["agrees"], true);
    EXPECT_EQ(replayed["verdict"], result["verdict"]);
    return result;
  }

  std::map<std::string, double> grades(Words options = {}) const {
    options.insert(options.begin(), {"grade", "sums", "class", "--out", "marks"});
    std::map<std::string, double> by_id;
    const Json report = referee_json(options);
    for (const Json& row : report["submissions"]) by_id[row["id"]] = row["grade"];
    return by_id;
  }
};

TEST_F(Exercises, FilesAreReadHoweverTheyWereSaved) {
  put("sums/data/sample/1.in", "\uFEFF1\r\n2");
  put("sums/data/sample/1.ans", std::string("\xFF\xFE"
                                            "3\0\r\0\n\0",
                                            8));
  put("sums/data/sample/._2.in", "junk");
  put("sums/problem.yaml", "\uFEFFvalidator_flags: space_change_sensitive\r\n");
  EXPECT_EQ(match("import sys\nassert sys.stdin.buffer.read() == b'1\\n2\\n'\nprint(3)")["verdict"],
            "solved");
  put("sums/data/sample/1.ans", "3");
  for (const char* code : {"print(3)", "print(3, end='')"})
    EXPECT_EQ(match(code)["verdict"], "solved") << code;
}

TEST_F(Exercises, ACrashComesBeforeAWrongAnswerAndALongLineIsAllowed) {
  EXPECT_THAT(match("print(4)")["message"].get<std::string>(),
              HasSubstr("expected:     `3`\ngot:          `4`"));
  EXPECT_EQ(match("print(4, flush=True); import time; time.sleep(0.05); exit(1)")["verdict"], "crash");
  EXPECT_EQ(match("print(' ' * 3000000 + '3')")["verdict"], "solved");
}

TEST_F(Exercises, ThePackagesLimitsAreTheDefaults) {
  put("sums/problem.yaml", "limits:\n  time_limit: 0.2\n  output: 1\n");
  const std::string slow = "import time; time.sleep(0.4); print(3)";
  EXPECT_EQ(match(slow)["verdict"], "timeout");
  const Json patient = match(slow, {"--time-limit", "10"});
  EXPECT_EQ(patient["verdict"], "solved");
  EXPECT_THAT(patient["repeat"].get<std::string>(), HasSubstr("--time-limit 10"));
  EXPECT_EQ(match("print(' ' * 2000000 + '3')")["verdict"], "output-limit");
}

TEST_F(Exercises, FlagsAreInheritedAndNearMissesEarnOnlyOnRequest) {
  put("sums/data/sample/1.ans", "The total is 3\n");
  EXPECT_EQ(match("print('the total is 3')")["verdict"], "solved");
  put("sums/data/testdata.yaml", "output_validator_flags: case_sensitive\n");
  EXPECT_EQ(match("print('the total is 3')")["credit"], 0);
  put("sums/referee.yaml", "near_miss_credit: 0.5\n");
  EXPECT_EQ(match("print('the totl is 3')")["credit"], 0.5);
  EXPECT_EQ(match("print('The total is 4')")["credit"], 0);

  put("sums/data/sample/1.ans", "Odd: YES\n");
  put("sums/referee.yaml", "near_miss_credit: 0.5\nkey_words: [yes, no]\n");
  EXPECT_EQ(match("print('odd? yes')")["credit"], 0.5);
  EXPECT_EQ(match("print('Odd: NO')")["credit"], 0);
  put("sums/data/sample/1.ans", "#.#\n");
  EXPECT_EQ(match("print('hello')")["credit"], 0);
}

TEST_F(Exercises, WhatCouldChangeAVerdictIsRefusedByName) {
  const std::vector<std::array<std::string, 3>> faults{
      {"problem.yaml", "type: scoring", "`type: scoring`"},
      {"problem.yaml", "type: [interactive, multi-pass]", "`type: multi-pass`"},
      {"problem.yaml", "validation: custom", "there is none"},
      {"problem.yaml", "validation_flags: case_sensitive", "`validation_flags`"},
      {"problem.yaml", "validator_flags: ignore_case", "`ignore_case`"},
      {"problem.yaml", "constants: {n: 3}", "`constants`"},
      {"problem.yaml", "limits: {memory: 2GB}", "`memory` takes a number"},
      {"problem.yaml", "name: [", "is not YAML"},
      {"referee.yaml", "key_words: ['#']", "`#` cannot be a key word"},
      {"include/cpp/lib.h", "", "include"},
      {"output_validators/check.py", "", "validation: custom"},
      {"data/secret/1.yaml", "args: [fast]", "`args`"},
      {"data/secret/1.files/map.txt", "", "`.files`"},
      {"data/secret/2.txt", "1", "must end in .in"},
      {"validator/check.py", "", "belongs inside output_validator/"},
      {"data/secret/2.in", "1", "there is no 2.ans"},
      {"data/secret/2.ans", "1", "there is no .in file"}};
  for (const auto& [file, text, cause] : faults) {
    const fs::path path = put("sums/" + file, text);
    expect_refusal({"match", "sums", "true"}, cause);
    fs::remove(path);
    if (fs::is_empty(path.parent_path())) fs::remove(path.parent_path());
  }
}

TEST_F(Exercises, AFailureShrinksOnlyAsFarAsTheInputValidatorAllows) {
  add_generator();
  fs::remove_all(here() / "sums/data/secret");
  put("bot.py", capped_summer);
  EXPECT_EQ(referee({"generate", "sums", "--seed", "3"}).out, repeated("23\n", 8));
  const auto lines_in_failure = [&](const std::string& out) {
    return lines_of(slurp(referee_json({"fuzz", "sums", "bot.py", "--out", out})["failures"][0]["maze"]
                              .get<std::string>()))
        .size();
  };
  EXPECT_EQ(lines_in_failure("unchecked"), 8);
  put("sums/input_validators/four.py", "import sys\nsys.exit(42 if len(list(sys.stdin)) >= 4 else 43)\n");
  EXPECT_EQ(lines_in_failure("checked"), 4);
  put("short.in", "1\n");
  expect_refusal({"match", "sums", "bot.py", "--maze", "short.in"}, "`four.py` does not accept it");
  put("sums/submissions/accepted/model.py", "exit(5)");
  expect_refusal({"match", "sums", "bot.py"}, "the model solution `model.py` exited with status 5");
}

TEST_F(Exercises, GradingWeighsFoldersAndShowsNoSecret) {
  add_generator();
  put("sums/data/secret/small/1.in", "4\n");
  put("class/ann.py", summer);
  put("class/bob.py", capped_summer);
  put("class/cy.py", "import sys\nraise SystemExit(sys.stdin.read())");
  put("class/di.py", "print(open('" + (here() / "sums/data/sample/1.ans").native() + "').read())");
  using Grades = std::map<std::string, double>;
  EXPECT_EQ(grades(), (Grades{{"ann", 100}, {"bob", 66.67}, {"cy", 0}, {"di", 0}}));
  EXPECT_EQ(grades({"--weights", "sample=0,small=3"})["bob"], 75);
  EXPECT_THAT(get("marks/feedback/bob.html"), HasSubstr("got:          `50`"));
  referee({"grade", "sums", "class/cy.py", "--gradescope", "marks/cy.json"});
  for (const char* file : {"feedback/bob.html", "feedback/cy.html", "grades.csv", "cy.json"})
    EXPECT_THAT(get(fs::path("marks") / file),
                AllOf(Not(HasSubstr("777")), Not(HasSubstr("700\n")), Not(HasSubstr("700\\n"))))
        << file;
}

TEST_F(Exercises, NeitherAGeneratorNorAFailingValidatorGivesASecretAway) {
  put("sums/submissions/accepted/model.py", summer);
  put("sums/generators/generate.sh", "echo 700; echo 77");
  put("class/bob.py", capped_summer);
  grades({"--layout", "files"});
  EXPECT_THAT(get("marks/feedback/bob.html"), Not(HasSubstr("777")));
  EXPECT_FALSE(fs::exists(here() / "marks/replays/bob.json"));
  EXPECT_THAT(get("marks/secret-replays/bob.json"), HasSubstr("777"));
  put("sums/output_validator/check.py",
      "import sys\nassert input() + '\\n' == open(sys.argv[2]).read(), open(sys.argv[2]).read()\nexit(42)");
  expect_refusal({"grade", "sums", "class/bob.py", "--gradescope", "results.json"}, "777");
  EXPECT_THAT(get("results.json"), Not(HasSubstr("777")));
}

TEST_F(Exercises, TheModelIsNeverGuessed) {
  fs::remove(here() / "sums/data/sample/1.ans");
  put("sums/submissions/accepted/helper.py", "def add(): pass");
  put("sums/submissions/accepted/mine.py", summer);
  expect_refusal({"match", "sums", "true"}, "its output is not that of `helper.py`");
  put("sums/submissions/accepted/model.py", "import helper\n" + summer);
  EXPECT_EQ(match(summer)["verdict"], "solved");
}

TEST_F(Exercises, AModelOrAGeneratorThatIsPlainlyWrongIsRefused) {
  const Words timing{"time", "sums", "true", "--count", "3"};
  fs::remove(here() / "sums/data/secret/1.ans");
  put("sums/submissions/accepted/model.py", "print(4)");
  expect_refusal(timing, "its output on sample/1.in is not what the .ans file says");
  fs::remove(here() / "sums/data/sample/1.ans");
  put("sums/submissions/accepted/model.py", "def main(): print(3)");
  expect_refusal(timing, "prints nothing");
  add_generator();
  put("sums/generators/generate.sh", "true");
  expect_refusal(timing, "printed nothing");
  put("sums/generators/generate.sh", "date +%N");
  expect_refusal(timing, "prints another input each time");
}

TEST_F(Exercises, ItsProgramsReadOnlyWhatARerunWouldNoticeAChangeIn) {
  fs::remove(here() / "sums/data/sample/1.ans");
  fs::remove(here() / "sums/data/secret/1.ans");
  put("bot.py", "print(1)");
  const Words timing{"time", "sums", "bot.py", "--results", "results.jsonl"};
  const auto model_reads = [&](const std::string& file) {
    put("sums/" + file, "1");
    put("sums/submissions/accepted/model.py",
        "import os\nprint(open(os.environ['EXERCISE_DIR'] + '/" + file + "').read())");
  };
  model_reads("board.txt");
  expect_refusal(timing, "board.txt");
  model_reads("lib/board.txt");
  EXPECT_EQ(referee(timing).status, 0);
  put("sums/lib/board.txt", "2");
  expect_refusal(timing, "its exercise has changed");
}

TEST_F(Exercises, AChangedPackageIsNeverResumed) {
  put("class/ann.py", summer);
  put("bot.py", summer);
  const Words timing{"time", "sums", "bot.py", "--results", "results.jsonl"};
  grades();
  EXPECT_EQ(referee(timing).status, 0);
  EXPECT_EQ(referee({"report", "results.jsonl"}).status, 0);
  put("sums/data/secret/1.ans", "778\n");
  expect_refusal({"grade", "sums", "class", "--out", "marks"}, "its exercise has changed");
  expect_refusal(timing, "its exercise has changed");
}

TEST_F(Exercises, AValidatorCanBeBuiltByAScriptAndFindsTheReferee) {
  put("sums/problem.yaml", "validation: custom\nvalidator_flags: 10\n");
  put("sums/output_validators/near/build", "#!/bin/sh\nset -e\ncp check.sh run\nchmod +x run\n");
  put("sums/output_validators/near/check.sh",
      "maze-referee --version > \"$3judgemessage.txt\"\nread got\n[ $((got - $(cat \"$2\"))) -le $4 ] && "
      "exit 42\nexit 43\n");
  EXPECT_EQ(match("print(13)")["verdict"], "solved");
  const Json rejected = match("print(14)");
  EXPECT_EQ(rejected["verdict"], "wrong-answer");
  EXPECT_THAT(rejected["message"].get<std::string>(), HasSubstr("maze-referee 1."));
  EXPECT_EQ(match("print(13); exit(1)")["verdict"], "crash");
}

// The validator says "go", and accepts "ok".
class Interactive : public Exercises {
 protected:
  void set_validator(const std::string& code) const {
    put("sums/problem.yaml",
        "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.5, validation_time: "
        "2}\n");
    put("sums/output_validator/game.py", "import sys, time\n" + code);
  }
  Interactive() {
    set_validator("print('go', flush=True)\nsys.exit(42 if sys.stdin.readline() == 'ok\\n' else 43)");
  }
};

TEST_F(Interactive, FaultsComeInTheFormatsOrder) {
  const std::vector<std::pair<std::string, std::string>> bots{
      {"input(); print('ok')", "solved"},
      {"input(); print('ok', flush=True); import sys; sys.stdin.read()", "solved"},
      {"input(); print('ok', flush=True); input()", "crash"},
      {"input(); print('ok', flush=True)\nwhile True: pass", "timeout"},
      {"print('no', flush=True)\nwhile True: pass", "wrong-answer"},
      {"print('no', flush=True); exit(1)", "wrong-answer"},
      {"exit(1)", "crash"},
      {"pass", "wrong-answer"},
      {"import time; time.sleep(9)", "timeout"},
      {"import sys; sys.stdin.readline(); print('ok'); sys.stdin.readline()", "stalled"}};
  for (const auto& [code, verdict] : bots) EXPECT_EQ(match(code)["verdict"], verdict) << code;
}

TEST_F(Interactive, TheValidatorsTimeIsNotTheBots) {
  set_validator(
      "time.sleep(0.7)\nwhile time.process_time() < 0.6: pass\nprint('go', "
      "flush=True)\ninput()\nsys.exit(42)");
  EXPECT_EQ(match("input(); print('ok')")["verdict"], "solved");
  set_validator("while True:\n  print('go', flush=True)\n  sys.stdin.readline()");
  EXPECT_EQ(match("while True: input(); print('ok')")["verdict"], "timeout");
  put("sums/output_validator/game.py", "import sys\nprint('go' * 10 ** 6, flush=True)\nsys.stdin.read()");
  EXPECT_EQ(match("import time; time.sleep(9)")["verdict"], "timeout");
}

TEST_F(Interactive, ABrokenValidatorIsOurError) {
  put("sums/submissions/accepted/model.py", "input(); print('ok')");
  for (const auto& [code, cause] : {std::pair{"1 / 0", "ZeroDivisionError"},
                                    {"pass", "exited with status 0"},
                                    {"time.sleep(60)", "did not finish"},
                                    {"print('go'); sys.stdin.readline()", "must flush"}}) {
    set_validator(code);
    expect_refusal({"match", "sums"}, cause);
  }
}

TEST_F(Interactive, AReplayShowsTheConversationWithoutThePackage) {
  match("input(); print('<b>')");
  fs::remove_all(here() / "sums");
  EXPECT_EQ(referee({"replay", "r.json", "--input", "--html", "r.html"}).out, "go\n");
  EXPECT_THAT(get("r.html"), AllOf(HasSubstr("<pre>go\n</pre>"), HasSubstr("&#60;b&#62;\n</pre>")));
}

TEST_F(Exercises, TheExamplesAreSolvedByTheirModels) {
  for (const char* name : {"levers", "neighbours"}) {
    const Json report = referee_json({"fuzz", source_path("docs/exercises") / name, "--count", "10"});
    EXPECT_EQ(report["failures"], Json::array()) << name;
  }
}

TEST_F(Exercises, AnExportedGameAcceptsItsSolutionAndNoStarter) {
  for (const std::string game : {"cave", "treasure", "spaghetti", "levers"}) {
    const std::string folder = "exported/" + game;
    EXPECT_EQ(referee({"export", game, folder, "--count", "4", "--seed", "1"}).status, 0);
#ifndef __SANITIZE_ADDRESS__  // These run the referee as a traced child, in which LeakSanitizer fails.
    put("starter.py", referee({"starter", game}).out);
    EXPECT_EQ(referee_json({"fuzz", folder, "--count", "10"})["failures"], Json::array()) << game;
    EXPECT_EQ(referee({"match", folder, "starter.py"}).status, 1) << game;
#endif
    EXPECT_EQ(referee({"validate-input", game}, get(folder + "/data/sample/1.in")).status, 42);
    EXPECT_EQ(referee({"validate-input", game}, get(folder + "/data/sample/1.in") + "\n").status, 43);
    expect_refusal({"export", game, folder}, "is in use");
  }
  expect_refusal({"export", "rover", "mars"}, "cannot be exported");
}

}  // namespace
}  // namespace maze::test

#pragma once

#include <string>
#include <vector>

#include "referee/io/files.hpp"
#include "referee/process/command.hpp"

namespace maze {

// How bots are built and run.
struct BuildOptions {
  bool confine = true;
  bool is_trusted = false;       // Whether it may use our own programs and solutions.
  bool is_for_entrants = false;  // Who cannot give options, so no advice names one.
  bool contest_rules = false;
  bool starts_warm = false;  // Where its language can.
  bool sanitize = false;
  std::string standard{};  // Of C or C++, as in -std.
  std::vector<std::string> build_flags{};
  std::string main_file{};                 // Empty to find it.
  std::vector<std::string> environment{};  // NAME=VALUE, for the bot and not its build.
  int memory_mib = Limits().memory_mib;
  std::vector<fs::path> allow_read{};
  std::vector<fs::path> hidden{};  // From bots, even inside a folder that they can read.
};

}  // namespace maze

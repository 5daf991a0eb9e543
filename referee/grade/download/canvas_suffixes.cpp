#include "referee/grade/download/canvas_suffixes.hpp"

#include "referee/io/text.hpp"
#include "referee/program/sources.hpp"

namespace maze {

void drop_canvas_suffixes(Submission& submission, const std::string& main_pattern) {
  std::map<fs::path, std::map<int, fs::path>> numbered_files_of;
  for (const auto& [path, digest] : submission.digests) {
    const std::string stem = path.stem();
    const auto dash = stem.rfind('-');
    if (path.has_parent_path() || dash == std::string::npos || dash == 0) continue;
    if (const auto number = parse_number(stem.substr(dash + 1), 1, 999))
      numbered_files_of[stem.substr(0, dash) + path.extension().string()][*number] = path;
  }
  if (numbered_files_of.empty() || !submission.problem.empty()) return;

  std::string code = main_pattern;
  for (const SourceFile& file : read_sources(submission.folder)) code += '\n' + file.text;
  for (const auto& [plain, numbered] : numbered_files_of) {
    const fs::path& latest = numbered.rbegin()->second;
    const bool is_used_as_named = contains(code, latest.native()) ||
                                  contains(code, latest.stem().string() + '"') ||
                                  contains(code, latest.stem().string() + '\'');
    const bool is_a_series = numbered.size() > 1 && !contains(code, plain.stem().native());
    if (is_used_as_named || is_a_series || fs::exists(submission.folder / plain)) continue;
    fs::rename(submission.folder / latest, submission.folder / plain);
    submission.digests[plain] = submission.digests.at(latest);
    submission.digests.erase(latest);
  }
}

}  // namespace maze

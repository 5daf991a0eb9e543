#include "referee/grade/download/unpacker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "referee/grade/download/names.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"

namespace maze {
namespace {

constexpr int deepest_nesting = 3;
constexpr std::size_t most_notes = 10;
constexpr std::size_t longest_path = 1000;

bool is_ignored(const PathParts& path) { return std::ranges::any_of(path, is_clutter); }

std::string digest_of_code(const Sources& sources) {
  std::multiset<std::string> texts;
  for (const SourceFile& file : sources) {
    std::string text(without_bom(file.text));
    std::erase(text, '\r');
    text.erase(text.find_last_not_of(" \t\n") + 1);
    if (!text.empty()) texts.insert(std::move(text));
  }
  Digest digest;
  for (const std::string& text : texts) digest.add(text);
  return digest.hex();
}

}  // namespace

void Unpacker::note(std::string text) {
  if (submission_.notes.size() < most_notes) submission_.notes.push_back(std::move(text));
}

bool Unpacker::add(const PathParts& path, const Item& item, int nesting) {
  if (!submission_.problem.empty()) return false;
  fs::path joined;
  for (const std::string& part : path) joined /= part;
  if (leads_outside(path) || joined.native().size() > longest_path) {
    note(excerpt(joined.native()) + " was left out, because its path is unsafe");
  } else if (item.kind == Item::Kind::other && !is_ignored(path)) {
    if (links_.size() < max_source_files) links_.push_back(joined);
  } else if (!item.is_readable && !is_ignored(path)) {
    submission_.error =
        "there is no permission to read " + excerpt(path.empty() ? "its folder" : joined.native());
  } else if (item.kind == Item::Kind::file && !is_ignored(path) && !path.empty()) {
    const auto content = item.read(bytes_left_);
    if (!content || submission_.digests.size() == max_source_files) {
      submission_.problem = fmt::format("it is over the limit of {} files and {} MiB, unpacked",
                                        max_source_files, max_submission_bytes / mebibyte);
      return false;
    }
    bytes_left_ -= content->size();
    if (nesting < deepest_nesting && !archive_stem(path.back()).empty()) {
      unpack_archive(path, *content, nesting + 1);
    } else {
      store(joined, *content);
    }
  }
  return submission_.problem.empty();
}

// In place, as the student's own tool would.
void Unpacker::unpack_archive(const PathParts& path, std::string_view bytes, int nesting) {
  try {
    visit_archive_in_memory(bytes, [&](const Item& inner) {
      PathParts inner_path = parts_of(inner.path);
      inner_path.insert(inner_path.begin(), path.begin(), path.end() - 1);
      return add(inner_path, inner, nesting);
    });
  } catch (const BadArchive& error) {
    note(fmt::format("{} cannot be unpacked: {}", excerpt(path.back()), printable(error.what())));
  }
}

void Unpacker::store(fs::path path, std::string_view content) {
  const std::string digest = Digest().add(content).hex();
  if (const auto twin = submission_.digests.find(path); twin != submission_.digests.end()) {
    if (twin->second == digest) return;
    path = fmt::format("copy-{}", submission_.digests.size()) / path;
  }
  try {
    write_file(submission_.folder / path, content);
    submission_.digests[path] = digest;
  } catch (const std::system_error& error) {
    constexpr std::array from_its_name{ENAMETOOLONG, ENOTDIR, EISDIR, EILSEQ, EINVAL};
    if (std::ranges::count(from_its_name, error.code().value()) == 0) throw;
    note(excerpt(path.native()) + " was left out, because no file can have that name");
  }
}

// A virtual environment is full of links that nobody needs to hear of.
void Unpacker::note_links() {
  for (const fs::path& link : links_) {
    bool is_a_tools = false;
    for (fs::path folder = link.parent_path(); !folder.empty(); folder = folder.parent_path())
      is_a_tools |= is_left_by_tool(submission_.folder / folder);
    if (!is_a_tools) note(excerpt(link.native()) + " was left out, because it is a link or a special file");
  }
}

// So that paths are as the student knows them, whether they zipped their folder or its files.
void Unpacker::enter_lone_folders() {
  while (!submission_.digests.empty()) {
    const fs::path top = *submission_.digests.begin()->first.begin();
    std::map<fs::path, std::string> inside;
    for (const auto& [path, digest] : submission_.digests) {
      if (*path.begin() != top || path == top) return;
      inside[path.lexically_relative(top)] = digest;
    }
    // A package needs the folder around it.
    if (top == "src" || inside.contains("__init__.py") || inside.contains("__main__.py")) return;
    submission_.folder /= top;
    submission_.digests = std::move(inside);
  }
}

Submission Unpacker::finish() && {
  fs::create_directories(submission_.folder);
  note_links();
  enter_lone_folders();
  std::ranges::sort(submission_.notes);
  try {
    if (submission_.problem.empty())
      submission_.code_digest = digest_of_code(read_sources(submission_.folder));
  } catch (const UnclearProgram& error) {
    submission_.problem = error.what();
  }
  return std::move(submission_);
}

}  // namespace maze

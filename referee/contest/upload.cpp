#include "referee/contest/upload.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/grade/download/names.hpp"
#include "referee/grade/download/unpacker.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"

namespace maze {
namespace {

bool is_archive(const Upload& upload) { return !archive_stem(upload.file_name).empty(); }

// What it is and what to do, if it is a kind of file that people pick by mistake.
std::string mistake_in(const Upload& upload) {
  const std::string_view text = trimmed(without_bom(upload.bytes));
  const fs::path extension = fs::path(upload.file_name).extension();
  if (extension == ".ipynb" ||
      (text.starts_with('{') && text.ends_with('}') && contains(text, "\"nbformat\"")))
    return "That is a Jupyter notebook. Export it as a Python script (.py), and upload that.";
  if (text.starts_with("{\\rtf") || text.starts_with("%PDF") || extension == ".docx")
    return "That is a document. Save your code as plain text, and upload that.";
  if (text.starts_with("\177ELF") || extension == ".exe" || extension == ".class" || extension == ".pyc")
    return "That is a compiled program. Upload its source code.";
  if (text.starts_with("\x89PNG") || text.starts_with("\xFF\xD8\xFF") || text.starts_with("GIF89a"))
    return "That is a picture. Upload the file that has your code.";
  return "";
}

void require_one_python_file(const Upload& upload) {
  if (is_archive(upload) || upload.bytes.starts_with("PK\3\4"))
    throw Refusal(
        400,
        "That is a zip or another archive. The rules ask for one Python file, so upload the .py itself.");
  const Language* language = language_of(upload.file_name);
  if (language != nullptr && language->name != "Python")
    throw Refusal(400,
                  fmt::format("That is a {} file, and the rules ask for one Python file.", language->name));
}

std::string plain_file_name(std::string name) {
  constexpr std::size_t longest = 100;
  name.erase(0, name.find_last_of("/\\") + 1);
  name.erase(0, name.size() - std::min(name.size(), longest));
  const auto is_odd = [](unsigned char c) {
    return std::isalnum(c) == 0 && c != '.' && c != '+' && c != '-';
  };
  std::ranges::replace_if(name, is_odd, '_');
  return name.starts_with('.') || name.starts_with('-') ? "entry" + name : name;
}

}  // namespace

Refusal file_too_large(std::size_t most_bytes) {
  return {413, fmt::format("That file is too large: the limit is {} KiB.", most_bytes >> 10U)};
}

Upload checked_upload(Upload upload, bool has_python_rules) {
  if (upload.bytes.size() > max_upload_bytes(has_python_rules))
    throw file_too_large(max_upload_bytes(has_python_rules));
  if (upload.bytes.empty()) throw Refusal(400, "Please pick a file that is not empty.");
  upload.file_name = plain_file_name(upload.file_name);
  if (const std::string mistake = mistake_in(upload); !mistake.empty()) throw Refusal(400, mistake);
  if (has_python_rules) {
    require_one_python_file(upload);
    upload.file_name = "maze.py";
  } else if (!is_archive(upload) && language_of(upload.file_name) == nullptr) {
    throw Refusal(400, fmt::format("By its name, {} is neither a zip nor source code in {}.",
                                   excerpt(upload.file_name), language_names()));
  }
  return upload;
}

fs::path unpack(const Upload& upload, const fs::path& folder) {
  if (!is_archive(upload)) {
    write_file(folder / upload.file_name, upload.bytes);
    return folder / upload.file_name;
  }
  Unpacker unpacker({.folder = folder});
  unpacker.add({upload.file_name},
               {upload.file_name, Item::Kind::file, [&](std::size_t /*limit*/) { return upload.bytes; }});
  const Submission unpacked = std::move(unpacker).finish();
  if (!unpacked.problem.empty()) throw UnclearProgram(unpacked.problem);
  if (unpacked.digests.empty() && !unpacked.notes.empty())
    throw UnclearProgram("nothing in the archive can be read: " + unpacked.notes.front());
  return unpacked.folder;
}

std::string source_text(const Upload& upload) {
  if (!is_archive(upload))
    return is_source_or_header(upload.file_name) ? from_wide_text(upload.bytes)
                                                 : upload.file_name + " is compiled.\n";
  std::string text;
  std::size_t files = 0;
  try {
    visit_archive_in_memory(upload.bytes, [&](const Item& item) {
      if (item.kind != Item::Kind::file || std::ranges::any_of(parts_of(item.path), is_clutter)) return true;
      const std::optional<std::string> content = item.read(mebibyte);
      text += fmt::format("===== {} =====\n", printable(item.path.native()));
      if (content && is_source_or_header(item.path)) text += from_wide_text(*content) + '\n';
      return content && ++files < max_source_files && text.size() < max_source_bytes;
    });
  } catch (const BadArchive& error) {
    text += fmt::format("The archive is damaged: {}\n", printable(error.what()));
  }
  return text;
}

}  // namespace maze

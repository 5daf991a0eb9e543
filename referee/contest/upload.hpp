// The file of an entry: one source file, or an archive of several.
#pragma once

#include "referee/contest/refusal.hpp"
#include "referee/io/files.hpp"

namespace maze {

struct Upload {
  std::string file_name;
  std::string bytes;

  friend bool operator==(const Upload&, const Upload&) = default;
};

constexpr std::size_t max_upload_bytes(bool has_python_rules) {
  return has_python_rules ? std::size_t{256} << 10U : 2 * mebibyte;
}

Refusal file_too_large(std::size_t most_bytes);

// Gives it a name that is safe on the disk. Throws Refusal, saying what it is, if it cannot be an entry.
Upload checked_upload(Upload upload, bool has_python_rules);

// Writes it under `folder`, and returns the file or folder of its program. Throws UnclearProgram.
fs::path unpack(const Upload& upload, const fs::path& folder);

// For the organiser to read. Each source file of an archive comes under its name.
std::string source_text(const Upload& upload);

}  // namespace maze

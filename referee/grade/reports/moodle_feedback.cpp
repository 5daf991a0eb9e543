#include "referee/grade/reports/moodle_feedback.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include "referee/io/text.hpp"

namespace maze {
namespace {

la_ssize_t append_to_string(archive* /*writer*/, void* text, const void* bytes, std::size_t count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
  return static_cast<la_ssize_t>(count);
}

}  // namespace

void MoodleFeedback::add(const Submission& submission, const std::string& page) {
  if (submission.layout != DownloadLayout::moodle || submission.id == submission.name) return;
  // Moodle splits the path at underscores, and ignores a name that begins with a dot.
  std::string name = valid_utf8(submission.name);
  std::ranges::replace_if(
      name, [](char c) { return c == '_' || c == '\\'; }, ' ');
  name.erase(0, name.find_first_not_of(". "));
  pages_[fmt::format("{}_{}_assignsubmission_file_/feedback.html", name.empty() ? "Participant" : name,
                     submission.id)] = page;
}

std::string MoodleFeedback::zip() const {
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive takes names in the encoding of the locale.
  std::string bytes;
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                       archive_write_free);
  const auto require = [&](auto status) {
    if (status < 0)
      throw std::runtime_error(
          fmt::format("cannot make the zip for Moodle: {}", archive_error_string(writer.get())));
  };
  require(archive_write_set_format_zip(writer.get()));
  require(archive_write_set_bytes_per_block(writer.get(), 0));
  require(archive_write_open(writer.get(), &bytes, nullptr, append_to_string, nullptr));
  for (const auto& [path, page] : pages_) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
    archive_entry_set_size(entry.get(), std::ssize(page));
    require(archive_write_header(writer.get(), entry.get()));
    require(archive_write_data(writer.get(), page.data(), page.size()));
  }
  require(archive_write_close(writer.get()));
  return bytes;
}

}  // namespace maze

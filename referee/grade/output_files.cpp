#include "referee/grade/output_files.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

std::string digest_of(const fs::path& name, std::string_view content) {
  return Digest().add(name.native()).add(content).hex();
}

}  // namespace

OutputFiles::OutputFiles(fs::path folder, fs::path log) : folder_(std::move(folder)), log_(std::move(log)) {
  const std::string text = is_file(log_) ? read_file(log_, SIZE_MAX) : "";
  for (const std::string_view digest : words_in(text)) digests_.emplace(digest);
}

// A power cut can leave a file empty.
bool OutputFiles::is_edited(const fs::path& name) {
  const std::string content = is_file(folder_ / name) ? read_file(folder_ / name, SIZE_MAX) : "";
  return !content.empty() && !digests_.contains(digest_of(name, content));
}

fs::path OutputFiles::write(fs::path name, std::string_view content) {
  const std::scoped_lock lock(mutex_);
  while (is_edited(name)) {
    const fs::path edited = name;
    name.replace_extension(".new" + name.extension().string());
    spdlog::warn("{} has been edited, so it stays, and the new one is {}", printable(edited.native()),
                 printable(name.native()));
  }
  if (const auto [digest, is_new] = digests_.insert(digest_of(name, content)); is_new) {
    const Descriptor log(checked(open(log_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600),
                                 "write " + log_.string()));
    write_all(log.get(), '\n' + *digest, log_.native());
  }
  update_file(folder_ / name, content);
  return name;
}

void OutputFiles::remove(const fs::path& name) {
  const std::scoped_lock lock(mutex_);
  if (!is_edited(name)) fs::remove(folder_ / name);
}

}  // namespace maze

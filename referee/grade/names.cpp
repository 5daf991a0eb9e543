#include "referee/grade/names.hpp"

#include <algorithm>
#include <optional>

#include "referee/io/digest.hpp"
#include "referee/io/files.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool ends_with_any_case(std::string_view text, std::string_view ending) {
  return text.size() > ending.size() &&
         std::ranges::equal(text.substr(text.size() - ending.size()), ending, {},
                            [](unsigned char c) { return std::tolower(c); });
}

// Full Name_PARTICIPANT_assignsubmission_file, then nothing, an underscore, or an underscore and a file name.
std::optional<HandIn> read_moodle_name(const std::string& entry) {
  constexpr std::string_view marker = "_assignsubmission_";
  const auto marker_at = entry.find(marker);
  const auto id_at = entry.substr(0, marker_at).rfind('_');
  if (marker_at == std::string::npos || id_at == std::string::npos) return std::nullopt;
  const auto file_at = entry.find('_', marker_at + marker.size());
  HandIn hand_in{entry.substr(id_at + 1, marker_at - id_at - 1), entry.substr(0, id_at),
                 file_at == std::string::npos ? "" : entry.substr(file_at + 1), true};
  return is_digits(hand_in.id) ? std::optional(hand_in) : std::nullopt;
}

// Canvas turns a second robot.py into robot-1.py, which would break whatever imports it.
std::string without_upload_number(const std::string& file) {
  const std::string stem = fs::path(file).stem();
  const auto dash = stem.rfind('-');
  if (dash == std::string::npos || dash == 0 || !is_digits(stem.substr(dash + 1))) return file;
  return stem.substr(0, dash) + file.substr(stem.size());
}

// lastfirst[_LATE]_USER_ATTACHMENT_file, or lastfirst_USER_text.html for something typed in.
std::optional<HandIn> read_canvas_name(const std::string& entry) {
  for (auto user_at = entry.find('_', 1); user_at != std::string::npos;
       user_at = entry.find('_', user_at + 1)) {
    const auto upload_at = entry.find('_', user_at + 1);
    if (upload_at == std::string::npos) break;
    const auto file_at = entry.find('_', upload_at + 1);
    const std::string upload = entry.substr(upload_at + 1, file_at - upload_at - 1);
    const bool is_typed = upload == "text.html" || upload == "link.html";
    HandIn hand_in{entry.substr(user_at + 1, upload_at - user_at - 1), entry.substr(0, user_at), upload,
                   true};
    if (!is_digits(hand_in.id) || !(is_typed || (is_digits(upload) && file_at != std::string::npos)))
      continue;
    if (!is_typed) hand_in.file = without_upload_number(entry.substr(file_at + 1));
    hand_in.upload = parse_number<std::uint64_t>(upload).value_or(0);
    hand_in.is_late = ends_with_any_case(hand_in.name, "_late");
    if (hand_in.is_late) hand_in.name.erase(hand_in.name.rfind('_'));
    return hand_in;
  }
  return std::nullopt;
}

}  // namespace

std::string archive_stem(const std::string& name) {
  for (const std::string_view ending :
       {".zip", ".tar.gz", ".tar.bz2", ".tar.xz", ".tgz", ".tar", ".7z", ".rar"}) {
    if (ends_with_any_case(name, ending)) return name.substr(0, name.size() - ending.size());
  }
  return "";
}

HandIn plain_hand_in(const std::string& entry, bool is_folder) {
  std::string id = is_folder ? entry : archive_stem(entry);
  if (id.empty()) id = fs::path(entry).stem();
  return {id, id, is_folder ? "" : entry};
}

HandIn read_hand_in(const std::string& entry, bool is_folder) {
  std::optional<HandIn> hand_in = read_moodle_name(entry);
  if (!hand_in) hand_in = read_canvas_name(entry);
  if (!hand_in) return plain_hand_in(entry, is_folder);
  // What follows the prefix becomes a path, so it must be a plain name.
  if (hand_in->file.starts_with('.') || (hand_in->file.empty() && !is_folder))
    hand_in->file.insert(0, "file");
  return *hand_in;
}

std::string slug_of(const std::string& id) {
  std::string slug = id.substr(0, 60);
  std::ranges::replace_if(
      slug, [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != '-'); }, '_');
  return slug == id && !id.empty() ? slug : slug + '.' + Digest().add(id).hex().substr(0, 12);
}

}  // namespace maze

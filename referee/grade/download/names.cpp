#include "referee/grade/download/names.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <regex>

#include "referee/io/digest.hpp"
#include "referee/io/text.hpp"
#include "referee/program/sources.hpp"

namespace maze {
namespace {

// std::regex recurses for each character.
constexpr std::size_t longest_site_name = 512;

std::uint64_t number_in(const std::string& digits) { return parse_number<std::uint64_t>(digits).value_or(0); }

// NAME_[LATE_]USER_ATTACHMENT_file, or NAME_[LATE_]USER_text.html for something typed in.
std::optional<HandIn> read_canvas_name(const std::string& entry) {
  static const std::string user_and_file = R"(([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html)))";
  static const std::regex anonymous("()(LATE_)?anon_" + user_and_file);
  // A group's name may end in a small number. The attachment's large one tells that from a user's id.
  static const std::regex numbered_group(R"((\D+_\d\d?)_(LATE_|late_)?(?=\d+_(?:\d{4,}_|text\.|link\.)))" +
                                         user_and_file);
  static const std::regex named("(.+?)_(LATE_|late_)?" + user_and_file);
  // Canvas adds a UUID to a name that has been uploaded often. A plain -1 may be the student's own.
  static const std::regex uuid(R"(-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})");

  std::smatch parts;
  const auto matches = [&](const std::regex& form) { return std::regex_match(entry, parts, form); };
  if (!matches(anonymous) && !matches(numbered_group) && !matches(named)) return std::nullopt;
  return HandIn{.id = parts[3],
                .name = parts[1].length() > 0 ? parts.str(1) : "anon",
                .file = std::regex_replace(parts.str(5) + parts.str(6), uuid, ""),
                .is_late = parts[2].matched,
                .upload = number_in(parts[4])};
}

// Full Name_ID_assignsubmission_PLUGIN, as a folder or before a file's name. A team has its group's name and
// id, and the default team has no id.
std::optional<HandIn> read_moodle_name(const std::string& entry) {
  static const std::regex form(R"((.*?)(?:_(\d*))?_assignsubmission_[a-z0-9]*(?:_(.*))?)");
  std::smatch parts;
  if (!contains(entry, "_assignsubmission_") || !std::regex_match(entry, parts, form)) return std::nullopt;
  return HandIn{.id = parts[parts[2].length() > 0 ? 2 : 1], .name = parts[1], .file = parts[3]};
}

// ASSIGNMENT_USER_attempt_2027-01-02-09-30-00_file. Both names may hold underscores, so together they are the
// id until the receipt has been read.
std::optional<HandIn> read_blackboard_name(const std::string& entry) {
  static const std::regex form(R"((.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt)))");
  std::smatch parts;
  if (!contains(entry, "_attempt_") || !std::regex_match(entry, parts, form)) return std::nullopt;
  std::string time = parts[2];
  std::erase(time, '-');
  return HandIn{.id = parts[1],
                .name = parts[1],
                .file = parts[3],
                .upload = number_in(time),
                .is_receipt = parts[4].matched};
}

// A number that grows with a time such as "Oct 10, 2025 922 AM". Zero for one in another language.
std::uint64_t order_of_time(const std::string& time) {
  static const std::regex form(
      R"((?:(\d\d?) )?([A-Z][a-z]{2})[a-z.]*(?: (\d\d?))?,? (\d{4}) (\d\d?)\D?(\d\d) ?([AP]M)?)");
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  std::smatch parts;
  if (!std::regex_match(time, parts, form) || !contains(months, parts.str(2))) return 0;
  const std::uint64_t month = number_in(parts[4]) * 12 + months.find(parts.str(2)) / 3;
  const std::uint64_t day = month * 32 + number_in(parts.str(1) + parts.str(3));
  std::uint64_t hour = number_in(parts[5]);
  if (parts[7].matched) hour = hour % 12 + (parts[7] == "PM" ? 12 : 0);
  return (day * 24 + hour) * 60 + number_in(parts[6]);
}

// USER-ASSIGNMENT - Full Name - TIME, as a folder or before " - file".
std::optional<HandIn> read_brightspace_name(const std::string& entry) {
  static const std::regex form(R"((\d+)-\d+ - (.+?) ?- ([^-]*\d{4} \d[^-]*?)(?: - (.+))?)");
  std::smatch parts;
  if (!contains(entry, " - ") || !std::regex_match(entry, parts, form)) return std::nullopt;
  return HandIn{.id = parts[1], .name = parts[2], .file = parts[4], .upload = order_of_time(parts[3])};
}

}  // namespace

std::optional<HandIn> read_site_name(DownloadLayout site, const std::string& entry, bool is_folder) {
  if (entry.size() > longest_site_name) return std::nullopt;
  std::optional<HandIn> hand_in;
  if (site == DownloadLayout::canvas) hand_in = read_canvas_name(entry);
  if (site == DownloadLayout::moodle) hand_in = read_moodle_name(entry);
  if (site == DownloadLayout::blackboard) hand_in = read_blackboard_name(entry);
  if (site == DownloadLayout::brightspace) hand_in = read_brightspace_name(entry);
  // What follows the prefix becomes a path, so it must be a plain name.
  if (hand_in && (hand_in->file.starts_with('.') || (hand_in->file.empty() && !is_folder)))
    hand_in->file.insert(0, "file");
  return hand_in;
}

HandIn read_plain_name(const std::string& entry, bool is_folder) {
  std::string id = is_folder ? entry : archive_stem(entry);
  if (id.empty()) id = fs::path(entry).stem();
  // Such as ann.py.txt.
  if (!is_folder && entry.ends_with(".py.txt")) id = fs::path(id).stem();
  return {id, id, is_folder ? "" : entry};
}

bool is_hidden(const std::string& entry) {
  if (!is_clutter(entry)) return false;
  const std::optional<HandIn> hand_in = read_site_name(DownloadLayout::moodle, entry, true);
  return !hand_in || hand_in->name.starts_with("._");
}

std::string archive_stem(const std::string& name) {
  for (const std::string_view ending :
       {".zip", ".tar.gz", ".tar.bz2", ".tar.xz", ".tgz", ".tar", ".7z", ".rar"}) {
    if (boost::iends_with(name, ending)) return name.substr(0, name.size() - ending.size());
  }
  return "";
}

std::string slug_of(const std::string& id) {
  std::string slug = id.substr(0, 60);
  std::ranges::replace_if(
      slug, [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != '-'); }, '_');
  return slug == id && !id.empty() ? slug : slug + '.' + Digest().add(id).hex().substr(0, 12);
}

}  // namespace maze

#include "referee/grade/download/collect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/grade/download/arrangement.hpp"
#include "referee/grade/download/canvas_suffixes.hpp"
#include "referee/grade/download/unpacker.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"

namespace maze {
namespace {

struct Place {
  const HandIn* hand_in;
  PathParts inside;  // The path within the submission.
};

// Nothing for clutter, and for the folders around the hand-ins.
std::optional<Place> place_of(const HandIns& hand_ins, const PathParts& path) {
  for (auto end = path.begin(); end != path.end();) {
    const auto found = hand_ins.find({path.begin(), ++end});
    if (found == hand_ins.end()) continue;
    Place place{&found->second, {end, path.end()}};
    if (!found->second.file.empty()) place.inside.insert(place.inside.begin(), found->second.file);
    return place;
  }
  return std::nullopt;
}

// Tells which uploads a later one replaces. In Blackboard that is a whole attempt, and elsewhere one file.
class Uploads {
 public:
  explicit Uploads(DownloadLayout layout) : layout_(layout) {}

  void add(const Place& place) {
    std::uint64_t& latest = latest_[key_of(place)];
    latest = std::max(latest, place.hand_in->upload);
  }
  bool is_replaced(const Place& place) const { return place.hand_in->upload < latest_.at(key_of(place)); }

 private:
  using Key = std::pair<std::string, PathParts>;
  Key key_of(const Place& place) const {
    return {place.hand_in->id, layout_ == DownloadLayout::blackboard ? PathParts() : place.inside};
  }

  DownloadLayout layout_;
  std::map<Key, std::uint64_t> latest_;
};

// Blackboard's receipt begins "Name: Ida Fenn (ifenn)".
void read_receipt(const Item& item, Submission& submission) {
  const std::string text = item.is_readable ? item.read(mebibyte).value_or("") : "";
  std::string_view rest = without_bom(text);
  std::string_view line = trimmed(take_until(rest, '\n'));
  take_until(line, ' ');
  const auto bracket = line.rfind(" (");
  if (bracket == std::string_view::npos || !line.ends_with(')')) return;
  const std::string user(line.substr(bracket + 2, line.size() - bracket - 3));
  if (!submission.id.ends_with('_' + user)) return;
  submission.id = user;
  submission.name = line.substr(0, bracket);
}

void require_distinct_ids(const std::vector<Submission>& submissions) {
  std::set<std::string> ids;
  for (const Submission& submission : submissions) {
    if (!ids.insert(submission.id).second)
      throw std::runtime_error(excerpt(submission.id) + " is in it twice; download each assignment apart");
  }
}

// Such as a section's own archive among the hand-ins.
void require_one_student(const Submission& submission) {
  for (const DownloadLayout site : course_sites) {
    std::set<std::string> ids;
    std::set<std::string> names;
    for (const auto& [path, digest] : submission.digests) {
      const std::optional<HandIn> hand_in = read_site_name(site, *path.begin(), true);
      if (!hand_in || (language_of(path) == nullptr && site == DownloadLayout::canvas)) continue;
      ids.insert(hand_in->id);
      names.insert(hand_in->name);
    }
    if (ids.size() < 2 || names.size() < 2) continue;
    throw std::runtime_error(fmt::format(
        "{} looks like {}, not one student's work. Grade it by itself, or insist with --layout {}",
        excerpt(submission.id), describe(site), name_of(submission.layout)));
  }
}

Submission collect_single(const Download& download, const fs::path& staging) {
  const std::string own_name = normal_path(download.path).filename();
  const bool is_folder = fs::is_directory(download.path);
  DownloadLayout layout = DownloadLayout::single;
  HandIn hand_in = read_plain_name(own_name, is_folder);
  for (const DownloadLayout site : {DownloadLayout::canvas, DownloadLayout::moodle}) {
    // One student out of an earlier download keeps their id.
    const std::optional<HandIn> named = read_site_name(site, own_name, is_folder);
    if (!named || !download.known_ids.contains(named->id)) continue;
    hand_in = *named;
    layout = site;
  }
  Unpacker student({hand_in.id, hand_in.name, layout, hand_in.is_late, staging / "0"});
  if (fs::is_regular_file(download.path)) {
    student.add({hand_in.file}, item_on_disk(fs::canonical(download.path), hand_in.file));
  } else {
    visit_items(download.path, download.skipped,
                [&](const Item& item) { return student.add(parts_of(item.path), item); });
  }
  return std::move(student).finish();
}

std::map<std::string, Unpacker> unpack(const Download& download, const Arrangement& arrangement,
                                       const fs::path& staging) {
  const auto visit_hand_ins = [&](const std::function<void(const Item&, const Place&)>& visit) {
    visit_items(download.path, download.skipped, [&](const Item& item) {
      if (const auto place = place_of(arrangement.hand_ins, parts_of(item.path))) visit(item, *place);
      return true;
    });
  };
  Uploads uploads(arrangement.layout);
  visit_hand_ins([&](const Item& /*item*/, const Place& place) { uploads.add(place); });

  std::map<std::string, Unpacker> students;
  visit_hand_ins([&](const Item& item, const Place& place) {
    const HandIn& hand_in = *place.hand_in;
    const Submission blank{hand_in.id, hand_in.name, arrangement.layout, false,
                           staging / std::to_string(students.size())};
    Unpacker& student = students.try_emplace(hand_in.id, blank).first->second;
    student.submission().is_late |= hand_in.is_late;
    student.submission().section = hand_in.section;
    if (hand_in.is_receipt) {
      read_receipt(item, student.submission());
    } else if (!uploads.is_replaced(place)) {
      student.add(place.inside, item);
    } else if (item.kind == Item::Kind::file) {
      student.note("an earlier upload of " + excerpt(place.inside.back()) + " was left out");
    }
  });
  return students;
}

}  // namespace

std::vector<Submission> collect(const Download& download, const fs::path& staging) {
  const bool is_one_program = is_file(download.path) && language_of(download.path) != nullptr;
  if (is_one_program || download.layout == DownloadLayout::single) return {collect_single(download, staging)};

  const Arrangement arrangement =
      arrange(Listing(download.path, download.skipped), download.layout, download.known_ids);
  std::vector<Submission> submissions;
  for (auto& [id, student] : unpack(download, arrangement, staging)) {
    Submission submission = std::move(student).finish();
    if (arrangement.layout == DownloadLayout::canvas) drop_canvas_suffixes(submission, download.main_pattern);
    // Without a receipt, the name is all that we have.
    if (arrangement.layout == DownloadLayout::blackboard && submission.id == id)
      submission.id = submission.name;
    if (!download.layout) require_one_student(submission);
    submissions.push_back(std::move(submission));
  }
  if (submissions.empty()) throw std::runtime_error("there are no submissions in " + download.path.string());
  require_distinct_ids(submissions);
  return submissions;
}

}  // namespace maze

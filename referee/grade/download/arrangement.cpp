#include "referee/grade/download/arrangement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/grade/download/folder_names.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

using Entry = Listing::Entry;

[[noreturn]] void stop_in_doubt(const std::string& cause, std::initializer_list<DownloadLayout> choices) {
  std::string message = "cannot tell whose work is whose: " + cause + ". Say what this is:";
  for (const DownloadLayout layout : choices)
    message += fmt::format("\n  --layout {:<12} {}", name_of(layout), describe(layout));
  throw std::runtime_error(message);
}

// A download as one site would have named it.
struct SiteReading {
  HandIns hand_ins;
  Listing::Entries strays;  // Work with other names.
};

// Looks into folders that hold nothing but the site's hand-ins, such as one for each section.
SiteReading read_as(DownloadLayout site, const Listing& listing, const PathParts& folder) {
  SiteReading reading;
  for (const Entry& entry : listing.entries_in(folder)) {
    if (const auto hand_in = read_site_name(site, entry.name(), entry.is_folder)) {
      reading.hand_ins[entry.path] = *hand_in;
    } else if (SiteReading inner = read_as(site, listing, entry.path);
               !inner.hand_ins.empty() && inner.strays.empty()) {
      reading.hand_ins.merge(inner.hand_ins);
    } else if (entry.is_work()) {
      reading.strays.push_back(entry);
    }
  }
  return reading;
}

// Other files can have names like Canvas's, such as lab_3_1_robot.py.
bool is_from_canvas(const HandIns& hand_ins, const PathParts& top, DownloadLayout otherwise) {
  std::map<std::string, std::set<std::pair<std::string, PathParts>>> names_and_folders;
  std::set<std::pair<std::string, std::uint64_t>> uploads;
  bool has_small_numbers = false;
  bool is_in_odd_folder = false;
  for (const auto& [path, hand_in] : hand_ins) {
    names_and_folders[hand_in.id].emplace(hand_in.name, PathParts(path.begin(), path.end() - 1));
    uploads.emplace(hand_in.id, hand_in.upload);
    has_small_numbers |= hand_in.upload > 0 && hand_in.upload < 1000;
    is_in_odd_folder |= path.size() > top.size() + 1 && !is_section_name(path[top.size()]);
  }
  const bool has_one_id = names_and_folders.size() == 1;
  const bool is_consistent =
      uploads.size() == hand_ins.size() &&
      std::ranges::all_of(names_and_folders, [](const auto& id) { return id.second.size() == 1; });
  if (!is_consistent && has_one_id) return false;
  if (is_consistent && !(has_small_numbers && (is_in_odd_folder || (has_one_id && hand_ins.size() > 1))))
    return true;
  stop_in_doubt("names such as " + excerpt(hand_ins.begin()->first.back()) + " may or may not be Canvas's",
                {DownloadLayout::canvas, otherwise});
}

std::optional<DownloadLayout> find_site(const Listing& listing, const PathParts& top,
                                        DownloadLayout otherwise) {
  for (const DownloadLayout site : course_sites) {
    const auto [hand_ins, strays] = read_as(site, listing, top);
    if (hand_ins.empty()) continue;
    if (strays.empty()) {
      if (site != DownloadLayout::canvas || is_from_canvas(hand_ins, top, otherwise)) return site;
      continue;
    }
    for (const Entry& entry : listing.work_in(top)) {
      if (!hand_ins.contains(entry.path)) continue;
      stop_in_doubt(fmt::format("{} is named as in {}, but {} is not", excerpt(entry.name()), describe(site),
                                excerpt(strays.front().name())),
                    {site, otherwise});
    }
  }
  return std::nullopt;
}

// A name in the folder which suggests that all of it is one program. Empty if there is none.
std::string sign_of_one_program(const Listing& listing, const PathParts& folder) {
  for (const Entry& entry : listing.work_in(folder)) {
    if (is_part_of_a_program(entry.name())) return entry.name();
  }
  const Listing::Entries work = listing.work_in(folder);
  const auto is_an_exercise = [](const Entry& entry) {
    return entry.is_code() && is_named_as_an_exercise(entry.name());
  };
  if (work.size() > 1 && std::ranges::all_of(work, is_an_exercise)) return work.front().name();
  return listing.imported_script(folder);
}

// Whether every folder holds what could be several students. Students choose the same few names for their
// files.
bool may_be_sections(const Listing& listing, const Listing::Entries& folders) {
  std::multiset<std::string> names;
  bool has_one_file = false;
  for (const Entry& folder : folders) {
    const Listing::Entries inside = listing.work_in(folder.path);
    if (!folder.is_folder) return false;
    has_one_file |= inside.size() == 1 && inside.front().is_code();
    for (const Entry& entry : inside) names.insert(entry.name());
  }
  const std::set<std::string> distinct(names.begin(), names.end());
  return names.size() > folders.size() + (has_one_file ? 1 : 0) && 2 * distinct.size() > names.size() &&
         std::ranges::none_of(distinct, is_named_after_the_work);
}

DownloadLayout find_layout(const Listing& listing, const PathParts& top) {
  const Listing::Entries work = listing.work_in(top);
  const DownloadLayout plain =
      std::ranges::any_of(work, &Entry::is_folder) ? DownloadLayout::folders : DownloadLayout::files;
  if (const std::optional<DownloadLayout> site = find_site(listing, top, plain)) return *site;
  if (const std::string sign = sign_of_one_program(listing, top); !sign.empty())
    stop_in_doubt(excerpt(sign) + " looks like a part of one program", {DownloadLayout::single, plain});

  const auto is_section = [](const Entry& entry) { return entry.is_folder && is_section_name(entry.name()); };
  const auto is_plain_section = [&](const Entry& entry) {
    return is_section(entry) && sign_of_one_program(listing, entry.path).empty();
  };
  const auto section = std::ranges::find_if(work, is_section);
  if (section != work.end() && std::ranges::all_of(work, is_plain_section)) return DownloadLayout::sections;
  if (section != work.end() || may_be_sections(listing, work)) {
    const Entry& example = section != work.end() ? *section : work.front();
    stop_in_doubt(excerpt(example.name()) + " may be a section or a student",
                  {DownloadLayout::sections, DownloadLayout::folders});
  }
  return plain;
}

// The folder that holds the hand-ins, inside any lone folders around them.
PathParts find_top(const Listing& listing, std::optional<DownloadLayout> wanted,
                   const std::set<std::string>& known_ids) {
  const auto is_a_students = [&](const Entry& folder) {
    const auto is_named_by = [&](DownloadLayout site) {
      return read_site_name(site, folder.name(), true).has_value();
    };
    const auto is_in_a_program = [](const Entry& entry) {
      return entry.is_code() || is_part_of_a_program(entry.name());
    };
    const Listing::Entries inside = listing.entries_in(folder.path);
    return inside.empty() || known_ids.contains(folder.name()) ||
           std::ranges::any_of(course_sites, is_named_by) ||
           (wanted == DownloadLayout::folders && std::ranges::any_of(inside, is_in_a_program)) ||
           (wanted.value_or(DownloadLayout::sections) == DownloadLayout::sections &&
            is_section_name(folder.name()));
  };
  PathParts top;
  for (Listing::Entries work = listing.work_in(top);
       work.size() == 1 && work[0].is_folder && !is_a_students(work[0]); work = listing.work_in(top)) {
    top = work[0].path;
  }
  return top;
}

HandIns named_plainly(const Listing::Entries& entries) {
  HandIns hand_ins;
  for (const Entry& entry : entries) {
    if (entry.is_work() || !is_paperwork(entry.name()))
      hand_ins[entry.path] = read_plain_name(entry.name(), entry.is_folder);
  }
  return hand_ins;
}

// A name that is in two sections gets its section's name before it.
HandIns named_in_sections(const Listing& listing, const PathParts& top) {
  HandIns hand_ins;
  for (const Entry& entry : listing.work_in(top))
    hand_ins.merge(named_plainly(entry.is_folder ? listing.entries_in(entry.path) : Listing::Entries{entry}));
  std::map<std::string, std::set<std::string>> sections_of_id;
  for (const auto& [path, hand_in] : hand_ins) sections_of_id[hand_in.id].insert(path[top.size()]);
  for (auto& [path, hand_in] : hand_ins) {
    if (sections_of_id[hand_in.id].size() > 1) {
      hand_in.name = hand_in.id = path[top.size()] + '/' + hand_in.id;
    } else {
      hand_in.section = path[top.size()];
    }
  }
  return hand_ins;
}

// In Blackboard's ASSIGNMENT_USER, the assignment is what all have in common.
void name_blackboard_users(HandIns& hand_ins) {
  std::string_view shared = hand_ins.begin()->second.id;
  for (const auto& [path, hand_in] : hand_ins)
    shared = {shared.begin(), std::ranges::mismatch(shared, hand_in.id).in1};
  const std::size_t user_at = shared.rfind('_') + 1;
  for (auto& [path, hand_in] : hand_ins) hand_in.name = hand_in.id.substr(user_at);
}

HandIns named_by_site(DownloadLayout site, const Listing& listing, const PathParts& top) {
  auto [hand_ins, strays] = read_as(site, listing, top);
  if (hand_ins.empty())
    throw std::runtime_error(fmt::format("nothing in it is named as in {}", describe(site)));
  if (site == DownloadLayout::blackboard) name_blackboard_users(hand_ins);
  hand_ins.merge(named_plainly(strays));
  std::map<std::string, std::string> name_of_id;
  for (const auto& [path, hand_in] : hand_ins) {
    const std::string& name = name_of_id.try_emplace(hand_in.id, hand_in.name).first->second;
    if (name == hand_in.name) continue;
    throw std::runtime_error(fmt::format("{} and {} both have the id {}; grade each download apart",
                                         excerpt(name), excerpt(hand_in.name), printable(hand_in.id)));
  }
  return hand_ins;
}

}  // namespace

Arrangement arrange(const Listing& listing, std::optional<DownloadLayout> wanted,
                    const std::set<std::string>& known_ids) {
  const std::string own_name = normal_path(listing.download()).filename();
  if (!wanted && known_ids.contains(own_name))
    stop_in_doubt(excerpt(own_name) + " is the name of a student",
                  {DownloadLayout::single, DownloadLayout::files, DownloadLayout::folders});

  const PathParts top = find_top(listing, wanted, known_ids);
  const DownloadLayout layout = wanted ? *wanted : find_layout(listing, top);
  if (std::ranges::count(course_sites, layout) != 0) return {layout, named_by_site(layout, listing, top)};
  if (layout == DownloadLayout::sections) return {layout, named_in_sections(listing, top)};
  return {layout, named_plainly(listing.entries_in(top))};
}

}  // namespace maze

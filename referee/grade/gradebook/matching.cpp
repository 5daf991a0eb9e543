#include "referee/grade/gradebook/matching.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

// A name as it survives in a file's: Moodle drops punctuation, and accents may be changed or lost.
std::string folded(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  const icu::Normalizer2* splitter = icu::Normalizer2::getNFDInstance(status);
  if (U_FAILURE(status) != 0) throw std::logic_error(u_errorName(status));
  const icu::UnicodeString text =
      splitter->normalize(folder->normalize(icu::UnicodeString::fromUTF8(name), status), status);
  icu::UnicodeString kept;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = text.char32At(at);
    if (ublock_getCode(letter) == UBLOCK_COMBINING_DIACRITICAL_MARKS) continue;
    if (letter == '_' || letter == '-' || u_isUWhiteSpace(letter) != 0) {
      kept += ' ';
    } else if (u_ispunct(letter) == 0 && (letter > 127 || u_isalnum(letter) != 0)) {
      kept += letter;
    }
  }
  std::string words;
  return kept.toUTF8String(words);
}

std::string key_of(const std::string& name) {
  std::string key = folded(name);
  std::erase(key, ' ');
  return key;
}

// One may have more words, such as a middle name or a group's name, and in another order.
bool are_alike(const std::string& first, const std::string& second) {
  const auto words_of = [](const std::string& name) {
    const std::string text = folded(name);
    const std::vector<std::string_view> words = words_in(text);
    return std::set<std::string>(words.begin(), words.end());
  };
  const std::set<std::string> ours = words_of(first);
  const std::set<std::string> theirs = words_of(second);
  return std::ranges::includes(ours, theirs) || std::ranges::includes(theirs, ours);
}

std::vector<std::size_t> look_up(const std::map<std::string, std::vector<std::size_t>>& index,
                                 const std::string& key) {
  return !key.empty() && index.contains(key) ? index.at(key) : std::vector<std::size_t>();
}

}  // namespace

RowFinder::RowFinder(const Gradebook& gradebook) : gradebook_(gradebook) {
  for (std::size_t number = 0; const Gradebook::Row& row : gradebook.rows()) {
    by_id_[row.id].push_back(number);
    by_name_[key_of(row.name)].push_back(number);
    by_group_[key_of(row.group)].push_back(number);
    std::set<std::string> logins;
    for (const std::string& login : row.logins) logins.insert(boost::to_lower_copy(login));
    for (const std::string& login : logins) by_login_[login].push_back(number);
    ++number;
  }
}

RowFinder::Rows RowFinder::team_of(const Submission& submission) const {
  Rows members = look_up(by_group_, key_of(submission.name));
  const auto group_of = [&](std::size_t row) { return gradebook_.rows()[row].group; };
  // Such as "Team 1-1" and "Team 11".
  if (std::ranges::any_of(members, [&](std::size_t row) { return group_of(row) != group_of(members[0]); }))
    std::erase_if(members, [&](std::size_t row) { return group_of(row) != submission.name; });
  return members;
}

// A team's folder has the group's id, which may also be some participant's.
RowFinder::Rows RowFinder::in_worksheet(const Submission& submission) const {
  Rows same_id = look_up(by_id_, submission.id);
  const std::string name = same_id.empty() ? "" : gradebook_.rows()[same_id[0]].name;
  if (key_of(name) == key_of(submission.name) && !name.empty()) return same_id;
  if (Rows team = team_of(submission); !team.empty()) return team;
  const bool is_anonymous = name.empty() || submission.name == "Participant";
  if (is_anonymous || are_alike(name, submission.name)) return same_id;
  throw std::runtime_error(
      fmt::format("the id {} is {} in the download but {} in the gradebook. Export the worksheet from the "
                  "same assignment; for "
                  "teams it needs its Group column",
                  printable(submission.id), excerpt(submission.name), excerpt(name)));
}

std::vector<std::size_t> RowFinder::rows_of(const Submission& submission) const {
  using Kind = Gradebook::Kind;
  const Kind kind = gradebook_.kind();
  const DownloadLayout layout = submission.layout;
  if ((layout == DownloadLayout::canvas && kind == Kind::moodle_worksheet) ||
      (layout == DownloadLayout::moodle && kind == Kind::canvas))
    throw std::runtime_error(fmt::format("the gradebook is from another site than {}", describe(layout)));
  if (layout == DownloadLayout::moodle && kind == Kind::moodle_worksheet) return in_worksheet(submission);

  // Otherwise a site's number means nothing in this gradebook, and a name in a site's file is no login.
  const bool has_site_number = layout != DownloadLayout::blackboard && submission.id != submission.name;
  Rows rows;
  if (layout == DownloadLayout::canvas || (!has_site_number && layout != DownloadLayout::blackboard))
    rows = look_up(by_id_, submission.id);
  if (!has_site_number) {
    for (const std::size_t row : look_up(by_login_, boost::to_lower_copy(submission.id))) {
      if (std::ranges::count(rows, row) == 0) rows.push_back(row);
    }
  }
  if (rows.empty() && kind == Kind::by_name) rows = look_up(by_name_, key_of(submission.name));
  if (rows.empty()) return team_of(submission);
  return rows.size() == 1 ? rows : Rows();
}

}  // namespace maze

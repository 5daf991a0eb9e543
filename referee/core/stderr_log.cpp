#include "referee/core/stderr_log.hpp"

namespace maze {
namespace {

constexpr std::size_t kept_bytes = std::size_t{256} << 10U;  // At each end.

std::size_t cost_of(std::string_view text) { return text.size() + sizeof(StderrLog::Entry); }

}  // namespace

void StderrLog::add(std::int64_t moves, std::string_view text) {
  if (text.empty()) return;
  if (head_bytes_ < kept_bytes) {
    head_.push_back({moves, std::string(text)});
    head_bytes_ += cost_of(text);
    return;
  }
  tail_.push_back({moves, std::string(text)});
  tail_bytes_ += cost_of(text);
  for (; tail_bytes_ > kept_bytes && tail_.size() > 1; tail_.pop_front()) {
    tail_bytes_ -= cost_of(tail_.front().text);
    has_gap_ = true;
  }
}

std::vector<StderrLog::Entry> StderrLog::entries() const {
  std::vector<Entry> joined;
  const auto join = [&](const Entry& entry) {
    if (joined.empty() || joined.back().moves != entry.moves) joined.push_back({entry.moves, ""});
    joined.back().text += entry.text;
  };
  for (const Entry& entry : head_) join(entry);
  if (has_gap_) join({tail_.front().moves, "\n[...]\n"});
  for (const Entry& entry : tail_) join(entry);
  return joined;
}

}  // namespace maze

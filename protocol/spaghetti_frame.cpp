#include "protocol/spaghetti_frame.hpp"

#include <cstring>
#include <numeric>

#include "protocol/spaghetti.hpp"

namespace maze::spaghetti {

Frame::Frame(const Layout& layout)
    : tile_bytes_(layout.grid.size(), floor_tile.size()), player_(layout.grid.index(layout.start)) {
  tile_bytes_[layout.start] = player_tile.size();
  tile_bytes_[layout.exit] = exit_tile.size();
  reserve_in_huge_pages(text_, sauce_tile.size() * tile_bytes_.values().size());
  for (int y = 0; y < layout.grid.height(); ++y) {
    append_row(text_, layout, y);
    text_ += '\t';
    ++tile_bytes_.row(y).back();
  }
  text_.back() = '\n';
  gap_begin_ = gap_end_ = bytes_between(0, player_ + 1);
}

void Frame::move(Direction direction) {
  const int target = player_ + tile_bytes_.offsets()[ordinal(direction)];
  sauce_tile.copy(&text_[gap_begin_ - player_tile.size()], sauce_tile.size());
  move_gap_to(target > player_ ? gap_begin_ + bytes_between(player_ + 1, target + 1)
                               : gap_begin_ - bytes_between(target + 1, player_ + 1));
  if (tile_bytes_[target] < player_tile.size()) {
    if (gap_begin_ == gap_end_) widen_gap();
    ++gap_begin_;
    ++tile_bytes_[target];
  }
  player_tile.copy(&text_[gap_begin_ - player_tile.size()], player_tile.size());
  player_ = target;
}

std::size_t Frame::bytes_between(int first, int last) const {
  const auto tiles = tile_bytes_.values().subspan(first, last - first);
  return std::accumulate(tiles.begin(), tiles.end(), 0U);
}

void Frame::move_gap_to(std::size_t offset) {
  const std::size_t gap = gap_end_ - gap_begin_;
  if (offset > gap_begin_) {
    std::memmove(&text_[gap_begin_], &text_[gap_end_], offset - gap_begin_);
  } else {
    std::memmove(&text_[offset + gap], &text_[offset], gap_begin_ - offset);
  }
  gap_begin_ = offset;
  gap_end_ = offset + gap;
}

void Frame::widen_gap() {
  // Shifting a small frame costs less than sending it in two pieces.
  constexpr std::size_t small = 12'000;
  const std::size_t extra = text_.size() < small ? 1 : 4 * static_cast<std::size_t>(tile_bytes_.width());
  text_.insert(gap_begin_, extra, '\0');
  gap_end_ += extra;
}

}  // namespace maze::spaghetti

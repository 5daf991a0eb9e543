#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace maze {

// SplitMix64 with its own ranges and shuffle, because the standard ones differ between libraries.
// Draw at most once in a function call's arguments: their order of evaluation differs too.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  // The stream for item `index` of a series. It depends on no other item.
  static constexpr Random for_item(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(Random(seed).next() ^ index).next());
  }

  // Before the first draw, this is the seed.
  constexpr std::uint64_t state() const { return state_; }

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += increment;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }
  constexpr int between(int least, int most) { return least + below(most - least + 1); }
  constexpr bool chance(double probability) {
    return static_cast<double>(next() >> 11U) < probability * 0x1p53;
  }

  template <typename Range>
  constexpr auto pick(const Range& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <typename Range>
  void shuffle(Range& range) {
    // A second stream runs ahead, so that a long range's items are in the cache when their turn comes.
    constexpr int lead = 16;
    Random scout(state_ + lead * increment);
    for (int left = static_cast<int>(std::size(range)); left > 1; --left) {
      if (left > lead) __builtin_prefetch(&range[scout.below(left - lead)]);
      std::swap(range[left - 1], range[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15U;

  std::uint64_t state_;
};

}  // namespace maze

#pragma once

#include <algorithm>
#include <vector>

namespace maze {

// Drops ever smaller runs of `items` for as long as `still_fails` accepts what is left.
template <typename Item, typename Predicate>
std::vector<Item> minimise(std::vector<Item> items, Predicate still_fails) {
  for (std::ptrdiff_t run = std::ssize(items); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
    for (std::ptrdiff_t end = std::ssize(items); end > 0; end -= run) {
      std::vector<Item> rest = items;
      rest.erase(rest.begin() + std::max<std::ptrdiff_t>(0, end - run), rest.begin() + end);
      if (still_fails(rest)) items = std::move(rest);
    }
  }
  return items;
}

// The least value from `least` up to `failing` that `still_fails` accepts, supposing that all larger ones do.
template <typename Predicate>
int least_failing(int least, int failing, Predicate still_fails) {
  for (int probe = least; least < failing; probe = least + (failing - least) / 2) {
    if (still_fails(probe)) {
      failing = probe;
    } else {
      least = probe + 1;
    }
  }
  return failing;
}

}  // namespace maze

#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>

namespace maze {

// Reserves room in a container, and asks for huge pages if it is large. Faulting in small ones
// is otherwise most of the time that a large maze takes.
template <typename Container>
void reserve_in_huge_pages(Container& container, std::size_t count) {
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  constexpr std::size_t value_bytes = sizeof(typename Container::value_type);
  if (count * value_bytes < huge_page) return container.reserve(count);
  // The kernel uses only whole ones, so there must be room for the last to end.
  const std::size_t bytes = count * value_bytes + huge_page;
  container.reserve(bytes / value_bytes);
  auto* const begin = reinterpret_cast<char*>(container.data());
  madvise(begin - reinterpret_cast<std::uintptr_t>(begin) % getpagesize(), bytes, MADV_HUGEPAGE);
}

}  // namespace maze

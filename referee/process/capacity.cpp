#include "referee/process/capacity.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "referee/io/text.hpp"

namespace maze {
namespace {

std::string text_or_nothing(const fs::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Nothing for "max" and -1, which mean no limit.
std::optional<double> amount_in(const fs::path& file, std::size_t position = 0) {
  const std::string text = text_or_nothing(file);
  const std::vector<std::string_view> words = words_in(text);
  const auto number = position < words.size() ? parse_number<double>(words[position]) : std::nullopt;
  return number >= 0 ? number : std::nullopt;
}

void narrow_to_group(const fs::path& group, Capacity& capacity) {
  const auto narrow_cpus = [&](std::optional<double> quota, std::optional<double> period) {
    if (quota && period) capacity.cpus = std::min(capacity.cpus, *quota / *period);
  };
  const auto narrow_memory = [&](const char* limit_file, const char* usage_file, const char* cache_label) {
    const auto limit = amount_in(group / limit_file);
    if (!limit) return;
    const double cache =
        number_after<double>(cache_label, text_or_nothing(group / "memory.stat")).value_or(0);
    const double used = amount_in(group / usage_file).value_or(0) - cache;
    capacity.free_mib = std::min(capacity.free_mib, (*limit - used) / mebibyte);
  };
  narrow_cpus(amount_in(group / "cpu.max"), amount_in(group / "cpu.max", 1));
  narrow_cpus(amount_in(group / "cpu.cfs_quota_us"), amount_in(group / "cpu.cfs_period_us"));
  narrow_memory("memory.max", "memory.current", "\ninactive_file");
  narrow_memory("memory.limit_in_bytes", "memory.usage_in_bytes", "\ntotal_inactive_file");
}

}  // namespace

int Capacity::jobs(int cores, int memory_mib) const {
  const double fitting = std::min(cpus, free_mib / memory_mib);
  return static_cast<int>(std::clamp<double>(fitting, 1, cores));
}

Capacity read_capacity(const fs::path& root) {
  Capacity capacity;
  if (const auto kib = number_after<double>("MemAvailable:", text_or_nothing(root / "proc/meminfo")))
    capacity.free_mib = *kib / 1024;

  // Each line is NUMBER:CONTROLLERS:PATH. Version 2 has no controllers, and is mounted at the top.
  std::ifstream groups(root / "proc/self/cgroup");
  std::string number;
  std::string controllers;
  std::string path;
  while (std::getline(groups, number, ':') && std::getline(groups, controllers, ':') &&
         std::getline(groups, path)) {
    if (!controllers.empty() && !contains(controllers, "cpu") && !contains(controllers, "memory")) continue;
    // A container sees its own group at the top, so the folders below may be missing.
    fs::path group = root / "sys/fs/cgroup" / controllers;
    narrow_to_group(group, capacity);
    for (const fs::path& part : fs::path(path).relative_path()) narrow_to_group(group /= part, capacity);
  }
  return capacity;
}

std::uint64_t out_of_memory_kills() {
  return number_after<std::uint64_t>("\noom_kill ", text_or_nothing("/proc/vmstat")).value_or(0);
}

}  // namespace maze

#include "referee/io/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/random.h>

#include <array>
#include <span>

#include "referee/io/descriptor.hpp"

namespace maze {
namespace {

std::string in_hex(std::span<const std::uint8_t> bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

template <typename Value>
Value unpredictable() {
  Value value{};
  checked(getrandom(&value, sizeof value, 0), "get random bytes");
  return value;
}

}  // namespace

Digest::Digest() { sha256_init(&state_); }

Digest& Digest::add(std::string_view part) {
  const std::string length = std::to_string(part.size()) + ':';
  for (const std::string_view text : {std::string_view(length), part}) {
    sha256_update(&state_, text.size(), reinterpret_cast<const std::uint8_t*>(text.data()));
  }
  return *this;
}

std::string Digest::hex() const {
  sha256_ctx state = state_;
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> bytes{};
  sha256_digest(&state, bytes.size(), bytes.data());
  return in_hex(std::span(bytes).first(16));
}

std::string random_token() { return in_hex(unpredictable<std::array<std::uint8_t, 16>>()); }

std::uint64_t random_seed() { return unpredictable<std::uint64_t>() % 1'000'000'000'000U; }

}  // namespace maze

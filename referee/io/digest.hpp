#pragma once

#include <nettle/sha2.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace maze {

// Names a sequence of texts by its content: 128 bits of SHA-256, in hex.
class Digest {
 public:
  Digest();
  Digest& add(std::string_view part);
  std::string hex() const;

 private:
  sha256_ctx state_{};
};

// 128 bits in hex that nobody can guess.
std::string random_token();

// Short enough to retype, and too large for a bot to search.
std::uint64_t random_seed();

}  // namespace maze

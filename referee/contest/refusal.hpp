#pragma once

#include <stdexcept>
#include <string>

namespace maze {

// Why a request is turned down, in words for whoever made it, with the HTTP status that fits.
struct Refusal : std::runtime_error {
  Refusal(int http_status, const std::string& reason) : std::runtime_error(reason), status(http_status) {}

  int status;
};

}  // namespace maze

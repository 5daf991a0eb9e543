// Decides whose each part of a download is. Where that is in doubt, it throws std::runtime_error with the
// choices.
#pragma once

#include <set>

#include "referee/grade/download/listing.hpp"
#include "referee/grade/download/names.hpp"

namespace maze {

using HandIns = std::map<PathParts, HandIn>;

struct Arrangement {
  DownloadLayout layout;
  HandIns hand_ins;
};

// `known_ids` are students from elsewhere, such as an earlier run. A lone folder of that name is theirs.
Arrangement arrange(const Listing& listing, std::optional<DownloadLayout> wanted,
                    const std::set<std::string>& known_ids);

}  // namespace maze

#pragma once

#include <span>

#include "referee/grade/graded.hpp"
#include "referee/io/table.hpp"

namespace maze {

// Its remarks, and the reason for its commonest failure.
std::string notes_on(const Graded& graded);

Table grades_table(std::span<const Graded> all, const Scheme& scheme);
Json grades_json(std::span<const Graded> all, const Scheme& scheme);

// Who handed in what. `programs` has each one's possible main files.
Table roster_table(std::span<const Graded> all, std::span<const std::vector<std::string>> programs);
Json roster_json(std::span<const Graded> all, std::span<const std::vector<std::string>> programs);

}  // namespace maze

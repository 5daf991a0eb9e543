// The functions that the rows of the language table name.
#pragma once

#include "referee/program/languages.hpp"

namespace maze {

// Both leave out tests, and the second also scripts that only define things, unless that would leave none.
std::vector<const SourceFile*> files_with_main(std::span<const SourceFile* const> files);
// The script called main, or else those that no other imports.
std::vector<const SourceFile*> top_level_scripts(std::span<const SourceFile* const> files);

Recipe cpp_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options);
Recipe c_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options);
Recipe java_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options);
Recipe python_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options);
Recipe node_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options);

}  // namespace maze

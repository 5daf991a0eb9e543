// Rust with its standard library only. rustc is given the main file, and finds the modules from there.
#include <algorithm>

#include "referee/io/text.hpp"
#include "referee/program/languages/builds.hpp"
#include "referee/program/outline.hpp"
#include "referee/program/project.hpp"

namespace maze {

std::vector<MainFile> find_rust_mains(Project& project, const Language& language) {
  const std::vector<const SourceFile*> files = files_in(language, project.sources());
  std::vector<MainFile> found;
  for (const SourceFile* file : files) {
    if (!mentions_main(file->text) || file->path.filename() == "build.rs") continue;
    const std::string declaration = "mod " + file->path.stem().native() + ';';
    const auto declares_it = [&](const SourceFile* other) { return contains(other->text, declaration); };
    const bool is_module = std::ranges::any_of(files, declares_it);
    found.push_back({file, &language, is_module ? Likelihood::imported : Likelihood::program});
  }
  return found;
}

Launch build_rust(Project& project, const MainFile& main) {
  BuildStep step{project.tool(main.language->compiler, *main.language),
                 {"-O", "-Awarnings", "--crate-name=bot", "--out-dir=../out",
                  "--emit=link,dep-info=../out/headers.d", "." / main.file->path}};
  const std::vector<std::string>& flags = project.options().build_flags;
  const auto sets_edition = [](const std::string& flag) { return flag.starts_with("--edition"); };
  if (std::ranges::none_of(flags, sets_edition)) step.arguments.emplace_back("--edition=2021");
  std::ranges::copy(flags, std::back_inserter(step.arguments));
  std::ranges::copy_if(project.sources(), std::back_inserter(step.inputs), [&](const SourceFile& file) {
    return language_of(file.path) == main.language || file.is_included;
  });

  const Build& build = project.build(step);
  if (build.has_failed()) throw BuildError(build.error);
  return {{build.folder / "bot"}, build.folder};
}

}  // namespace maze

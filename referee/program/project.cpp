#include "referee/program/project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <boost/algorithm/string/replace.hpp>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/process/resource_limits.hpp"
#include "referee/process/run.hpp"
#include "referee/program/fingerprint.hpp"

namespace maze {
namespace {

constexpr Limits step_limits{.time_s = 30, .memory_mib = 2048};
constexpr double most_total_s = 120;

std::string describe_failure(const Run& run, std::string output) {
  if (run.stop == Stop::timeout) return fmt::format("compiling took more than {} s", step_limits.time_s);
  if (run.stop != Stop::exited)
    return fmt::format("compiling needed more than {} MiB", step_limits.memory_mib);
  output += run.stderr_text;
  output.resize(std::min<std::size_t>(output.find_last_not_of('\n') + 1, 3000));
  std::erase(output, '\r');
  return "did not compile:\n" + printable_lines(output);
}

// As in "a.c:3:1: error: ", or rustc's "error[E0425]". No lack of memory or disk is reported so.
bool points_at_code(std::string_view diagnostics) {
  for (char digit = '0'; digit <= '9'; ++digit) {
    if (contains(diagnostics, digit + std::string(": error: "))) return true;
  }
  return contains(diagnostics, "error[E");
}

// The absolute paths in a rule for make. The inputs have relative ones.
std::vector<fs::path> outside_files_in(const fs::path& rule_file) {
  if (!fs::exists(rule_file)) return {};
  std::string rule = read_file(rule_file, max_source_bytes);
  const std::string escaped_space(1, '\0');
  boost::replace_all(rule, "\\ ", escaped_space);
  boost::replace_all(rule, "\\#", "#");
  boost::replace_all(rule, "$$", "$");
  std::vector<fs::path> files;
  for (const std::string_view word : words_in(rule)) {
    if (word.starts_with('/'))
      files.emplace_back(boost::replace_all_copy(std::string(word), escaped_space, " "));
  }
  return files;
}

// So that #include finds what --allow-read lets in, by its own name or by its folder's.
std::string header_search_path(const std::vector<fs::path>& allowed) {
  std::vector<std::string> folders;
  for (const fs::path& path : canonical_paths(allowed))
    folders.insert(folders.end(), {path, path.parent_path()});
  return fmt::to_string(fmt::join(folders, ":"));
}

}  // namespace

Project::Project(Worker& worker, Toolchain& toolchain, const fs::path& path)
    : worker_(worker),
      toolchain_(toolchain),
      path_(normal_path(path)),
      folder_(fs::is_directory(path) ? path_ : path_.parent_path()),
      sources_(read_sources(path_, options().hidden)) {}

const Tool& Project::tool(std::string_view name, const Language& language) {
  const Tool& found = toolchain_.tools().find(worker_, std::string(name), &language);
  stamps_.insert(stamp_of(found.executable) + found.packages_stamp);
  return found;
}

std::string Project::key_of(const BuildStep& step) const {
  Digest key;
  // An unconfined build could have read anything, so a confined run never uses it.
  key.add(stamp_of(step.compiler.executable)).add(options().confine ? "confined" : "unconfined");
  key.add(header_search_path(options().allow_read));
  // A flag can name any file that the build may read, such as a library.
  if (!options().build_flags.empty()) key.add(toolchain_.allowed_files_digest());
  for (const std::string& argument : step.arguments) key.add(argument);
  for (const SourceFile& file : step.inputs) key.add(file.path.native()).add(file.text);
  return key.hex();
}

const Build& Project::build(const BuildStep& step) {
  const std::string key = key_of(step);
  if (!builds_.contains(key)) {
    const std::optional<CachedBuild> cached = toolchain_.cache().find(key);
    builds_[key] = cached ? use(*cached) : compile(step, key);
  }
  return builds_[key];
}

Build Project::use(const CachedBuild& build) {
  for (const fs::path& file : build.outside_files) stamps_.insert(stamp_of(file));
  return {build.folder, ""};
}

Build Project::compile(const BuildStep& step, const std::string& key) {
  if (spent_s_ > most_total_s) return {"", fmt::format("compiling took more than {} s in all", most_total_s)};
  const ScratchFolder site(toolchain_.cache().folder());
  const fs::path in = site.path() / "src";
  const fs::path out = site.path() / "out";
  fs::create_directory(in);
  fs::create_directory(out);
  for (const fs::path& folder : step.output_folders) fs::create_directory(out / folder);
  for (const SourceFile& file : step.inputs) write_file(in / file.path, file.text);

  Access access{.readable = step.earlier_builds, .writable = {site.path()}};
  access.readable.push_back(step.compiler.executable.parent_path());
  access.hidden.push_back(worker_.supervisor().scratch());
  Command command = toolchain_.tool_command(step.compiler, step.arguments, access);
  command.folder = in;
  command.environment.push_back("TMPDIR=" + site.path().string());
  if (!options().allow_read.empty())
    command.environment.push_back("CPATH=" + header_search_path(options().allow_read));
  spdlog::debug("building: {}", shell_command(command.words));

  std::string output;
  const Run run = run_tool(worker_, command, step_limits, "", output);
  spent_s_ += run.time_s;
  if (run.exited_cleanly()) {
    // The sandbox lets no linker change a file's mode.
    if (fs::exists(out / "bot")) fs::permissions(out / "bot", fs::perms::owner_exec, fs::perm_options::add);
    fs::remove(out / messages_file);
    if (!run.stderr_text.empty()) write_file(out / messages_file, run.stderr_text);
    return use(toolchain_.cache().keep(key, {out, outside_files_in(out / "headers.d")}));
  }

  const std::string error = describe_failure(run, output);
  if (!points_at_code(error)) {
    require_no_suspect_limit(run, step_limits, error);
    // A compiler's own words about a full disk could be forged, so ask the disk.
    if (fs::space(out).available < 32 * mebibyte && contains(error, "No space left"))
      throw std::runtime_error("cannot build: no space left on the disk of " +
                               toolchain_.cache().folder().string());
  }
  return {"", error};
}

std::string Project::inspect(const BuildStep& step) {
  const Command command =
      toolchain_.tool_command(step.compiler, step.arguments, {.readable = step.earlier_builds});
  std::string output;
  const Run run = run_tool(worker_, command, step_limits, "", output);
  if (run.exited_cleanly()) return output;
  throw CannotJudge(fmt::format("{} failed: {}", step.compiler.executable.string(), run.stderr_text));
}

std::string Project::outside_digest() const {
  Digest digest;
  for (const std::string& stamp : stamps_) digest.add(stamp);
  return digest.hex();
}

}  // namespace maze

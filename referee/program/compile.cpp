// The tools that Builder runs on a submission before it plays.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "embedded/program.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/program/builder.hpp"

namespace maze {
namespace {

constexpr Limits build_limits{.time_s = 30, .memory_mib = 2048};

std::string describe_failed_build(const Run& build, std::string output) {
  if (build.stop == Stop::timeout) return fmt::format("compiling took more than {} s", build_limits.time_s);
  if (build.stop != Stop::exited)
    return fmt::format("compiling needed more than {} MiB", build_limits.memory_mib);
  output += build.stderr_head;
  output = output.substr(0, std::min<std::size_t>(output.find_last_not_of('\n') + 1, 3000));
  std::erase(output, '\r');
  const bool lacks_file = output.find("No such file or directory") != std::string::npos ||
                          output.find("Permission denied") != std::string::npos;
  return "did not compile:\n" + printable_lines(output) +
         (lacks_file
              ? "\nThe compiler sees only what it is given: for a program of several files pass its folder, "
                "or add --allow-read PATH."
              : "");
}

// A header that --allow-read lets in is part of the build.
void add_headers_under(const fs::path& allowed, Digest& key) {
  const auto add = [&](const fs::path& file) {
    std::error_code gone;
    if (is_source_or_header(file))
      key.add(
          fmt::format("{} {}", file.native(), fs::last_write_time(file, gone).time_since_epoch().count()));
  };
  key.add(allowed.native());
  add(allowed);
  std::error_code is_a_file;
  for (const auto& entry :
       fs::recursive_directory_iterator(allowed, fs::directory_options::skip_permission_denied, is_a_file))
    add(entry);
}

}  // namespace

std::optional<fs::path> Builder::compile(Worker& worker, const Language& language, const Recipe& recipe,
                                         std::string& complaint) {
  const Tool& compiler = tools_.find(worker, std::string(language.compiler), &language);
  // An unconfined build could have read anything, so a confined run never uses it.
  Digest key;
  key.add(compiler.identity).add(options_.confine ? "confined" : "unconfined");
  std::vector<std::string> header_folders;
  for (const fs::path& allowed : options_.allow_read) {
    const fs::path path = fs::canonical(allowed);
    add_headers_under(path, key);
    header_folders.insert(header_folders.end(), {path, path.parent_path()});
  }
  for (const std::string& argument : recipe.compile) key.add(argument);
  for (const SourceFile& file : recipe.inputs) key.add(file.path.native()).add(file.text);

  return cache_.find_or_build(key.hex(), [&](const fs::path& site) {
    for (const SourceFile& file : recipe.inputs) write_file(site / "src" / file.path, file.text);
    Command command = command_for(recipe.compile, &compiler,
                                  {.readable = {compiler.executable.parent_path()}, .writable = {site}});
    command.folder = site / "src";
    command.environment.push_back("TMPDIR=" + site.string());
    if (!header_folders.empty())
      command.environment.push_back(fmt::format("CPATH={}", fmt::join(header_folders, ":")));
    spdlog::debug("building: {}", shell_command(command.words));

    std::string output;
    const Run build = run_tool(worker, command, build_limits, "", output);
    if (build.exited_cleanly()) {
      // The sandbox lets no linker change a file's mode.
      if (language.runtime.empty())
        fs::permissions(site / "out/bot", fs::perms::owner_exec, fs::perm_options::add);
      return true;
    }
    // A compiler's own words about a full disk could be forged, so ask the disk.
    if (fs::space(site).available < 32 * mebibyte &&
        build.stderr_head.find("No space left") != std::string::npos) {
      throw std::runtime_error("cannot build: no space left on the disk of " + site.parent_path().string());
    }
    complaint = describe_failed_build(build, output);
    return false;
  });
}

std::optional<RunFailure> Builder::check_contest_rules(Worker& worker, const Tool& python,
                                                       std::string_view code) const {
  const Command command =
      command_for({"-I", "-S", "-c", std::string(embedded::program("contest_rules.py"))}, &python, {});
  std::string report;
  const Run check = run_tool(worker, command, {}, code, report);
  if (!check.exited_cleanly()) {
    // Code can be nested so deeply that it brings the parser down.
    if (report.starts_with("reading"))
      return RunFailure{Verdict::rejected, "Python's parser could not read it within the limits"};
    throw std::runtime_error("cannot check the contest rules: " + check.stderr_tail);
  }
  std::istringstream lines(report);
  std::string verdict;
  std::string message;
  lines.ignore(100, '\n');
  if (!(lines >> verdict >> std::ws) || !std::getline(lines, message)) return std::nullopt;
  return RunFailure{verdict_named(verdict).value(), printable(message)};
}

}  // namespace maze

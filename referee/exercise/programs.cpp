#include "referee/exercise/programs.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/erase.hpp>

#include "referee/exercise/package_files.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/stderr_text.hpp"
#include "referee/match/validation.hpp"
#include "referee/program/installation.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

// For all but the output validator, whose limits the package sets.
constexpr Limits generous_limits{60, 2048};

std::string search_path_with_us() {
  return reference_bot().parent_path().native() + ":/usr/local/bin:/usr/bin:/bin";
}

BuildOptions options_for(const Package& package, bool confine) {
  std::vector<fs::path> readable{reference_bot().parent_path()};
  std::ranges::transform(package.parts(), std::back_inserter(readable), normal_path);
  return {.confine = confine,
          .is_trusted = true,
          .environment = {"PATH=" + search_path_with_us(),
                          "EXERCISE_DIR=" + normal_path(package.folder).native()},
          .memory_mib = std::min(package.validator_limits.memory_mib, generous_limits.memory_mib),
          .allow_read = readable};
}

void make_all_executable(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    fs::permissions(entry, fs::perms::owner_all, fs::perm_options::add);
}

// Scripts lose their mode in a zip, and get CRLF on Windows. A single script becomes `run`.
void copy_scripts(const fs::path& program, const fs::path& copy) {
  for (const fs::path& file : package_files(program)) {
    const fs::path name = file == program ? "run" : file.lexically_relative(program);
    const bool is_script = (name == "run" || name == "build") && read_start(file, 4) != "\177ELF";
    write_file(copy / name, is_script ? read_package_text(file) : read_file(file, max_maze_bytes));
  }
  make_all_executable(copy);
}

}  // namespace

PackagePrograms::PackagePrograms(const Package& package, bool confine)
    : package_(package), builder_(options_for(package, confine)) {}

// On a thread of its own, since the caller may be a worker already.
void PackagePrograms::on_a_worker(const std::function<void(Worker&)>& task) {
  run_parallel(supervisor_, 1, 1, [&](Worker& worker, std::size_t /*index*/) {
    task(worker);
    return true;
  });
}

Bot PackagePrograms::build_with_scripts(Worker& worker, const fs::path& program) {
  const fs::path copy = scratch() / fmt::format("program-{}", helpers_.size());
  copy_scripts(program, copy);
  if (is_file(copy / "build")) {
    // The sandbox forbids chmod, so this one does nothing, and all is made executable afterwards.
    const fs::path stand_ins = scratch() / "bin";
    write_file(stand_ins / "chmod", "#!/bin/sh\n");
    make_all_executable(stand_ins);
    Command command = builder_.toolchain().tool_command({"/bin/sh"}, {"-c", "./build"},
                                                        {.readable = {stand_ins}, .writable = {copy}});
    command.folder = copy;
    command.environment = {fmt::format("PATH={}:{}", stand_ins.native(), search_path_with_us()),
                           "TMPDIR=" + copy.native()};
    std::string ignored;
    const Run run = run_tool(worker, command, generous_limits, "", ignored);
    if (!run.exited_cleanly())
      throw BadPackage(program, describe_fault({"its build script", {}, generous_limits}, run));
    make_all_executable(copy);
  }
  if (!is_file(copy / "run")) throw BadPackage(program, "its build script left no file called run");
  return builder_.from_script(worker, copy / "run");
}

const Helper& PackagePrograms::built(const std::string& role, const fs::path& program, const Limits& limits) {
  const std::lock_guard lock(mutex_);
  if (helpers_.contains(program)) return helpers_.at(program);
  Helper helper{fmt::format("{} {}", role, excerpt(program.filename().native())), {}, limits};
  const bool is_script = has_scripts(program) || (is_file(program) && language_of(program) == nullptr);
  try {
    on_a_worker([&](Worker& worker) {
      helper.program =
          is_script ? build_with_scripts(worker, program) : builder_.from_source(worker, program);
    });
  } catch (const UnclearProgram& error) {
    throw BadPackage(program, error.what());
  }
  if (helper.program.refusal) throw BadPackage(program, helper.program.refusal->message);
  return helpers_[program] = std::move(helper);
}

const Helper* PackagePrograms::validator() {
  if (!package_.output_validator) return nullptr;
  return &built("the output validator", *package_.output_validator, package_.validator_limits);
}

const Helper* PackagePrograms::model() {
  return package_.accepted.empty() ? nullptr : &solution(package_.accepted.front());
}

const Helper& PackagePrograms::solution(const fs::path& program) {
  return built(program == package_.accepted.front() ? "the model solution" : "the solution", program,
               generous_limits);
}

PackagePrograms::Called PackagePrograms::call(const Helper& helper, const std::vector<std::string>& arguments,
                                              std::string_view input) {
  Called called;
  on_a_worker([&](Worker& worker) {
    const WorkspacePool::Lease workspace(*helper.program.workspaces);
    Command command = workspace.command();
    command.words.insert(command.words.end(), arguments.begin(), arguments.end());
    called.run = run_tool(worker, command, helper.limits, input, called.output, max_maze_bytes);
    boost::erase_all(called.run.stderr_text, command.scratch_folder);
  });
  if (called.output.size() >= max_maze_bytes)
    throw std::runtime_error(helper.role + " printed more than 128 MiB");
  return called;
}

std::string PackagePrograms::output_of(const Helper& helper, const std::vector<std::string>& arguments,
                                       std::string_view input, const std::string& occasion) {
  Called called = call(helper, arguments, input);
  if (!called.run.exited_cleanly())
    throw HelperFailure(fmt::format("{}, {}", occasion, describe_fault(helper, called.run)));
  return std::move(called.output);
}

std::string PackagePrograms::generate(std::uint64_t seed) {
  const Helper& generator = built("the generator", package_.generator.value(), generous_limits);
  const std::string occasion = fmt::format("with the seed {}", seed);
  const auto run_generator = [&] { return output_of(generator, {std::to_string(seed)}, "", occasion); };
  const std::string input = run_generator();
  if (input.empty())
    throw HelperFailure(
        fmt::format("{}, {} printed nothing. It must print one input", occasion, generator.role));
  // Otherwise no failure could be repeated, and late work would be graded on other cases.
  if (!is_generator_checked_ && run_generator() != input)
    throw HelperFailure(
        fmt::format("{}, {} prints another input each time. Seed its random numbers with its first argument",
                    occasion, generator.role));
  is_generator_checked_ = true;
  return as_package_text(input);
}

std::optional<std::string> PackagePrograms::objection_to(std::string_view input,
                                                         const std::vector<std::string>& flags) {
  for (const fs::path& program : package_.input_validators) {
    const Helper& helper = built("the input validator", program, package_.validator_limits);
    const Called called = call(helper, flags, input);
    if (has_exited_with(called.run, validator_accepts)) continue;
    const std::string said = abridge_stderr(called.output + called.run.stderr_text);
    const char* const reminder =
        called.run.exited_cleanly() ? " (it exited with 0, and only 42 accepts)" : "";
    return helper.role + " does not accept it" + reminder + (said.empty() ? "" : ":\n" + said);
  }
  return std::nullopt;
}

}  // namespace maze

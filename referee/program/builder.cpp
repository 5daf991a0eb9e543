#include "referee/program/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/process/fork_server.hpp"
#include "referee/program/contest_rules.hpp"
#include "referee/program/fingerprint.hpp"
#include "referee/program/words.hpp"

namespace maze {
namespace {

[[noreturn]] void refuse_to_sanitize() {
  throw std::invalid_argument("--sanitize needs the source of a C or C++ bot, as a file or a folder");
}

bool names_source(const std::vector<std::string>& words) {
  std::error_code not_a_path;
  if (!fs::is_directory(words[0], not_a_path)) return is_file(words[0]) && language_of(words[0]) != nullptr;
  // In `perl bot.pl`, a folder called perl is no bot.
  return words.size() == 1 || (!find_executable(words[0]) && language_run_by(words[0]) == nullptr) ||
         contains(words[0], "/");
}

// The command after a script's #!, without env, so that the interpreter is found and allowed like any other.
std::vector<std::string> interpreter_of(const fs::path& script) {
  const std::string start = read_start(script, 256);
  if (!start.starts_with("#!")) return {};
  std::vector<std::string> words = split_words(start.substr(2, start.find('\n') - 2));
  if (words.size() > 1 && words[0].ends_with("/env"))
    words.erase(words.begin(), words.begin() + (words[1] == "-S" ? 2 : 1));
  return words;
}

// Whether the command's first word is a file of the user's, and not a program on the PATH.
bool starts_with_own_file(const std::string& word) {
  const bool is_path = contains(word, "/");
  if (is_file(word) && (is_path || !find_executable(word))) {
    if (const std::string reason = why_not_runnable(word); !reason.empty()) throw UnclearProgram(reason);
    return true;
  }
  // A missing runtime has a message of its own.
  if (find_executable(word) || (language_run_by(word) != nullptr && !is_path)) return false;
  throw std::invalid_argument("there is no file, folder or program " + excerpt(word) +
                              "; a bot is a source file, a folder, an executable or a quoted command");
}

std::vector<fs::path> programs_on_path(const std::vector<std::string>& words) {
  std::vector<fs::path> programs;
  for (const std::string& word : words) {
    if (const auto program = contains(word, "/") ? std::nullopt : find_executable(word))
      programs.push_back(*program);
  }
  return programs;
}

void append(std::vector<fs::path>& paths, const std::vector<fs::path>& more) {
  paths.insert(paths.end(), more.begin(), more.end());
}

void set_variable(std::vector<std::string>& environment, const std::string& assignment) {
  const std::string prefix = assignment.substr(0, assignment.find('=') + 1);
  std::erase_if(environment, [&](const std::string& known) { return known.starts_with(prefix); });
  environment.push_back(assignment);
}

std::optional<RunFailure> check_encoding(const SourceFile& file) {
  if (file.text.find('\0') > 1) return std::nullopt;
  return RunFailure{Verdict::build_error,
                    excerpt(file.path.native()) + " looks like UTF-16. In your editor, save it as UTF-8"};
}

}  // namespace

Bot Builder::prepare(Worker& worker, const std::string& name) {
  const std::vector<std::string> words = words_of_bot(name);
  if (words.empty()) throw std::invalid_argument("the bot's name is empty");
  try {
    Bot bot = names_source(words) ? from_source(worker, words[0], std::span(words).subspan(1))
                                  : from_command(worker, words);
    bot.name = name;
    return bot;
  } catch (const UnclearProgram& error) {
    throw std::invalid_argument(fmt::format("cannot run {}: {}", name, error.what()));
  }
}

Bot Builder::from_command(Worker& worker, const std::vector<std::string>& words) {
  if (toolchain_.options().sanitize) refuse_to_sanitize();
  // Without the sandbox, the command may be a debugger or a profiler.
  Program program{.words = words, .is_traced = toolchain_.options().confine};
  program.context.start_folder = fs::current_path();
  program.copied = files_named_in(std::span(words).subspan(1));
  const std::vector<fs::path> class_path = class_path_in(words);
  const std::vector<fs::path> programs = programs_on_path(words);
  program.linked = class_path;
  program.context.access.readable = programs;

  bool has_tool = !starts_with_own_file(words[0]) || language_run_by(words[0]) != nullptr;
  if (!has_tool) {
    const fs::path file = normal_path(words[0]);
    const std::vector<std::string> interpreter = interpreter_of(file);
    has_tool = !interpreter.empty();
    (has_tool ? program.copied : program.context.access.readable).push_back(file);
    program.words[0] = has_tool ? in_workspace(file) : file.native();
    program.words.insert(program.words.begin(), interpreter.begin(), interpreter.end());
  }
  if (has_tool) {
    program.language = language_run_by(program.words[0]);
    program.tool = &toolchain_.tools().find(worker, program.words[0], program.language);
    program.words.erase(program.words.begin());
  }

  std::vector<fs::path> inputs = program.copied;
  append(inputs, class_path);
  append(inputs, programs);
  if (has_tool) inputs.push_back(program.tool->executable);
  const std::string packages = has_tool ? program.tool->packages_stamp : "";
  Bot bot = assemble(worker, std::move(program));
  bot.name = words[0];
  bot.fingerprint = [identity = with_options(words)] { return digest_of_words(identity); };
  bot.surroundings = surroundings_of(inputs, packages);
  if (toolchain_.options().contest_rules) bot.refusal = not_one_python_file();
  return bot;
}

Bot Builder::from_script(Worker& worker, const fs::path& file) {
  // The shell also runs a script that has no #! line.
  Program program{.words = {"/bin/sh", "-c", R"(exec "$0" "$@")", in_workspace(file)},
                  .linked = {file.parent_path()}};
  program.context.start_folder = file.parent_path();
  return assemble(worker, std::move(program));
}

Bot Builder::from_source(Worker& worker, const fs::path& path, std::span<const std::string> arguments) {
  Project project(worker, toolchain_, path);
  // Where bots are compared, --main is for those that are folders.
  const std::string pattern = fs::is_directory(path) ? toolchain_.options().main_file : "";
  Bot bot = from_project(worker, project, choose_main_file(project, pattern), arguments);
  bot.name = path;
  return bot;
}

Bot Builder::from_project(Worker& worker, Project& project, const MainFile& main,
                          std::span<const std::string> arguments) {
  const Language& language = *main.language;
  const Sources& sources = project.sources();
  const bool is_folder = project.path() == project.folder();
  Program program{.language = &language, .copied = {project.path()}};
  program.context.start_folder =
      is_folder ? (project.folder() / main.file->path).parent_path() : fs::current_path();
  program.context.source_file = is_folder ? "" : project.path();
  append(program.copied, files_named_in(arguments));
  for (const SourceFile& file : sources) {
    if (file.was_wide) program.converted[project.folder() / file.path] = file.text;
  }
  if (!language.runtime.empty()) program.tool = &project.tool(language.runtime, language);

  std::optional<RunFailure> refusal = check_encoding(*main.file);
  if (!refusal && toolchain_.options().contest_rules) {
    const bool is_one_python_file = sources.size() == 1 && language.name == "Python";
    refusal = is_one_python_file ? check_contest_rules(worker, toolchain_, *program.tool, main.file->text)
                                 : not_one_python_file();
  }
  if (toolchain_.options().sanitize && language.warnings == nullptr) refuse_to_sanitize();
  Launch launch;
  try {
    if (!refusal) launch = language.build(project, main);
    program.prints_stack_on_abort = launch.prints_stack_on_abort;
    program.words = launch.words;
    program.environment = launch.environment;
    program.words.insert(program.words.end(), arguments.begin(), arguments.end());
    if (!launch.build_folder.empty()) program.context.access.readable.push_back(launch.build_folder);
  } catch (const BuildError& error) {
    refusal = {Verdict::build_error, error.what()};
  }

  const std::vector<fs::path> own_files = program.copied;
  Bot bot = assemble(worker, std::move(program));
  bot.refusal = refusal;
  bot.prompts = launch.prompts;
  if (toolchain_.options().starts_warm && launch.fork_server != nullptr) {
    bot.warm_start = std::make_shared<WarmStart>();
    bot.warm_start->workspaces = bot.workspaces;
    bot.warm_start->server_command = launch.fork_server;
  }
  if (language.warnings != nullptr) {
    bot.advice_on_crash = [this, &language, path = project.path()](Worker& investigator) {
      Project again(investigator, toolchain_, path);
      const std::string warnings = language.warnings(again);
      return (warnings.empty() ? "" : "\nThe compiler warns:" + warnings) +
             (toolchain_.options().sanitize ? "" : "\nAdd --sanitize to find the file and the line.");
    };
  }
  if (refusal && refusal->verdict == Verdict::build_error) bot.refusal->message += bot.hint(refusal->message);
  if (project.folder() != project.folder().root_path()) bot.source_folder = project.folder() / "";
  if (files_in(language, sources).size() > 1) bot.main_file = main.file->path;

  std::vector<std::string> identity(arguments.begin(), arguments.end());
  identity.push_back(toolchain_.options().standard);
  for (const SourceFile& file : sources) identity.push_back(project.folder() / file.path);
  bot.fingerprint = [identity = with_options(identity)] { return digest_of_words(identity); };
  bot.surroundings = surroundings_of(own_files, project.outside_digest() + (refusal ? refusal->message : ""));
  return bot;
}

std::function<std::string()> Builder::surroundings_of(const std::vector<fs::path>& files,
                                                      const std::string& stamps) {
  return [this, files, stamps] {
    const std::string contents = digest_of_files(files, toolchain_.options().hidden);
    return Digest().add(contents).add(stamps).add(toolchain_.allowed_files_digest()).hex();
  };
}

std::vector<std::string> Builder::with_options(std::vector<std::string> identity) const {
  const BuildOptions& options = toolchain_.options();
  if (options.sanitize) identity.emplace_back("--sanitize");
  if (!options.main_file.empty()) identity.push_back("--main=" + options.main_file);
  for (const std::string& flag : options.build_flags) identity.push_back("--build-flag=" + flag);
  for (const std::string& variable : options.environment) identity.push_back("--env=" + variable);
  return identity;
}

WorkspaceLayout Builder::lay_out(const Program& program, const fs::path& scratch) const {
  const BuildOptions& options = toolchain_.options();
  std::vector<fs::path> hidden = canonical_paths(options.hidden);
  hidden.push_back(scratch);
  // A link leaves it to the sandbox whether the file can be read.
  const auto is_linked = [&](const fs::path& entry) {
    return (fs::is_directory(entry) && is_left_by_tool(entry)) ||
           std::ranges::count(hidden, fs::canonical(entry)) != 0;
  };

  std::vector<fs::path> linked = program.linked;
  append(linked, options.allow_read);
  if (!options.confine) linked.push_back(program.context.start_folder);
  // Inner paths first, so that no folder that they need becomes a link.
  std::ranges::transform(linked, linked.begin(), normal_path);
  std::ranges::sort(linked, std::greater());

  const bool has_files = !program.copied.empty() || !linked.empty();
  WorkspaceLayout layout(has_files ? program.context.start_folder : "/");
  for (const fs::path& path : program.copied) layout.add_own(normal_path(path), is_linked);
  for (const auto& [file, text] : program.converted) layout.set_content(file, text);
  for (const fs::path& path : linked) layout.add_link(path);
  return layout;
}

Bot Builder::assemble(Worker& worker, Program program) {
  const BuildOptions& options = toolchain_.options();
  Command command = plain_command(program.tool, program.words);
  command.is_traced = program.is_traced;
  command.prints_stack_on_abort = program.prints_stack_on_abort;
  for (const std::string& assignment : program.environment) set_variable(command.environment, assignment);
  for (const std::string& assignment : options.environment) set_variable(command.environment, assignment);

  Bot bot{.is_confined = options.confine};
  if (program.language != nullptr) {
    bot.flush_advice = program.language->flush_advice;
    bot.out_of_memory_sign = program.language->out_of_memory_sign;
    bot.stack_overflow_sign = program.language->stack_overflow_sign;
    command.service_threads = program.language->service_threads;
  }

  Access& access = program.context.access;
  append(access.readable, program.copied);
  append(access.readable, program.linked);
  access = toolchain_.access_for(program.tool, access);
  const fs::path& scratch = worker.supervisor().scratch();
  bot.workspaces = std::make_shared<WorkspacePool>(scratch, std::move(command), lay_out(program, scratch),
                                                   toolchain_.confinement(), access);
  program.context.may_name_options = !options.is_for_entrants;
  bot.is_without_sys = options.contest_rules;
  bot.hint = [context = program.context](std::string_view text) { return find_hint(context, text); };
  return bot;
}

}  // namespace maze

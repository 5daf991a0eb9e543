#include "referee/program/builder.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/program/words.hpp"

namespace maze {
namespace {

RunFailure not_one_python_file() {
  return {Verdict::rejected, "the contest rules ask for one Python file, ending in .py"};
}

bool is_file(const std::string& word) {
  std::error_code not_a_path;
  return fs::is_regular_file(word, not_a_path);
}

bool is_source(const std::string& word) {
  std::error_code not_a_path;
  return fs::is_directory(word, not_a_path) || (is_file(word) && language_of(word) != nullptr);
}

// The command after a script's #!, without env, so that the interpreter is found and allowed like any other.
std::vector<std::string> interpreter_of(const fs::path& script) {
  std::ifstream file(script);
  std::string line;
  if (file.get() != '#' || file.get() != '!' || !std::getline(file, line)) return {};
  std::vector<std::string> words = split_words(line);
  if (words.size() > 1 && words[0].ends_with("/env"))
    words.erase(words.begin(), words.begin() + (words[1] == "-S" ? 2 : 1));
  return words;
}

// Of folders, only those on a class path: `.` in any other place may well hold other people's work.
std::vector<fs::path> files_named_in(const std::vector<std::string>& words) {
  std::vector<fs::path> files;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const std::string& path : {words[i], words[i].substr(words[i].find('=') + 1)}) {
      if (is_file(path)) files.emplace_back(path);
    }
    if (i == 0 || (words[i - 1] != "-cp" && words[i - 1] != "-classpath" && words[i - 1] != "--class-path"))
      continue;
    std::istringstream class_path(words[i]);
    for (std::string path; std::getline(class_path, path, ':');) files.emplace_back(path);
  }
  return files;
}

// Files count by their content and not their place, so that machines agree.
std::string fingerprint_of(const std::vector<std::string>& words) {
  constexpr std::size_t largest_hashed = 256 * mebibyte;
  Digest digest;
  for (const std::string& word : words) {
    const bool is_hashed = is_file(word) && fs::file_size(word) <= largest_hashed;
    digest.add(is_hashed ? read_file(word, largest_hashed) : word);
  }
  return digest.hex();
}

}  // namespace

Builder::Builder(BuildOptions options) : options_(std::move(options)) {
  if (options_.confine) confinement_ = std::make_shared<Confinement>();
  if (const auto cache = BuildCache::lasting_folder()) options_.hidden.push_back(*cache);
}

Bot Builder::prepare(Worker& worker, const std::string& name) {
  std::vector<std::string> words = is_file(name) || is_source(name) ? std::vector{name} : split_words(name);
  if (words.empty()) throw std::invalid_argument("the bot's name is empty");
  try {
    // In `java -cp . Bot`, a folder called java is no bot.
    const bool names_source = is_source(words[0]) && (words.size() == 1 || !language_run_by(words[0]));
    Bot bot = names_source ? from_source(worker, words[0], std::span(words).subspan(1))
                           : from_command(worker, std::move(words));
    bot.name = name;
    return bot;
  } catch (const UnclearProgram& error) {
    throw std::invalid_argument(fmt::format("cannot run {}: {}", name, error.what()));
  }
}

Bot Builder::from_command(Worker& worker, std::vector<std::string> words) {
  const bool is_local =
      is_file(words[0]) && (words[0].find('/') != std::string::npos || !find_executable(words[0]));
  if (is_local && !is_executable_file(words[0])) {
    throw std::invalid_argument(
        excerpt(words[0]) + " is neither executable nor source code ending in .cpp, .c, .py, .java or .js");
  }
  const Language* language = language_run_by(words[0]);
  if (!is_local && !find_executable(words[0]) &&
      (language == nullptr || words[0].find('/') != std::string::npos)) {
    throw std::invalid_argument("there is no file, folder or program " + excerpt(words[0]) +
                                "; a bot is a source file, a folder, an executable or a quoted command");
  }

  const std::vector<std::string> given = words;
  bool needs_installation = !is_local || language != nullptr;
  if (!needs_installation) {
    words[0] = fs::absolute(words[0]);
    const std::vector<std::string> interpreter = interpreter_of(words[0]);
    words.insert(words.begin(), interpreter.begin(), interpreter.end());
    needs_installation = !interpreter.empty();
    language = language_run_by(words[0]);
  }
  Access access{.readable = files_named_in(words)};
  const Tool* tool = needs_installation ? &tools_.find(worker, words[0], language) : nullptr;
  if (tool != nullptr) words.erase(words.begin());

  Bot bot = bot_for(command_for(std::move(words), tool, std::move(access)), language);
  bot.name = given[0];
  bot.fingerprint = [given] { return fingerprint_of(given); };
  if (options_.contest_rules) bot.refusal = not_one_python_file();
  return bot;
}

Bot Builder::from_source(Worker& worker, const fs::path& path, std::span<const std::string> arguments) {
  const Sources sources = read_sources(path);
  const auto [language, entry] = find_entry(sources);
  const fs::path folder = fs::is_directory(path) ? fs::absolute(path) : fs::absolute(path).parent_path();
  const Recipe recipe = language->recipe(sources, *entry, {folder, options_.standard, options_.memory_mib});
  const Tool* runtime =
      language->runtime.empty() ? nullptr : &tools_.find(worker, std::string(language->runtime), language);

  std::optional<RunFailure> refusal;
  if (options_.contest_rules) {
    const bool is_one_python_file = sources.size() == 1 && language->name == "Python";
    refusal = is_one_python_file ? check_contest_rules(worker, *runtime, entry->text) : not_one_python_file();
  }
  Access access{.readable = {path}};
  std::vector<std::string> words = recipe.run;
  if (!refusal && !language->compiler.empty()) {
    std::string complaint;
    if (const auto built = compile(worker, *language, recipe, complaint)) {
      access.readable.push_back(*built);
      std::ranges::replace(words, "{out}", built->native());
      if (runtime == nullptr) words = {*built / "bot"};
    } else {
      refusal = {Verdict::build_error, complaint};
    }
  }
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::ranges::copy_if(arguments, std::back_inserter(access.readable), is_file);

  Bot bot =
      bot_for(refusal ? Command() : command_for(std::move(words), runtime, std::move(access)), language);
  bot.name = path;
  bot.refusal = refusal;
  if (folder != folder.root_path()) bot.source_folder = folder / "";
  if (fs::is_directory(path)) bot.command.folder = folder / entry->path.parent_path();
  const auto is_code_like_it = [&, entry_language = language](const SourceFile& file) {
    return language_of(file.path) == entry_language;
  };
  if (std::ranges::count_if(sources, is_code_like_it) > 1) bot.main_file = entry->path;
  std::vector<std::string> identity(arguments.begin(), arguments.end());
  identity.push_back(options_.standard);
  for (const SourceFile& file : sources) identity.push_back(folder / file.path);
  bot.fingerprint = [identity, hidden = options_.hidden]() mutable {
    // Our own output may lie in the bot's folder.
    for (const fs::path& output : hidden) {
      std::erase_if(identity, [&](const std::string& word) {
        return is_file(word) && is_within(fs::canonical(word), fs::weakly_canonical(fs::absolute(output)));
      });
    }
    return fingerprint_of(identity);
  };
  return bot;
}

Command Builder::command_for(std::vector<std::string> words, const Tool* tool, Access access) const {
  std::string search_path = "PATH=/usr/local/bin:/usr/bin:/bin";
  if (tool != nullptr) {
    words.insert(words.begin(), tool->executable);
    search_path.insert(5, tool->executable.parent_path().native() + ':');
    access.readable.insert(access.readable.end(), tool->files.begin(), tool->files.end());
  }
  // A fixed hash seed lets a Python bot's failure be repeated.
  Command command{.words = std::move(words),
                  .environment = {search_path, "LC_ALL=C.UTF-8", "PYTHONHASHSEED=0"}};
  if (confinement_) {
    access.readable.insert(access.readable.end(), options_.allow_read.begin(), options_.allow_read.end());
    access.hidden = options_.hidden;
    command.sandbox = std::make_shared<Sandbox>(confinement_, access);
  }
  return command;
}

Bot Builder::bot_for(Command command, const Language* language) const {
  Bot bot{.command = std::move(command), .is_confined = options_.confine};
  if (language != nullptr) {
    bot.flush_advice = language->flush_advice;
    bot.out_of_memory_sign = language->out_of_memory_sign;
    bot.command.service_threads = language->service_threads;
  }
  return bot;
}

}  // namespace maze

#include "referee/exercise/exercise.hpp"

#include <fmt/format.h>

#include "referee/core/conversation.hpp"
#include "referee/core/minimise.hpp"
#include "referee/exercise/model.hpp"
#include "referee/exercise/package_files.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

struct OpenPackage {
  OpenPackage(const fs::path& folder, bool confine)
      : package(read_package(folder)), programs(package, confine), model(package, programs) {}

  Package package;
  PackagePrograms programs;
  Model model;
};

// A case whose answer, if it has no file, comes from the model solution when it is first needed.
class ExerciseCase final : public TestCase {
 public:
  ExerciseCase(std::shared_ptr<OpenPackage> source, PackageCase data, bool is_secret)
      : TestCase(std::move(data.input), data.answer.value_or(""), data.settings.rules),
        source_(std::move(source)),
        name_(data.name),
        settings_(std::move(data.settings)),
        needs_model_(!data.answer && !source_->package.is_interactive()),
        is_secret_(is_secret) {}

  const std::string& answer() const override {
    const std::lock_guard lock(answering_);
    if (needs_model_ && !has_asked_model_) answer_ = source_->model.answer_to(input(), rules(), name_);
    has_asked_model_ = true;
    return answer_;
  }

  const Helper* validator() const override { return source_->programs.validator(); }
  const Helper* model() const override { return source_->programs.model(); }
  bool is_secret() const override { return is_secret_; }
  std::string identity() const override { return needs_model_ ? input() : input() + '\0' + answer_; }

  void shrink(const StillFails& still_fails) const override {
    if (source_->package.input_validators.empty() || !source_->package.can_answer()) return;
    std::vector<std::string_view> lines;
    for (std::string_view rest = input(); !rest.empty();) lines.push_back(take_until(rest, '\n'));
    minimise(lines, [&](const std::vector<std::string_view>& kept) { return still_fails(with_lines(kept)); });
  }

 private:
  // Null if that is no legal input.
  MazePtr with_lines(const std::vector<std::string_view>& lines) const {
    PackageCase smaller{"a shrunk input", "", std::nullopt, settings_};
    for (const std::string_view line : lines) smaller.input.append(line) += '\n';
    if (source_->programs.objection_to(smaller.input, settings_.input_flags)) return nullptr;
    auto candidate = std::make_shared<ExerciseCase>(source_, std::move(smaller), is_secret_);
    try {
      candidate->answer();
    } catch (const HelperFailure&) {
      return nullptr;
    }
    return candidate;
  }

  std::shared_ptr<OpenPackage> source_;
  std::string name_;
  CaseSettings settings_;
  bool needs_model_;
  bool is_secret_;
  mutable std::mutex answering_;
  mutable bool has_asked_model_ = false;
};

// Makes the mazes of one package.
class CaseMaker {
 public:
  explicit CaseMaker(std::shared_ptr<OpenPackage> source) : source_(std::move(source)) {
    for (PackageCase& data : std::exchange(source_->package.cases, {})) {
      const fs::path name = data.name;
      const bool is_secret = !data.is_sample();
      const auto maze = std::make_shared<ExerciseCase>(source_, std::move(data), is_secret);
      cases_.push_back({name, name.parent_path(), maze});
      by_input_.emplace(maze->input(), maze);
    }
  }

  const std::vector<NamedMaze>& cases() const { return cases_; }

  // As a saved failure has no answer file, an input that the package has is taken for that case.
  MazePtr from_text(std::string_view bytes, const fs::path& name) const {
    std::string input = as_package_text(bytes);
    if (const auto known = by_input_.find(input); known != by_input_.end()) return known->second;
    if (!source_->package.can_answer())
      throw BadMazeFile(name.string() +
                        ": there is no .ans file beside it, and no model solution to make one");
    return checked_case({name, std::move(input), std::nullopt, source_->package.for_other_inputs});
  }

  MazePtr from_file(const fs::path& file) const {
    const fs::path name = fs::weakly_canonical(file).lexically_relative(data_);
    const auto own = std::ranges::find(cases_, name.native(), &NamedMaze::name);
    if (own != cases_.end()) return own->maze;
    const fs::path answer = fs::path(file).replace_extension(".ans");
    if (!is_file(answer)) return from_text(read_file(file, max_maze_bytes), file);
    return checked_case(
        {file, read_package_text(file), read_answer(answer), source_->package.for_other_inputs});
  }

  MazePtr generate(const Random& random) const {
    const std::uint64_t seed = random.state() % (std::uint64_t{1} << 31U);  // It must fit any language's int.
    std::string input = source_->programs.generate(seed);
    // It may be one of the secret cases, which are often made the same way.
    if (const auto known = by_input_.find(input); known != by_input_.end()) return known->second;
    return checked_case({fmt::format("the generator's input for the seed {}", seed), std::move(input),
                         std::nullopt, source_->package.for_other_inputs});
  }

 private:
  // No bot is blamed for an input that breaks the rules.
  MazePtr checked_case(PackageCase data) const {
    if (const auto objection = source_->programs.objection_to(data.input, data.settings.input_flags))
      throw BadMazeFile(fmt::format("{}: {}", data.name.string(), *objection));
    return std::make_shared<ExerciseCase>(source_, std::move(data), false);
  }

  std::shared_ptr<OpenPackage> source_;
  fs::path data_ = fs::weakly_canonical(source_->package.folder / "data");
  std::vector<NamedMaze> cases_;
  std::map<std::string_view, MazePtr> by_input_;
};

std::vector<CaseGroup> groups_of(const std::vector<NamedMaze>& cases) {
  std::vector<CaseGroup> groups;
  for (const NamedMaze& each : cases) {
    auto group = std::ranges::find(groups, each.group, &CaseGroup::name);
    if (group == groups.end()) group = groups.insert(group, {each.group});
    group->files.push_back(dynamic_cast<const TestCase&>(*each.maze).input());
  }
  return groups;
}

// The first sample, as the format would have a statement show it.
std::string example_of(const Package& package) {
  for (const fs::path& file : package_entries(package.folder / "data/sample")) {
    if (file.extension() == ".interaction") return read_package_text(file);
  }
  if (package.is_interactive() || package.cases.empty() || !package.cases.front().is_sample()) return "";
  const PackageCase& sample = package.cases.front();
  return "Input:\n" + abridged(sample.input) +
         (sample.answer ? "\nOutput:\n" + abridged(*sample.answer) : "");
}

}  // namespace

Exercise open_exercise(const fs::path& folder, bool confine) {
  const auto source = std::make_shared<OpenPackage>(folder, confine);
  const Package& package = source->package;
  Game game{.name = printable(normal_path(folder).filename().native()),
            .title = package.title,
            .emblem = "🧩",
            .statement = package.statement(),
            .example = example_of(package)};
  if (const double credit = package.for_other_inputs.rules.near_miss_credit; credit > 0)
    game.credit_rule =
        fmt::format("The right text earns 1, and one that slips only in its wording {}.", credit);

  const auto maker = std::make_shared<const CaseMaker>(source);
  game.parse = [maker](std::string_view text, const Parameters& /*none*/) {
    return maker->from_text(text, "the input");
  };
  game.groups = groups_of(maker->cases());
  if (package.generator) {
    game.generate = [maker](const Parameters& /*none*/, Random& random) { return maker->generate(random); };
    if (package.can_answer()) game.groups.emplace_back(ordinary_group(1, game.generate)).name = "generated";
  }
  game.package = {.folder = folder,
                  .scratch = source->programs.scratch(),
                  .model = package.accepted.empty() ? "" : package.accepted.front(),
                  .cases = maker->cases(),
                  .digest = [source] { return source->package.digest(); },
                  .read = [maker](const fs::path& file) { return maker->from_file(file); }};
  return {game, package.time_limit_s, package.memory_mib};
}

}  // namespace maze

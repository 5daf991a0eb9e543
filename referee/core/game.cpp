#include "referee/core/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/io/escape.hpp"

namespace maze {

Parameters Game::parse_parameters(const std::map<std::string, std::string>& texts) const {
  for (const auto& [given, text] : texts) {
    if (std::ranges::count(parameters, given, &Parameter::name) != 0) continue;
    std::string valid;
    for (const Parameter& parameter : parameters) valid += (valid.empty() ? "--" : ", --") + parameter.name;
    throw std::invalid_argument(fmt::format("--{} does not apply to {}, which takes {}", printable(given),
                                            name, valid.empty() ? "no maze options" : valid));
  }
  Parameters values;
  for (const Parameter& parameter : parameters) {
    if (texts.contains(parameter.name)) values.set(parameter, texts.at(parameter.name));
  }
  return values;
}

bool Game::has_generated_group() const {
  return std::ranges::any_of(groups, [](const CaseGroup& group) { return bool(group.generate); });
}

Parameters Game::parse_parameter_words(const std::vector<std::string>& words) const {
  std::map<std::string, std::string> texts;
  for (std::size_t i = 0; i + 1 < words.size(); i += 2)
    texts[words[i].substr(std::string_view("--").size())] = words[i + 1];
  return parse_parameters(texts);
}

MazePtr Game::generate_maze(const Parameters& values, Random& random) const {
  if (!generate && package)
    throw std::invalid_argument(name + " has no generator, such as generators/generate.py");
  if (!generate)
    throw std::invalid_argument(name + " cannot generate mazes; give it --maze FILE or --mazes DIR");
  return generate(values, random);
}

CaseGroup ordinary_group(double weight, const std::function<MazePtr(const Parameters&, Random&)>& generate) {
  const auto ignoring_index = [generate](const Parameters& parameters, std::uint64_t /*index*/,
                                         Random& random) { return generate(parameters, random); };
  return {.name = "ordinary", .weight = weight, .generate = ignoring_index};
}

std::string GameTable::names(std::string_view separator) const {
  std::string text;
  for (const Game& game : games_) text.append(text.empty() ? "" : separator).append(game.name);
  return text;
}

const Game* GameTable::find(std::string_view name) const {
  const auto game = std::ranges::find(games_, name, &Game::name);
  return game == games_.end() ? nullptr : &*game;
}

const Game& GameTable::named(std::string_view name) const {
  if (const Game* game = find(name)) return *game;
  throw std::invalid_argument(fmt::format(
      "there is no game {}; the games are {}, or the folder of an exercise", excerpt(name), names()));
}

}  // namespace maze

#include <fmt/format.h>

#include "protocol/text.hpp"
#include "referee/games/rover/mission.hpp"
#include "referee/games/rover/rover.hpp"

namespace maze::rover {
namespace {

struct EndOfInput {};

// Asks until `understand` makes something of the answer.
template <typename Understand>
auto ask_until(Console& console, std::string_view question, std::string_view advice, Understand understand) {
  while (const auto answer = console.ask(question)) {
    if (const auto meaning = understand(trimmed(*answer))) return *meaning;
    console.say(fmt::format("Please enter {}.\n", advice));
  }
  throw EndOfInput{};
}

int ask_number(Console& console, std::string_view question, int least, int most) {
  return ask_until(console, question, fmt::format("a number from {} to {}", least, most),
                   [&](std::string_view text) { return parse_number(text, least, most); });
}

bool ask_whether(Console& console, std::string_view question) {
  return ask_until(console, question, "y or n", [](std::string_view text) -> std::optional<bool> {
    for (const std::string_view word : {"y", "yes", "n", "no"}) {
      if (std::ranges::equal(text, word, {}, lower_case)) return word.front() == 'y';
    }
    return std::nullopt;
  });
}

MazePtr ask_for_planet(Console& console, Wishes wishes, Random& random) {
  while (!wishes.size) {
    const Size size{ask_number(console, "Mars dimension X => ", min_side, max_side),
                    ask_number(console, "Mars dimension Y => ", min_side, max_side)};
    if (size.area() > wishes.golds.value_or(0)) wishes.size = size;
    if (!wishes.size) console.say("That leaves no room for the gold.\n");
  }
  if (!wishes.golds) wishes.golds = ask_number(console, "No of Golds => ", 1, wishes.size->area() - 1);
  return generate(wishes, random);
}

std::string_view closing_words(Verdict ending) {
  if (ending == Verdict::solved) return "Congratulations, you collected all the gold. Mission accomplished!";
  return ending == Verdict::trapped ? "The rover is trapped. Mission failed."
                                    : "You quit. Mission abandoned.";
}

void play_round(Console& console, const Maze& planet) {
  Mission mission(dynamic_cast<const Planet&>(planet).mars());
  while (!mission.ending()) {
    console.say('\n' + format_screen(mission.screen()));
    const std::string line =
        ask_until(console, prompt, "only the letters L, R, M and Q", [](std::string_view text) {
          const bool is_valid = !text.empty() && find_bad_command(text) == std::string_view::npos;
          return is_valid ? std::optional<std::string>(text) : std::nullopt;
        });
    std::size_t done = 0;
    mission.run(line, [&] {
      console.flash(format_screen(mission.screen()).append(prompt) + line.substr(0, ++done));
    });
  }
  console.say(fmt::format("\n{}\n{}\n{}\n\n", draw_map(mission.screen().seen),
                          draw_counters(mission.screen().counters), closing_words(*mission.ending())));
  if (ask_whether(console, "Do you want to see the map of Mars? (y/n) => ")) {
    console.say('\n' + draw_map(mission.truth()) + '\n');
  }
}

}  // namespace

void play_by_hand(Console& console, const MazePtr& given, const Wishes& wishes, Random& random) {
  try {
    do {
      console.say("Let's explore Mars...\n");
      play_round(console, *(given ? given : ask_for_planet(console, wishes, random)));
    } while (ask_whether(console, "Do you want to play again? (y/n) => "));
    console.say("Goodbye.\n");
  } catch (const EndOfInput&) {
    console.say("End of input. Goodbye.\n");
  }
}

}  // namespace maze::rover

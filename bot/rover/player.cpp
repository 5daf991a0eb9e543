#include "bot/rover/player.hpp"

#include "bot/rover/tours.hpp"
#include "bot/streams.hpp"

namespace maze::bot {

void play_rover(const Options& /*options*/) {
  constexpr std::string_view end_of_screen = "=>";
  Input input;
  while (true) {
    const std::string_view text = input.take_through_line(end_of_screen);
    if (text.rfind(end_of_screen) == std::string_view::npos) return;
    if (!say(choose_line(rover::parse_screen(text)) + '\n')) return;
  }
}

}  // namespace maze::bot

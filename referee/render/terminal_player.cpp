#include "referee/render/terminal_player.hpp"

#include <fmt/format.h>

#include <cmath>

#include "referee/render/terminal.hpp"

namespace maze {
namespace {

constexpr std::size_t most_terminal_frames = 100'000;
constexpr double usual_seconds = 15;
constexpr double slowest_usual_rate = 10;  // Frames a second.
constexpr double most_redraws = 30;        // A second.

}  // namespace

void play_in_terminal(const GameState& state, const StderrLog& log) {
  const std::optional<Animation> drawn =
      can_animate() ? marked_animation(state, log, most_terminal_frames) : std::nullopt;
  if (!drawn) return;
  const Animation& animation = *drawn;
  const double usual_rate =
      std::max(slowest_usual_rate, static_cast<double>(animation.frames.size()) / usual_seconds);
  Playback playback(animation);
  FullScreen screen;
  double speed = 1;
  bool is_paused = false;
  while (true) {
    const double frames_per_redraw = std::ceil(usual_rate * speed / most_redraws);
    const auto delay_ms =
        playback.is_at_end() ? 700 : std::lround(1000 * frames_per_redraw / (usual_rate * speed));
    FullScreen::draw(playback.scene(),
                     fmt::format("{} {:g}x   space pause   left/right step   +/- speed   q quit",
                                 is_paused ? "paused " : "playing", speed));
    const int key = screen.read_key(is_paused ? -1 : static_cast<int>(delay_ms));
    const std::size_t position = playback.position();
    const auto pause_at = [&](std::size_t target) {
      is_paused = true;
      playback.seek(target);
    };
    switch (key) {
      case FullScreen::timed_out:
        if (is_paused) break;
        if (playback.is_at_end()) return;
        playback.seek(position + static_cast<std::size_t>(frames_per_redraw));
        break;
      case ' ': is_paused = !is_paused; break;
      case FullScreen::right: pause_at(position + 1); break;
      case FullScreen::left: pause_at(position == 0 ? 0 : position - 1); break;
      case FullScreen::home: pause_at(0); break;
      case FullScreen::end: pause_at(animation.frames.size()); break;
      case FullScreen::up:
      case '+':
      case '=': speed = std::min(speed * 2, 64.0); break;
      case FullScreen::down:
      case '-': speed = std::max(speed / 2, 1.0 / 16); break;
      case FullScreen::end_of_input:
      case 'q': return;
      default: break;
    }
  }
}

}  // namespace maze

#pragma once

#include <termios.h>

#include <csignal>
#include <optional>
#include <string>

#include "referee/io/descriptor.hpp"
#include "referee/render/picture.hpp"

namespace maze {

// Whether stdout is a terminal on which a picture can be redrawn in place.
bool can_animate();
// Whether stdout is a terminal, and NO_COLOR is not set.
bool wants_colour();
// For a picture that is printed once: as wide as the terminal, and as high as an ordinary maze.
Viewport still_viewport();

// Takes over the terminal's second screen and its keys, and gives them back however this process is told
// to end or to pause.
class FullScreen {
 public:
  // Characters, and these.
  enum Key : int { timed_out = -1, end_of_input = -2, up = 256, right, down, left, home, end };

  // Without `takes_keys`, what is typed stays for whoever reads next.
  explicit FullScreen(bool takes_keys = true);
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();

  // Draws the scene, following the player, with its caption and a line of help below.
  static void draw(const Scene& scene, std::string_view help);
  static void draw_text(std::string_view text);

  // Also returns timed_out when the screen needs drawing again. A negative timeout is none.
  int read_key(int timeout_ms);

 private:
  void enter();
  void leave();
  void pass_on_signal();
  int take_key();

  std::optional<termios> saved_mode_;
  sigset_t saved_mask_{};
  sigset_t handled_{};
  Descriptor signals_;
  std::string typed_;
};

}  // namespace maze

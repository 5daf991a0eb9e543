#include "referee/render/terminal.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>

#include <cstdlib>

#include "referee/io/files.hpp"

namespace maze {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<Size> terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return Size{size.ws_col, size.ws_row};
}

// A terminal that has gone away is no reason to fail while tidying up.
void send(std::string_view codes) { std::ignore = write(STDOUT_FILENO, codes.data(), codes.size()); }

}  // namespace

bool can_animate() { return isatty(STDOUT_FILENO) != 0 && variable("TERM") != "dumb"; }
bool wants_colour() { return can_animate() && variable("NO_COLOR").empty(); }

Viewport still_viewport() {
  constexpr Size ordinary{122, 61};
  return {{terminal_size().value_or(ordinary).width, ordinary.height}, wants_colour()};
}

FullScreen::FullScreen(bool takes_keys) {
  if (termios mode{}; takes_keys && tcgetattr(STDIN_FILENO, &mode) == 0) saved_mode_ = mode;
  sigemptyset(&handled_);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH}) sigaddset(&handled_, number);
  signals_ = Descriptor(checked(signalfd(-1, &handled_, SFD_CLOEXEC), "watch for signals"));
  enter();
}

FullScreen::~FullScreen() { leave(); }

void FullScreen::enter() {
  pthread_sigmask(SIG_BLOCK, &handled_, &saved_mask_);
  if (saved_mode_) {
    termios mode = *saved_mode_;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
  }
  send("\x1b[?1049h\x1b[?25l\x1b[?7l");  // Second screen, no cursor, no wrapping.
}

void FullScreen::leave() {
  send("\x1b[?7h\x1b[?25h\x1b[?1049l");
  if (saved_mode_) tcsetattr(STDIN_FILENO, TCSANOW, &*saved_mode_);
  pthread_sigmask(SIG_SETMASK, &saved_mask_, nullptr);
}

void FullScreen::pass_on_signal() {
  signalfd_siginfo info{};
  if (read(signals_.get(), &info, sizeof info) != sizeof info || info.ssi_signo == SIGWINCH) return;
  leave();
  raise(static_cast<int>(info.ssi_signo));
  enter();
}

void FullScreen::draw(const Scene& scene, std::string_view help) {
  const Size size = terminal_size().value_or(Size{80, 24});
  const std::string picture = draw_picture(scene, {{size.width, size.height - 3}, wants_colour()});
  draw_text(fmt::format("{}{}\n{}", picture, scene.caption, help));
}

void FullScreen::draw_text(std::string_view text) {
  std::string screen = "\x1b[H";
  for (const char c : text) screen += c == '\n' ? std::string_view("\x1b[K\n") : std::string_view(&c, 1);
  write_all(STDOUT_FILENO, screen + "\x1b[J", "to the terminal");
}

int FullScreen::read_key(int timeout_ms) {
  if (!typed_.empty()) return take_key();
  if (!saved_mode_ && timeout_ms < 0) return end_of_input;
  std::array<pollfd, 2> events{{{signals_.get(), POLLIN, 0}, {saved_mode_ ? STDIN_FILENO : -1, POLLIN, 0}}};
  poll(events.data(), events.size(), timeout_ms);
  if (events[0].revents != 0) pass_on_signal();
  if (events[0].revents != 0 || events[1].revents == 0) return timed_out;
  std::array<char, 4096> bytes{};
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count <= 0) return end_of_input;
  typed_.assign(bytes.data(), count);
  return take_key();
}

int FullScreen::take_key() {
  constexpr char control_d = 4;
  const bool is_sequence = typed_.starts_with("\x1b[") || typed_.starts_with("\x1bO");
  const auto last = is_sequence ? std::min(typed_.find_first_not_of("0123456789;", 2), typed_.size() - 1) : 0;
  const std::string key = typed_.substr(0, last + 1);
  typed_.erase(0, key.size());
  if (!is_sequence)
    return key[0] == control_d ? end_of_input : std::tolower(static_cast<unsigned char>(key[0]));
  if (key.ends_with("[1~") || key.ends_with("[4~")) return key[2] == '1' ? home : end;
  const auto named = std::string_view("ACBDHF").find(key.back());  // In the order of Key.
  return named == std::string_view::npos ? timed_out : up + static_cast<int>(named);
}

}  // namespace maze

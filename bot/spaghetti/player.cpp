#include "bot/spaghetti/player.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <climits>

#include "bot/streams.hpp"
#include "mazes/search.hpp"
#include "protocol/spaghetti.hpp"

namespace maze::bot {
namespace {

// Waits until the output has room. A referee that reads one move a frame goes on only once its frame is
// taken, so frames are thrown away meanwhile.
void wait_for_room(Input& input) {
  std::array<pollfd, 2> streams{{{STDOUT_FILENO, POLLOUT, 0}, {STDIN_FILENO, POLLIN, 0}}};
  while (poll(streams.data(), streams.size(), -1) > 0 && streams[0].revents == 0) {
    if (!input.skip_some()) streams[1].fd = -1;
  }
}

}  // namespace

// The first frame shows the whole maze, so all moves are sent ahead of the later ones.
void play_spaghetti(const Options& /*options*/) {
  Input input;
  const std::string_view frame = input.take_through_line();
  if (frame.empty()) return;
  const Layout maze = spaghetti::parse(frame).layout;
  const auto route = shortest_route(maze.grid, maze.start, maze.exit);
  if (!route) throw std::runtime_error("the exit cannot be reached");

  fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1U << 20U);  // Fewer turns of the pipe mean fewer frames to skip.
  // A pipe with room takes PIPE_BUF bytes without blocking.
  constexpr std::size_t moves_per_write = PIPE_BUF / 8;
  std::string moves;
  for (std::span<const Direction> left = *route; !left.empty();) {
    const auto batch = left.first(std::min(left.size(), moves_per_write));
    left = left.subspan(batch.size());
    moves.clear();
    for (const Direction way : batch) moves.append(spaghetti::arrow(way)) += '\n';
    wait_for_room(input);
    if (!say(moves)) return;
  }
  while (input.skip_some()) {
  }
}

}  // namespace maze::bot

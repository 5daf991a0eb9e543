#include "referee/contest/server.hpp"

#include "referee/contest/address.hpp"
#include "referee/contest/routes.hpp"

namespace maze {

void serve(Contest& contest, Listener listener, const std::function<void(int)>& on_listening) {
  constexpr std::size_t form_overhead = 16U << 10U;
  const std::size_t most_bytes = max_upload_bytes(contest.setup().has_python_rules());
  HttpServer server(most_bytes + form_overhead, file_too_large(most_bytes), [&](std::string_view reason) {
    return contest_page(contest, "refusal", {{"reason", reason}});
  });
  // Worked out each time, since a laptop may join the room's network late.
  const RoomLink room_link = [&] {
    if (!listener.link.empty()) return listener.link;
    const std::vector<std::string> links = room_links(listener.host, listener.port);
    return links.empty() ? "" : links.front();
  };
  add_entrant_routes(server.routes(), contest, room_link);
  add_board_routes(server.routes(), contest, room_link);
  add_organiser_routes(server.routes(), contest);
  listener.port = server.bind(listener.host, listener.port);
  on_listening(listener.port);
  server.listen();
  throw std::runtime_error("the server stopped accepting connections");
}

}  // namespace maze

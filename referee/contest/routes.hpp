#pragma once

#include "referee/contest/http.hpp"
#include "referee/contest/views.hpp"

namespace maze {

using Request = const httplib::Request&;
using Response = httplib::Response&;
// Where the room can reach the server now. Empty if it cannot.
using RoomLink = std::function<std::string()>;

template <typename Value>
Value found(std::optional<Value> value) {
  if (!value) throw not_found();
  return std::move(*value);
}

void add_entrant_routes(httplib::Server& routes, Contest& contest, const RoomLink& room_link);
void add_board_routes(httplib::Server& routes, Contest& contest, const RoomLink& room_link);
void add_organiser_routes(httplib::Server& routes, Contest& contest);

void respond_with_gif(Response response, Store& store, const ContestEntry& entry);

}  // namespace maze

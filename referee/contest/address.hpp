// Where the room can reach the server.
#pragma once

#include <string>
#include <vector>

namespace maze {

struct Interface {
  std::string name;
  std::string address;
  bool is_connected;
};

// This machine's IPv4 addresses, but for loopback.
std::vector<Interface> list_interfaces();

// The addresses of those that are connected, the likeliest first. `routes` is the text of /proc/net/route.
std::vector<std::string> likely_addresses(std::vector<Interface> interfaces, std::string_view routes);

// What others can type to reach a server that listens on `host`, the likeliest first. It is empty if they
// cannot.
std::vector<std::string> room_links(const std::string& host, int port);

std::string link_to(const std::string& host, int port);

std::string qr_code_svg(const std::string& text);

}  // namespace maze

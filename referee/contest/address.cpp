#include "referee/contest/address.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <QrCode.hpp>
#include <algorithm>

#include "referee/io/files.hpp"
#include "referee/io/text.hpp"

namespace maze {

std::vector<Interface> list_interfaces() {
  std::vector<Interface> interfaces;
  ifaddrs* all = nullptr;
  getifaddrs(&all);
  for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & IFF_LOOPBACK) != 0)
      continue;
    interfaces.push_back({one->ifa_name,
                          inet_ntoa(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr),
                          (one->ifa_flags & IFF_UP) != 0 && (one->ifa_flags & IFF_RUNNING) != 0});
  }
  freeifaddrs(all);
  return interfaces;
}

std::vector<std::string> likely_addresses(std::vector<Interface> interfaces, std::string_view routes) {
  std::erase_if(interfaces, [](const Interface& one) { return !one.is_connected; });
  std::ranges::stable_sort(interfaces, {}, [&](const Interface& one) {
    constexpr std::array of_containers_and_vpns{"docker", "br-", "veth", "virbr", "vmnet",    "vboxnet",
                                                "lxc",    "lxd", "tun",  "wg",    "tailscale"};
    const bool is_virtual = std::ranges::any_of(
        of_containers_and_vpns, [&](const char* start) { return one.name.starts_with(start); });
    const bool has_default_route = contains(routes, '\n' + one.name + "\t00000000\t");
    return std::pair(is_virtual, !has_default_route);
  });
  std::vector<std::string> addresses;
  std::ranges::transform(interfaces, std::back_inserter(addresses), &Interface::address);
  return addresses;
}

std::vector<std::string> room_links(const std::string& host, int port) {
  if (host == "localhost" || host == "::1" || host.starts_with("127.")) return {};
  if (host != "0.0.0.0" && host != "::") return {link_to(host, port)};
  const std::string routes = is_file("/proc/net/route") ? read_file("/proc/net/route", 16 * mebibyte) : "";
  std::vector<std::string> links = likely_addresses(list_interfaces(), routes);
  for (std::string& link : links) link = link_to(link, port);
  return links;
}

std::string link_to(const std::string& host, int port) {
  return fmt::format("http://{}:{}/", contains(host, ":") ? '[' + host + ']' : host, port);
}

std::string qr_code_svg(const std::string& text) {
  constexpr int quiet_zone = 4;
  const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string squares;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) squares += fmt::format("M{},{}h1v1h-1z", x + quiet_zone, y + quiet_zone);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
      code.getSize() + 2 * quiet_zone, squares);
}

}  // namespace maze

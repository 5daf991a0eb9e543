// cpp-httplib, set up to stay quick beside idle connections and to take only bounded requests.
#pragma once

#include <httplib.h>

#include <string>

#include "referee/contest/refusal.hpp"

namespace maze {

inline constexpr const char* html_type = "text/html; charset=utf-8";
inline constexpr const char* json_type = "application/json";
inline constexpr const char* text_type = "text/plain; charset=utf-8";

Refusal not_found();

// A handler may throw a Refusal. A program gets it as JSON, and a person as a page.
class HttpServer {
 public:
  using PageFor = std::function<std::string(std::string_view reason)>;

  HttpServer(std::size_t most_body_bytes, const Refusal& too_large, PageFor page_for);

  httplib::Server& routes() { return server_; }
  // Port 0 picks a free one. Returns the port.
  int bind(const std::string& host, int port);
  void listen() { server_.listen_after_bind(); }

 private:
  void refuse(const httplib::Request& request, httplib::Response& response, const Refusal& refusal) const;

  PageFor page_for_;
  httplib::Server server_;
  int socket_ = -1;
};

void respond(httplib::Response& response, std::string body, const char* content_type);

}  // namespace maze

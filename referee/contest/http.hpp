// cpp-httplib, set up to stay quick beside idle connections and to take only bounded requests.
#pragma once

#include <httplib.h>

#include <string>

namespace maze {

class HttpServer {
 public:
  explicit HttpServer(std::size_t most_body_bytes);

  httplib::Server& routes() { return server_; }
  // Port 0 picks a free one. Returns the port.
  int bind(const std::string& host, int port);
  void listen() { server_.listen_after_bind(); }

 private:
  httplib::Server server_;
  int socket_ = -1;
};

void respond(httplib::Response& response, std::string body, const char* content_type);

}  // namespace maze

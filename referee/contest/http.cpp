#include "referee/contest/http.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <csignal>

#include "referee/io/escape.hpp"
#include "referee/io/files.hpp"
#include "referee/io/json.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

// The library holds a thread for each connection, and cannot watch descriptors from 1024 up.
constexpr rlim_t most_connections = 800;

// A thread a connection. At the bound, further ones wait in the kernel's backlog and take no descriptor.
class ConnectionThreads final : public httplib::TaskQueue {
 public:
  explicit ConnectionThreads(std::size_t bound) : bound_(bound) {}

  // Later versions of the library want a bool.
  using Accepted = decltype(std::declval<TaskQueue>().enqueue({}));

  Accepted enqueue(std::function<void()> serve) override {
    std::unique_lock lock(mutex_);
    ended_.wait(lock, [this] { return running_ < bound_; });
    std::thread([this, serve = std::move(serve)] {
      serve();
      const std::lock_guard ending(mutex_);
      --running_;
      ended_.notify_all();
    }).detach();
    ++running_;
    return Accepted(true);
  }

  void shutdown() override {
    std::unique_lock lock(mutex_);
    ended_.wait(lock, [this] { return running_ == 0; });
  }

 private:
  std::size_t bound_;
  std::size_t running_ = 0;
  std::mutex mutex_;
  std::condition_variable ended_;
};

// Before version 0.11 the library hands over a reference, but from within its own catch block.
[[maybe_unused]] std::exception_ptr as_pointer(const std::exception_ptr& thrown) { return thrown; }
[[maybe_unused]] std::exception_ptr as_pointer(const std::exception& /*thrown*/) {
  return std::current_exception();
}

}  // namespace

Refusal not_found() { return {404, "There is nothing at this address."}; }

void HttpServer::refuse(const httplib::Request& request, httplib::Response& response,
                        const Refusal& refusal) const {
  response.status = refusal.status;
  if (request.method == "GET" && !request.path.starts_with("/api/")) {
    response.set_content(page_for_(refusal.what()), html_type);
  } else {
    response.set_content(json_text({{"error", refusal.what()}}), "application/json; charset=utf-8");
  }
}

HttpServer::HttpServer(std::size_t most_body_bytes, const Refusal& too_large, PageFor page_for)
    : page_for_(std::move(page_for)) {
  using Handled = httplib::Server::HandlerResponse;
  std::signal(SIGPIPE, SIG_IGN);
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  // The rest are left for judging.
  const std::size_t bound = std::min(most_connections, descriptors.rlim_cur * 3 / 4);
  server_.new_task_queue = [bound] { return new ConnectionThreads(bound); };
  server_.set_keep_alive_max_count(1).set_keep_alive_timeout(3).set_tcp_nodelay(true);
  server_.set_payload_max_length(most_body_bytes);
  server_.set_default_headers(
      {{"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "no-referrer"},
       {"Cache-Control", "no-store"},
       {"Content-Security-Policy", "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'"}});
  // The library's own choice, SO_REUSEPORT, would let a second server quietly take half of the requests.
  server_.set_socket_options([this](int socket) {
    const int yes = 1;
    setsockopt(socket_ = socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });

  // The limit on a body holds only where its true length is declared.
  server_.set_pre_routing_handler(
      [this, too_large](const httplib::Request& request, httplib::Response& response) {
        // The library reads a body that is too long to its end, so that the sender hears why. Past this it
        // takes too long.
        if (parse_number<double>(request.get_header_value("Content-Length")) > 64 * mebibyte)
          throw Refusal(too_large);
        const bool is_bounded =
            request.method == "GET" || request.method == "HEAD" || request.has_header("Content-Length");
        if (is_bounded && !request.has_header("Transfer-Encoding") && !request.has_header("Content-Encoding"))
          return Handled::Unhandled;
        refuse(request, response, {411, "Send the request uncompressed, with a Content-Length."});
        return Handled::Handled;
      });
  server_.set_exception_handler(
      [this](const httplib::Request& request, httplib::Response& response, auto&& thrown) {
        try {
          std::rethrow_exception(as_pointer(thrown));
        } catch (const Refusal& refusal) {
          refuse(request, response, refusal);
        } catch (const std::exception& error) {
          spdlog::error("{}", printable(error.what()));
          refuse(request, response,
                 {500, "The server failed, and nothing was stored. Please tell the organiser."});
        }
      });
  server_.set_error_handler(
      httplib::Server::Handler([this](const httplib::Request& request, httplib::Response& response) {
        if (response.status == 404 && response.body.empty()) refuse(request, response, not_found());
      }));
}

int HttpServer::bind(const std::string& host, int port) {
  errno = 0;
  const char* name = host.c_str();  // cpp-httplib 0.10 takes no std::string.
  const int bound = port == 0 ? server_.bind_to_any_port(name) : server_.bind_to_port(name, port) ? port : -1;
  if (bound < 0) {
    throw std::runtime_error(
        fmt::format("cannot listen on {}, port {}: {}; see --host and --port", host, port,
                    errno == 0 ? "no such address" : std::generic_category().message(errno)));
  }
  ::listen(socket_, SOMAXCONN);  // The library's backlog is 5.
  return bound;
}

// Through a provider, since the library compresses any other text, at a cost of tens of milliseconds a page.
void respond(httplib::Response& response, std::string body, const char* content_type) {
  const std::size_t size = body.size();
  response.set_content_provider(
      size, content_type,
      [body = std::move(body)](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset < body.size() && sink.write(&body[offset], std::min(length, body.size() - offset));
      });
}

}  // namespace maze

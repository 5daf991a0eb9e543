#include "referee/contest/server.hpp"

#include <fmt/core.h>

#include "referee/contest/http.hpp"
#include "referee/contest/views.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/json.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

using Request = const httplib::Request&;
using Response = httplib::Response&;

constexpr const char* html_type = "text/html; charset=utf-8";
constexpr const char* json_type = "application/json";
constexpr const char* text_type = "text/plain; charset=utf-8";

Refusal not_found() { return {404, "There is nothing at this address."}; }

template <typename Value>
Value found(std::optional<Value> value) {
  if (!value) throw not_found();
  return std::move(*value);
}

void respond_with_gif(Response response, Store& store, const ContestEntry& entry) {
  respond(response, found(entry.has_gif ? store.gif(entry.number) : std::nullopt), "image/gif");
}

void receive_entry(Contest& contest, Request request, Response response, const httplib::ContentReader& read) {
  std::map<std::string, std::string> fields;
  std::string field;
  const auto begin_field = [&](const auto& part) {
    fields[field = part.name].clear();
    return true;
  };
  const auto add_bytes = [&](const char* bytes, std::size_t size) {
    fields[field].append(bytes, size);
    return true;
  };
  const bool is_whole = request.is_multipart_form_data() && read(begin_field, add_bytes);
  if (response.status == 413) throw file_too_large();
  if (!is_whole) throw Refusal(400, "Send a multipart form with the fields name and file.");
  respond(response, json_text({{"id", contest.submit(fields["name"], fields["file"]).id}}), json_type);
}

// Hundreds of leaderboards ask every second, and the answer seldom changes.
class BoardCache {
 public:
  std::string get(Contest& contest) {
    const std::lock_guard lock(mutex_);
    if (const std::uint64_t revision = contest.revision(); revision != revision_) {
      json_ = board_json(contest);
      revision_ = revision;
    }
    return json_;
  }

 private:
  std::mutex mutex_;
  std::uint64_t revision_ = 0;
  std::string json_;
};

void add_public_routes(httplib::Server& routes, Contest& contest) {
  routes.Get("/", [&](Request, Response response) { respond(response, front_page(contest), html_type); });
  routes.Get(R"(/maze\.py)",
             [&](Request, Response response) { respond(response, contest.options().starter, text_type); });
  routes.Get("/board",
             [&](Request, Response response) { respond(response, board_page(contest), html_type); });
  routes.Get("/api/board", [&, cache = std::make_shared<BoardCache>()](Request, Response response) {
    respond(response, cache->get(contest), json_type);
  });
  routes.Get(R"(/gifs/(\w{32})\.gif)", [&](Request request, Response response) {
    const auto entry = contest.store().find_by_gif(request.matches.str(1));
    respond_with_gif(response, contest.store(), found(entry && entry->is_hidden ? std::nullopt : entry));
  });
}

void add_entrant_routes(httplib::Server& routes, Contest& contest) {
  const auto entry_in = [&contest](Request request) {
    return found(contest.store().find_by_id(request.matches.str(1)));
  };
  routes.Post("/api/submissions",
              [&](Request request, Response response, const httplib::ContentReader& read) {
                receive_entry(contest, request, response, read);
              });
  routes.Get(R"(/api/submissions/(\w{1,64}))", [&, entry_in](Request request, Response response) {
    respond(response, entry_json(contest, entry_in(request)), json_type);
  });
  routes.Get(R"(/api/submissions/(\w{1,64})/replay\.gif)", [&, entry_in](Request request, Response response) {
    respond_with_gif(response, contest.store(), entry_in(request));
  });
  routes.Get(R"(/entries/(\w{1,64}))", [&, entry_in](Request request, Response response) {
    respond(response, entry_page(contest, entry_in(request)), html_type);
  });
}

int style_points(const std::string& text) {
  if (const auto points = parse_number(text, 0, 1000)) return *points;
  throw Refusal(400, "Style points are a whole number from 0 to 1000.");
}

int entry_number(Request request) { return found(parse_number<int>(request.matches.str(2))); }

void add_organiser_routes(httplib::Server& routes, Contest& contest) {
  const std::string pattern = R"(/organiser/(\w{32}))";
  const std::string home = "/organiser/" + contest.organiser_key();
  // Digests are compared, so that the time taken says nothing about the key.
  const auto guarded = [key = Digest().add(contest.organiser_key()).hex()](auto handle) {
    return [key, handle](Request request, Response response) {
      if (Digest().add(request.matches.str(1)).hex() != key) throw not_found();
      handle(request, response);
    };
  };
  routes.Get(pattern, guarded([&](Request, Response response) {
               respond(response, organiser_page(contest), html_type);
             }));
  routes.Get(pattern + R"(/entries\.csv)", guarded([&](Request, Response response) {
               respond(response, entries_csv(contest), "text/csv; charset=utf-8");
             }));
  routes.Get(pattern + R"(/entries/(\d{1,9})/source)", guarded([&](Request request, Response response) {
               respond(response, found(contest.store().source(entry_number(request))), text_type);
             }));
  routes.Post(pattern + R"(/entries/(\d{1,9}))", guarded([&, home](Request request, Response response) {
                contest.review(entry_number(request), style_points(request.get_param_value("style")),
                               request.has_param("hidden"));
                response.set_redirect(home + "#entry-" + request.matches.str(2), 303);
              }));
  routes.Post(
      pattern + "/settings", guarded([&, home](Request request, Response response) {
        if (request.has_param("closed")) contest.set_closed(request.get_param_value("closed") == "yes");
        if (request.has_param("ranking")) {
          contest.set_ranking(request.get_param_value("ranking") == "style" ? Ranking::style : Ranking::time);
        }
        response.set_redirect(home, 303);
      }));
}

}  // namespace

void serve(Contest& contest, const std::string& host, int port,
           const std::function<void(int)>& on_listening) {
  constexpr std::size_t form_overhead = 16U << 10U;
  HttpServer server(max_entry_bytes + form_overhead);
  add_public_routes(server.routes(), contest);
  add_entrant_routes(server.routes(), contest);
  add_organiser_routes(server.routes(), contest);
  on_listening(server.bind(host, port));
  server.listen();
  throw std::runtime_error("the server stopped accepting connections");
}

}  // namespace maze

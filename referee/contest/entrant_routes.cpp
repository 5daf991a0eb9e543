#include <fmt/format.h>

#include "referee/contest/routes.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

constexpr std::string_view cookie_start = "maze_entrant=";

// The secret in the cookie, or an empty text.
std::string browser_of(Request request) {
  const std::string header = request.get_header_value("Cookie");
  for (std::string_view rest = header; !rest.empty();) {
    std::string_view cookie = trimmed(take_until(rest, ';'));
    if (consume(cookie, cookie_start) && cookie.size() == 32 &&
        cookie.find_first_not_of("0123456789abcdef") == std::string_view::npos)
      return std::string(cookie);
  }
  return "";
}

void remember(Response response, const std::string& browser) {
  constexpr int year_s = 365 * 24 * 60 * 60;
  response.set_header("Set-Cookie", fmt::format("{}{}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax",
                                                cookie_start, browser, year_s));
}

void receive_entry(Contest& contest, Request request, Response response, const httplib::ContentReader& read) {
  std::map<std::string, Upload> fields;
  std::string field;
  const auto begin_field = [&](const auto& part) {
    fields[field = part.name] = {part.filename, ""};
    return true;
  };
  const auto add_bytes = [&](const char* bytes, std::size_t size) {
    fields[field].bytes.append(bytes, size);
    return true;
  };
  const bool is_whole = request.is_multipart_form_data() && read(begin_field, add_bytes);
  if (response.status == 413) throw file_too_large(max_upload_bytes(contest.setup().has_python_rules()));
  if (!is_whole) throw Refusal(400, "Send a multipart form with the fields name and file.");
  const ContestEntry entry =
      contest.submit(fields["name"].bytes, browser_of(request), std::move(fields["file"]));
  respond(response, json_text({{"id", entry.id}}), json_type);
}

// A browser with entries of its own would lose its way back to them, so it is asked first.
void adopt_browser(Contest& contest, Request request, Response response) {
  const std::string wanted = request.matches.str(1);
  const ContestEntry theirs = found(contest.store().find(&ContestEntry::browser, wanted));
  const std::string own = browser_of(request);
  if (!own.empty() && own != wanted && contest.store().find(&ContestEntry::browser, own) &&
      !request.has_param("switch")) {
    return respond(response,
                   contest_page(contest, "switch", {{"name", theirs.name}, {"own", own}, {"wanted", wanted}}),
                   html_type);
  }
  remember(response, wanted);
  response.set_redirect("/", 303);
}

}  // namespace

void add_entrant_routes(httplib::Server& routes, Contest& contest, const RoomLink& room_link) {
  routes.Get("/", [&](Request request, Response response) {
    std::string browser = browser_of(request);
    if (browser.empty()) browser = random_token();
    remember(response, browser);
    std::string link = room_link();
    if (link.empty()) link = fmt::format("http://{}/", request.get_header_value("Host"));
    respond(response, front_page(contest, browser, link), html_type);
  });
  routes.Get(R"(/me/(\w{32}))",
             [&](Request request, Response response) { adopt_browser(contest, request, response); });
  for (const auto& [ending, text] : contest.options().starters)
    routes.Get(R"(/maze\.)" + ending,
               [starter = text](Request, Response response) { respond(response, starter, text_type); });
  routes.Get(R"(/sample\.txt)", [&](Request, Response response) {
    const std::string sample = sample_input(contest);
    if (sample.empty()) throw not_found();
    respond(response, sample, text_type);
  });

  const auto entry_in = [&contest](Request request) {
    return found(contest.store().find(&ContestEntry::id, request.matches.str(1)));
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

}  // namespace maze

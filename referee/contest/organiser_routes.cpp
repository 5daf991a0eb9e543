#include "referee/contest/routes.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

// Nothing if the request does not have the field.
std::optional<bool> yes_or_no(Request request, const char* field) {
  if (!request.has_param(field)) return std::nullopt;
  const std::string value = request.get_param_value(field);
  if (value != "yes" && value != "no") throw Refusal(400, std::string(field) + " takes yes or no.");
  return value == "yes";
}

// Each request changes only the fields that it has, so that a second tab undoes nothing.
void review(Contest& contest, const ContestEntry& entry, Request request) {
  Store& store = contest.store();
  if (request.has_param("style")) {
    const std::optional<int> points = parse_number(request.get_param_value("style"), 0, 1000);
    if (!points) throw Refusal(400, "Style points are a whole number from 0 to 1000.");
    store.set_style(entry.number, *points);
  }
  if (const auto is_hidden = yes_or_no(request, "hidden")) store.set_hidden(entry.number, *is_hidden);
  if (const auto is_hidden = yes_or_no(request, "name_hidden"))
    store.set_name_hidden(entry.name_key, *is_hidden);
  contest.update_standings();
}

}  // namespace

void add_organiser_routes(httplib::Server& routes, Contest& contest) {
  const std::string home = R"(/organiser/(\w{32}))";
  // Digests are compared, so that the time taken says nothing about the key.
  const auto guarded = [key = Digest().add(contest.organiser_key()).hex()](auto handle) {
    return [key, handle](Request request, Response response) {
      if (Digest().add(request.matches.str(1)).hex() != key) throw not_found();
      handle(request, response);
    };
  };
  const auto entry_in = [&contest](Request request) {
    return found(contest.store().find(found(parse_number<std::int64_t>(request.matches.str(2)))));
  };

  routes.Get(home + "/?", guarded([&](Request, Response response) {
               respond(
                   response,
                   contest_page(contest, "organiser", {{"base", "/organiser/" + contest.organiser_key()}}),
                   html_type);
             }));
  routes.Get(home + R"(/entries\.json)", guarded([&](Request, Response response) {
               respond(response, organiser_json(contest), json_type);
             }));
  routes.Get(home + R"(/entries\.csv)", guarded([&](Request, Response response) {
               respond(response, entries_csv(contest), "text/csv; charset=utf-8");
             }));
  routes.Get(home + R"(/entries/(\d{1,9})/source)",
             guarded([&, entry_in](Request request, Response response) {
               respond(response, source_text(contest.store().upload(entry_in(request).number)), text_type);
             }));
  routes.Post(home + R"(/entries/(\d{1,9}))", guarded([&, entry_in](Request request, Response response) {
                review(contest, entry_in(request), request);
                respond(response, "{}", json_type);
              }));
  routes.Post(home + "/settings", guarded([&](Request request, Response response) {
                if (const auto is_closed = yes_or_no(request, "closed")) contest.set_closed(*is_closed);
                if (request.has_param("ranking"))
                  contest.set_ranking(ranking_named(request.get_param_value("ranking")));
                respond(response, "{}", json_type);
              }));
}

}  // namespace maze

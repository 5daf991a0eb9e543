#include "referee/contest/address.hpp"
#include "referee/contest/routes.hpp"

namespace maze {
namespace {

// Hundreds of leaderboards ask every second, and the answer seldom changes.
class BoardCache {
 public:
  std::string get(const Contest& contest, const RoomLink& room_link) {
    constexpr double fresh_for_s = 5;
    const std::lock_guard lock(mutex_);
    const double now_s = clock_s(CLOCK_MONOTONIC);
    if (auto standings = contest.standings(); standings != standings_ || now_s > made_s_ + fresh_for_s) {
      json_ = board_json(contest, *standings, room_link());
      standings_ = std::move(standings);
      made_s_ = now_s;
    }
    return json_;
  }

 private:
  std::mutex mutex_;
  std::shared_ptr<const Standings> standings_;
  double made_s_ = 0;
  std::string json_;
};

}  // namespace

void respond_with_gif(Response response, Store& store, const ContestEntry& entry) {
  respond(response, found(entry.has_gif ? store.gif(entry.number) : std::nullopt), "image/gif");
}

void add_board_routes(httplib::Server& routes, Contest& contest, const RoomLink& room_link) {
  routes.Get("/board/?", [&](Request, Response response) {
    respond(response, contest_page(contest, "board"), html_type);
  });
  routes.Get("/api/board", [&, cache = std::make_shared<BoardCache>()](Request, Response response) {
    respond(response, cache->get(contest, room_link), json_type);
  });
  routes.Get(R"(/qr\.svg)", [&](Request, Response response) {
    const std::string link = room_link();
    if (link.empty()) throw not_found();
    respond(response, qr_code_svg(link), "image/svg+xml");
  });
  routes.Get(R"(/gifs/(\w{32})\.gif)", [&](Request request, Response response) {
    const ContestEntry entry = found(contest.store().find(&ContestEntry::gif_id, request.matches.str(1)));
    if (entry.is_hidden) throw not_found();
    respond_with_gif(response, contest.store(), entry);
  });
}

}  // namespace maze

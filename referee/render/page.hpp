// Web pages, from Mustache templates. In those, {{name}} is escaped, and an empty text counts as false.
#pragma once

#include <string>
#include <string_view>

#include "referee/core/conversation.hpp"
#include "referee/io/json.hpp"

namespace maze {

struct Page {
  std::string title;
  std::string_view body;  // A template. It may use verdict_partial, result_partial and player_partial.
  Json data = Json::object();
  std::string_view style{};
  std::string_view script{};
};

// A whole page that needs nothing from outside.
std::string render_page(const Page& page);

// The data for each of those partials.
Json verdict_view(Verdict verdict);
Json result_view(const Result& result);
// The step-through replay, of which a page can hold one. Null for a game that has no board.
Json player_view(const GameState& state, const StderrLog& log = {},
                 const std::map<std::int64_t, Turn>& turns = {});
// For the conversation partial, which stands in for the player where there is no board.
Json conversation_view(const std::map<std::int64_t, Turn>& turns);

// The page of one match.
std::string match_page(const std::string& title, const Result& result, const Maze& maze,
                       const GameState& state, const StderrLog& log);

}  // namespace maze

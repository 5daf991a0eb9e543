#include "referee/core/conversation.hpp"

#include <fmt/format.h>

#include "referee/io/escape.hpp"

namespace maze {

void repeat_conversation(const Maze& maze, const GameState& played, const TextSink& sent,
                         const TextSink& answered) {
  if (played.recall(sent, answered)) return;
  const std::unique_ptr<GameState> state = maze.begin();
  const auto send_what_is_owed = [&] {
    for (Message message = state->next_message(); message.size() > 0; message = state->next_message()) {
      for (const std::string_view piece : message.pieces) sent(state->metrics().moves, piece);
    }
  };
  send_what_is_owed();
  played.write_transcript([&](std::string_view line) {
    answered(state->metrics().moves, line);
    state->read_output(line);
    send_what_is_owed();
  });
}

std::map<std::int64_t, Turn> turns_of(const Maze& maze, const GameState& played, const StderrLog& log) {
  constexpr std::size_t enough_bytes = std::size_t{1} << 16U;
  // Beyond the two ends, turns are kept from the start for as long as they are small, as a mouse's are.
  constexpr std::size_t spare_bytes = std::size_t{1} << 19U;
  constexpr std::size_t bytes_for_each_text = 24;
  const std::int64_t last = played.metrics().moves;
  std::map<std::int64_t, Turn> turns;
  std::size_t bytes = 0;
  std::int64_t kept_until = single_steps_at_each_end;
  const auto add_to = [&](std::string Turn::*part) {
    return [&, part](std::int64_t moves, std::string_view text) {
      bytes += text.size() + bytes_for_each_text;
      if (bytes < spare_bytes) kept_until = std::max(kept_until, moves);
      if (moves > kept_until && last - moves > single_steps_at_each_end) return;
      std::string& kept = turns[moves].*part;
      kept += text.size() > enough_bytes ? abridged(text) : text;
    };
  };
  repeat_conversation(maze, played, add_to(&Turn::sent), add_to(&Turn::answer));
  for (const auto& [moves, text] : log.entries()) add_to (&Turn::stderr_text)(moves, text);
  for (auto& [moves, turn] : turns) {
    for (std::string* text : {&turn.sent, &turn.answer, &turn.stderr_text})
      *text = printable_lines(abridged(*text));
  }
  return turns;
}

std::string abridged(std::string_view text) {
  constexpr std::size_t longest = 4000;
  constexpr std::size_t kept = 600;
  if (text.size() <= longest) return std::string(text);
  const auto whole_character_at = [&](std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) --at;
    return at;
  };
  return fmt::format("{}\n[...]\n{}", text.substr(0, whole_character_at(kept)),
                     text.substr(whole_character_at(text.size() - kept)));
}

}  // namespace maze

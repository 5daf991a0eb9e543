#include "referee/match/transcript.hpp"

#include "protocol/text.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/files.hpp"

namespace maze {

void Transcript::add(Voice voice, std::string_view text) {
  constexpr std::size_t most_bytes = 64 * mebibyte;
  if (text.empty() || bytes_ > most_bytes) return;
  if (voice != voice_) end_line();
  voice_ = voice;
  for (std::string_view rest = text; !rest.empty();) {
    const bool has_end = contains(rest, "\n");
    const std::string line = printable_lines(take_until(rest, '\n'));
    if (!is_mid_line_) out_ << static_cast<char>(voice) << ' ';
    out_ << line << (has_end ? "\n" : "");
    is_mid_line_ = !has_end;
    bytes_ += line.size() + 3;
  }
  if (bytes_ > most_bytes) {
    end_line();
    out_ << "# The transcript stops at 64 MiB.\n";
  }
  out_.flush();
}

void Transcript::end_line() {
  if (is_mid_line_) out_ << '\n' << std::flush;
  is_mid_line_ = false;
}

}  // namespace maze

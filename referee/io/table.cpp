#include "referee/io/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "referee/io/escape.hpp"

namespace maze {
namespace {

using Lines = std::vector<std::vector<std::string>>;

Lines spelled(const Table& table, std::string (*escape)(std::string_view)) {
  Lines lines{table.columns};
  for (const auto& row : table.rows) {
    auto& line = lines.emplace_back();
    for (const Cell& cell : row) {
      const auto* text = std::get_if<std::string>(&cell);
      line.push_back(text != nullptr ? escape(*text) : std::get<Figure>(cell).digits);
    }
  }
  return lines;
}

}  // namespace

Figure figure(double value, int decimals) { return {fmt::format("{:.{}f}", value, decimals)}; }

std::string Table::aligned() const {
  constexpr std::size_t widest = 48;
  const Lines lines = spelled(*this, printable);
  std::vector<std::size_t> widths(columns.size());
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i)
      widths[i] = std::max(widths[i], std::min(line[i].size(), widest));
  }
  std::string text;
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool is_figure = !rows.empty() && std::holds_alternative<Figure>(rows.front()[i]);
      text += is_figure ? fmt::format("{:>{}}  ", line[i], widths[i])
                        : fmt::format("{:<{}}  ", line[i], widths[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string Table::csv() const {
  std::string text = "\uFEFF";
  for (const auto& line : spelled(*this, csv_text)) text += fmt::format("{}\r\n", fmt::join(line, ","));
  return text;
}

std::string Table::markdown() const {
  Lines lines = spelled(*this, markdown_text);
  lines.emplace(lines.begin() + 1, columns.size(), "---");
  std::string text;
  for (const auto& line : lines) text += fmt::format("| {} |\n", fmt::join(line, " | "));
  return text;
}

}  // namespace maze

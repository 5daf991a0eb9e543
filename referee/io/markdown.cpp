#include "referee/io/markdown.hpp"

#include <cmark-gfm.h>

#include <cstdlib>
#include <memory>

namespace maze {
namespace {

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;
using Rendered = std::unique_ptr<char, decltype(&std::free)>;

}  // namespace

std::string markdown_as_html(std::string_view text) {
  return Rendered(cmark_markdown_to_html(text.data(), text.size(), CMARK_OPT_VALIDATE_UTF8), std::free).get();
}

std::string markdown_as_latex(std::string_view text) {
  const Document document(cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  return Rendered(cmark_render_latex(document.get(), CMARK_OPT_DEFAULT, 0), std::free).get();
}

}  // namespace maze

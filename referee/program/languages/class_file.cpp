#include "referee/program/languages/class_file.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace maze {
namespace {

// Throws std::out_of_range past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = rest_.substr(count);
    return taken;
  }

  std::uint32_t big_endian(std::size_t bytes) {
    std::uint32_t value = 0;
    for (const unsigned char byte : take(bytes)) value = value << 8U | byte;
    return value;
  }

 private:
  std::string_view rest_;
};

class ConstantPool {
 public:
  explicit ConstantPool(ByteReader& reader) : entries_(1) {
    enum Tag { utf8 = 1, long_number = 5, double_number = 6 };
    // The bytes that follow each tag, from 0 to 20.
    const std::vector<std::size_t> sizes{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    for (const std::size_t count = reader.big_endian(2); entries_.size() < count;) {
      const std::uint32_t tag = reader.big_endian(1);
      entries_.push_back(reader.take(tag == utf8 ? reader.big_endian(2) : sizes.at(tag)));
      if (tag == long_number || tag == double_number) entries_.emplace_back();  // They take two places.
    }
  }

  // The entry whose index comes next.
  std::string_view look_up(ByteReader& reader) const { return entries_.at(reader.big_endian(2)); }

 private:
  std::vector<std::string_view> entries_;
};

// Reads a list of attributes, and returns the content of the one with this name, if any.
std::string_view read_attributes(ByteReader& reader, const ConstantPool& pool, std::string_view wanted = "") {
  std::string_view found;
  for (std::uint32_t left = reader.big_endian(2); left > 0; --left) {
    const std::string_view name = pool.look_up(reader);
    const std::string_view content = reader.take(reader.big_endian(4));
    if (name == wanted) found = content;
  }
  return found;
}

// Reads a list of fields or methods, and returns whether the launcher could start one of them.
bool read_members(ByteReader& reader, const ConstantPool& pool, std::uint32_t version) {
  constexpr std::uint32_t static_flag = 0x8;
  constexpr std::uint32_t java_25 = 69;  // It also starts instance methods, and ones without arguments.
  bool has_main = false;
  for (std::uint32_t left = reader.big_endian(2); left > 0; --left) {
    const bool is_static = (reader.big_endian(2) & static_flag) != 0;
    const std::string_view name = pool.look_up(reader);
    const std::string_view type = pool.look_up(reader);
    read_attributes(reader, pool);
    const bool takes_strings = type == "([Ljava/lang/String;)V";
    const bool can_start = version >= java_25 ? takes_strings || type == "()V" : takes_strings && is_static;
    has_main |= name == "main" && can_start;
  }
  return has_main;
}

}  // namespace

std::optional<JavaClass> parse_class_file(std::string_view bytes) try {
  ByteReader reader(bytes);
  if (reader.big_endian(4) != 0xCAFEBABE) return std::nullopt;
  reader.take(2);  // The minor version.
  const std::uint32_t version = reader.big_endian(2);
  const ConstantPool pool(reader);

  JavaClass found;
  reader.take(2);  // The flags.
  ByteReader this_class(pool.look_up(reader));
  found.name = pool.look_up(this_class);
  std::ranges::replace(found.name, '/', '.');
  reader.take(2);                                      // The superclass.
  reader.take(std::size_t{2} * reader.big_endian(2));  // The interfaces.
  read_members(reader, pool, version);                 // The fields.
  found.has_main = read_members(reader, pool, version);
  ByteReader source_file(read_attributes(reader, pool, "SourceFile"));
  found.source_file = pool.look_up(source_file);
  return found;
} catch (const std::out_of_range&) {
  return std::nullopt;
}

}  // namespace maze

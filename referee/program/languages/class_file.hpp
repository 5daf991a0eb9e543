#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maze {

// What javac wrote about one class.
struct JavaClass {
  std::string name;  // As the java command wants it, with its package.
  std::string source_file;
  bool has_main = false;
};

// Nothing if the bytes are no class file, as chapter 4 of the Java Virtual Machine Specification defines it.
std::optional<JavaClass> parse_class_file(std::string_view bytes);

}  // namespace maze

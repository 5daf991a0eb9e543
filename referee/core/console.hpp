#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "referee/core/scene.hpp"

namespace maze {

// A person at a terminal, or their piped input.
class Console {
 public:
  struct Steer {
    std::optional<Direction> direction;  // None when the person says that they are done.
  };

  virtual ~Console() = default;

  virtual void say(std::string_view text) = 0;
  virtual void show(const Scene& scene) = 0;
  // Holds a screen for a moment at a terminal, and does nothing for piped input.
  virtual void flash(std::string_view screen) = 0;

  // Both give nothing at the end of input.
  virtual std::optional<std::string> ask(std::string_view prompt) = 0;
  // The scene is made only if it will be drawn.
  virtual std::optional<Steer> steer(const std::string& caption, const std::function<Scene()>& scene) = 0;
};

}  // namespace maze

#include "referee/render/gif.hpp"

#include <cgif.h>
#include <fmt/format.h>

#include "referee/render/painter.hpp"

namespace maze {
namespace {

// In hundredths of a second, as GIF counts.
constexpr int opening_delay = 60;
constexpr int most_playing_time = 1150;
constexpr int slowest_delay = 25;
constexpr int closing_delay = 300;
constexpr std::size_t most_gif_frames = 140;

class Encoder {
 public:
  Encoder(Size size, const Art& art) {
    std::vector<std::uint8_t> palette;
    for (const std::uint32_t colour : art.palette) {
      for (const unsigned shift : {16U, 8U, 0U})
        palette.push_back(static_cast<std::uint8_t>(colour >> shift));
    }
    CGIF_Config config{};
    config.pGlobalPalette = palette.data();
    config.numGlobalPaletteEntries = art.palette.size();
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = size.width;
    config.height = size.height;
    config.pContext = &bytes_;
    config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
      static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
      return 0;
    };
    gif_.reset(cgif_newgif(&config));
    require(gif_ != nullptr);
  }

  // cgif copies the pixels, and stores only those that differ from the frame before.
  void add(const Bitmap& picture, int delay) {
    CGIF_FrameConfig frame{};
    frame.pImageData = const_cast<Ink*>(picture.values().data());
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = delay;
    require(cgif_addframe(gif_.get(), &frame) == CGIF_OK);
  }

  std::string finish() && {
    require(cgif_close(gif_.release()) == CGIF_OK);
    return std::move(bytes_);
  }

 private:
  static void require(bool worked) {
    if (!worked) throw std::runtime_error("cannot encode the GIF");
  }

  std::string bytes_;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
};

}  // namespace

std::string render_gif(const GameState& state, const Result& result, const StderrLog& log) {
  const std::optional<Animation> drawn = marked_animation(state, log, most_gif_frames);
  if (!drawn) return "";
  const Animation& animation = *drawn;
  const int delay =
      std::min(slowest_delay, most_playing_time / std::max(1, static_cast<int>(animation.frames.size())));
  Painter painter(animation.opening);
  const Art& art = painter.art();
  Encoder encoder(painter.size(), art);

  // A caption that counted along would stretch every frame's changes from the player down to the banner.
  const auto under_way = [&]() -> const Bitmap& {
    return painter.picture("", "maze referee", art.faint_text, std::nullopt);
  };
  encoder.add(under_way(), opening_delay);
  for (const AnimationFrame& frame : animation.frames) {
    painter.apply(frame);
    encoder.add(under_way(), delay);
  }
  const std::string verdict = result.is_solved() ? fmt::format("solved in {:.3f} s", result.time_s)
                                                 : std::string(name_of(result.verdict));
  const std::string& caption =
      animation.frames.empty() ? animation.opening.caption : animation.frames.back().caption;
  encoder.add(painter.picture(caption, verdict, result.is_solved() ? art.good : art.bad, animation.fault),
              closing_delay);
  return std::move(encoder).finish();
}

}  // namespace maze

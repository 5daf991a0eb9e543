#include <gif_lib.h>

#include "referee/games/games.hpp"
#include "referee/match/replay.hpp"
#include "referee/render/painter.hpp"
#include "referee/render/picture.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct Decoded {
  Bitmap last_frame;
  int hundredths = 0;
  int last_delay = 0;
};

// With giflib, which shares no code with the encoder.
Decoded decode_gif(const fs::path& path) {
  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a GIF");
  Decoded decoded{Bitmap({gif->SWidth, gif->SHeight}, no_ink)};
  for (int frame = 0; frame < gif->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, frame, &control);
    decoded.hundredths += decoded.last_delay = control.DelayTime;
    const GifImageDesc& window = gif->SavedImages[frame].ImageDesc;
    for (int i = 0; i < window.Width * window.Height; ++i) {
      const Ink ink = gif->SavedImages[frame].RasterBits[i];
      if (ink != control.TransparentColor)
        decoded.last_frame[{window.Left + i % window.Width, window.Top + i / window.Width}] = ink;
    }
  }
  DGifCloseFile(gif, nullptr);
  return decoded;
}

using Views = InFolder;

TEST_F(Views, AGifEndsOnTheFinalSceneAndHoldsIt) {
  for (const Game& game : built_in_games().all()) {
    referee({"match", std::string(game.name), "--seed", "4", "--replay", "r.json", "--gif", "r.gif"});
    const Decoded decoded = decode_gif(here() / "r.gif");
    EXPECT_LE(decoded.hundredths, 1600);
    EXPECT_GE(decoded.last_delay, 200);
    Painter painter(
        final_scene(parse_replay(get("r.json"), built_in_games()).match.state->animation(1).value()));
    const Bitmap& wanted = painter.picture("", "", 0, std::nullopt);
    const int above_banner = wanted.width() * (wanted.height() - 50);
    EXPECT_TRUE(std::ranges::equal(wanted.values().first(above_banner),
                                   decoded.last_frame.values().first(above_banner)))
        << game.name;
  }
}

TEST_F(Views, LongMatchesMakeSmallFiles) {
  referee({"match", "spaghetti", "--size", "301x301", "--algorithm", "corridor", "--replay", "r.json",
           "--gif", "r.gif"});
  EXPECT_LT(get("r.gif").size(), mebibyte);
  EXPECT_LT(get("r.json").size(), mebibyte / 2);
  EXPECT_LE(decode_gif(here() / "r.gif").hundredths, 1600);
}

TEST_F(Views, EveryShapeOfMazeCanBeDrawn) {
  for (const auto& [game, size] :
       {std::pair{"spaghetti", "5x5"}, {"spaghetti", "2001x5"}, {"cave", "2x900"}, {"rover", "99x2"}}) {
    EXPECT_EQ(referee({"match", game, "true", "--size", size, "--gif", "r.gif", "--html", "r.html"}).status,
              1);
    EXPECT_LE(decode_gif(here() / "r.gif").last_frame.width(), 1020);
  }
}

TEST(Pictures, AreCroppedAroundTheFault) {
  const TileSet tiles{.kinds = {{"floor", "⬜"}}};
  const Scene scene{&tiles, {{100, 100}, 0}, {1, 1}, "", Point{50, 99}};
  EXPECT_EQ(draw_picture(scene, {{6, 3}}), "⬜⬜⬜\n⬜⬜⬜\n⬜💥⬜\n(rows 98-100 of 100, columns 50-52 of 100)\n");
}

TEST_F(Views, ABotsTextStaysText) {
  put("<i>.py",
      R"(import sys; text = "</script><img src=x>\x1b]0;x\x07"; print(text); sys.stderr.write(text))");
  EXPECT_THAT(referee({"match", "cave", "<i>.py", "--html", "r.html"}).out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(get("r.html"), AllOf(Not(HasSubstr("<img")), Not(HasSubstr("<i>")), HasSubstr("&#60;img")));
}

TEST_F(Views, AReplayThatWasTamperedWithOrDamagedIsNamed) {
  put("bot.py", "print('up')");
  referee({"match", "cave", "bot.py", "--replay", "r.json"});
  const std::string good = get("r.json");
  expect_refusal({"replay", put("won.json", replaced(good, "\"wall\"", "\"solved\""))},
                 "record says solved after 0 moves");
  expect_refusal({"replay", put("cut.json", good.substr(0, 300))}, "cut.json: it is damaged");
  expect_refusal({"replay", put("new.json", replaced(good, "\"version\": 2", "\"version\": 99"))},
                 "newer release");
  expect_refusal({"replay", put("order.json", replaced(good, "\"order\": \"a\"", "\"order\": \"b\""))},
                 "missing line");
}

// These files were written by the release of their version, and must never be regenerated.
TEST_F(Views, StoredFilesOfEveryVersionStillOpen) {
  const fs::path stored = source_path("tests/data/formats");
  EXPECT_EQ(referee_json({"replay", stored / "replay-v1.json"})["moves"], 72);
  EXPECT_EQ(referee_json({"report", stored / "results-v1.jsonl"})["bots"][0]["solved"], 3);
}

}  // namespace
}  // namespace maze::test

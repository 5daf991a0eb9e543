// The reference players. Each talks over stdin and stdout and returns at the end of its input.
#pragma once

namespace maze::bot {

struct Options {
  int battery;
};

void play_spaghetti(const Options& options);
void play_cave(const Options& options);
void play_treasure(const Options& options);
void play_rover(const Options& options);
void host_levers(const Options& options);

}  // namespace maze::bot

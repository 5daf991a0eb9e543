#include "referee/cli/referee_main.hpp"
#include "referee/games/games.hpp"

int main(int argc, char** argv) { return maze::referee_main({argv, argv + argc}, maze::built_in_games()); }

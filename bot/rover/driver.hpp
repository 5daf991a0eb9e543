#pragma once

#include "bot/rover/forecast.hpp"

namespace maze::bot {

// The next line of commands: of the `lines_weighed` most promising, the one that is forecast to cost least in
// all. It never risks a trap, and quits only if nothing more can be seen or taken.
std::string choose_line(const rover::Screen& screen, const Forecaster& forecaster = trained_forecaster,
                        std::size_t lines_weighed = 24);

}  // namespace maze::bot

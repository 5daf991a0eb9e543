// Trains the rover's forecaster, and prints bot/rover/weights.inc. Usage: train-rover GAMES_A_ROUND
//
// At each turn of a generated game, several lines are played to the end on the same map, and the forecaster
// learns how their costs differ. The first round plays on with the most promising line, and the second with
// the first round's forecaster.
#include <fmt/core.h>

#include <cmath>
#include <future>

#include "bot/rover/driver.hpp"
#include "referee/games/rover/mission.hpp"
#include "referee/games/rover/rover.hpp"

namespace maze::bot {
namespace {

struct Trial {
  Outlook outlook;
  float cost_after;
};

using Lesson = std::array<Trial, 6>;  // From one turn.
using Lessons = std::vector<Lesson>;

struct Policy {
  Forecaster forecaster;
  std::size_t lines_weighed;

  void play_turn(rover::Mission& mission) const {
    mission.run(choose_line(mission.screen(), forecaster, lines_weighed), [] {});
  }
};

float cost_after(rover::Mission mission, const std::string& line, const Policy& policy) {
  const auto spent = [&] {
    return rover::points_per_gold * mission.screen().counters.golds - mission.screen().counters.points();
  };
  mission.run(line, [] {});
  const int before = spent();
  while (!mission.ending()) policy.play_turn(mission);
  return static_cast<float>(spent() - before);
}

Lessons gather(int games, const Policy& policy, Random random) {
  Lessons lessons;
  for (int game = 0; game < games; ++game) {
    const MazeOptions varied{.size = Size{random.between(4, 20), random.between(3, 12)},
                             .golds = random.between(1, 8)};
    const MazePtr planet = rover::generate(game % 60 == 0 ? varied : MazeOptions(), random);
    for (rover::Mission mission(dynamic_cast<const rover::Planet&>(*planet).mars()); !mission.ending();
         policy.play_turn(mission)) {
      const Mars& seen = mission.screen().seen;
      const Prospects prospects = assess(mission.screen());
      std::vector<Tour> tours = promising_tours(seen, prospects, 60);
      if (prospects.is_endgame() || tours.size() < Lesson().size()) continue;
      const Worlds worlds(seen.map, prospects);
      for (Trial& trial : lessons.emplace_back()) {
        const auto tour = tours.begin() + random.below(random.between(1, static_cast<int>(tours.size())));
        trial = {survey(seen.map, prospects, worlds, *tour), cost_after(mission, tour->line, policy)};
        tours.erase(tour);
      }
    }
  }
  return lessons;
}

void add_slope(const Forecaster& forecaster, const Lesson& lesson, Forecaster& slope) {
  std::array<float, Lesson().size()> errors{};
  float mean_error = 0;
  for (std::size_t i = 0; i < lesson.size(); ++i) {
    errors[i] = (forecaster.cost(lesson[i].outlook) - lesson[i].cost_after) / Forecaster::points_per_output;
    mean_error += errors[i] / static_cast<float>(lesson.size());
  }
  for (std::size_t i = 0; i < lesson.size(); ++i) {
    const float error = errors[i] - mean_error;
    const Forecaster::Layer active = forecaster.activations(lesson[i].outlook);
    Forecaster::Layer blame{};
    for (std::size_t unit = 0; unit < Forecaster::units; ++unit) {
      blame[unit] = active[unit] > 0 ? error * forecaster.rows.back()[unit] : 0;
      slope.rows[outlook_size][unit] += blame[unit];
      slope.rows.back()[unit] += error * active[unit];
    }
    for (std::size_t input = 0; input < outlook_size; ++input) {
      for (std::size_t unit = 0; unit < Forecaster::units; ++unit)
        slope.rows[input][unit] += blame[unit] * lesson[i].outlook[input];
    }
  }
}

// Gradient descent with Adam's step sizes, at a rate that falls to nothing.
void fit(Forecaster& forecaster, Lessons& lessons, int epochs, float first_rate, Random& random) {
  constexpr std::size_t batch = 64;
  Forecaster means{};
  Forecaster squares{};
  const std::size_t batches = lessons.size() / batch;
  for (std::size_t done = 0; done < epochs * batches; ++done) {
    if (done % batches == 0) random.shuffle(lessons);
    Forecaster slope{};
    for (const Lesson& lesson : std::span(lessons).subspan(done % batches * batch, batch))
      add_slope(forecaster, lesson, slope);
    const float rate = first_rate * (1 - static_cast<float>(done) / static_cast<float>(epochs * batches));
    for (std::size_t row = 0; row < slope.rows.size(); ++row) {
      for (std::size_t unit = 0; unit < Forecaster::units; ++unit) {
        float& weight = forecaster.rows[row][unit];
        const float gradient = slope.rows[row][unit] + 0.01F * weight;
        const float mean = means.rows[row][unit] += 0.1F * (gradient - means.rows[row][unit]);
        const float square = squares.rows[row][unit] +=
            0.01F * (gradient * gradient - squares.rows[row][unit]);
        weight -= rate * mean / (std::sqrt(square) + 1e-3F);
        if (std::abs(weight) < 1e-6F) weight = 0;  // Denormal numbers are very slow.
      }
    }
  }
}

Forecaster train(int games) {
  Random random(1);
  Policy policy{{}, 1};
  for (auto& row : policy.forecaster.rows)
    std::ranges::generate(row, [&] { return static_cast<float>(random.between(-150, 150)) / 1000; });
  for (const float rate : {2e-3F, 5e-4F}) {
    auto other_half = std::async(std::launch::async, gather, games / 2, policy, Random(random.next()));
    Lessons lessons = gather(games / 2, policy, Random(random.next()));
    std::ranges::copy(other_half.get(), std::back_inserter(lessons));
    fit(policy.forecaster, lessons, 10, rate, random);
    policy.lines_weighed = 8;
  }
  return policy.forecaster;
}

}  // namespace
}  // namespace maze::bot

int main(int argc, char** argv) {
  const int games = argc > 1 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 40'000;
  for (const auto& row : maze::bot::train(games).rows) {
    std::string line = "{";
    for (const float weight : row) line += fmt::format("{:.3f}F,", weight);
    std::puts((line + "},").c_str());
  }
}

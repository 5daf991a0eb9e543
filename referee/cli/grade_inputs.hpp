// What the ways of grading share.
#pragma once

#include "referee/cli/options.hpp"
#include "referee/grade/gradebook/gradebook.hpp"
#include "referee/grade/reports/examples.hpp"

namespace maze {

Plan grading_plan(const Options& options);
// All that a marks folder must keep the same.
Json identity_of(const Plan& plan, const BuildOptions& building);
// Also hides the download from the bots.
BuildOptions grading_build_options(const Options& options);
std::optional<Gradebook> load_gradebook(const Options& options);
std::vector<Graded> collect_submissions(const Options& options, const std::optional<Gradebook>& gradebook,
                                        const Supervisor& supervisor);
ExampleWriter example_writer(const Options& options, const Supervisor& supervisor);

int list_submissions(const Options& options);
int run_gradescope(const Options& options);

}  // namespace maze

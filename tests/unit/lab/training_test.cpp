#include "lab/training.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>
#include <fstream>
#include <set>
#include <sstream>

#include "engine/tactics.h"
#include "lab/checkpoint.h"
#include "lab/learner.h"
#include "lab/weights_file.h"

namespace gomoku::lab {
namespace {

std::string text_of(const engine::Weights& weights) {
  std::ostringstream text;
  write_weights(text, weights);
  return text.str();
}

std::string run(const Training& plan) {
  std::ostringstream log;
  return text_of(train(plan, log));
}

Training small() { return {.rounds = 2, .games = 20, .nodes = 60, .passes = 4}; }

std::vector<PlayedGame> some_games(int count) {
  return play_games(engine::trained_weights(), {.games = count, .nodes = 30}, [] {});
}

class Checkpointed : public testing::Test {
 protected:
  Checkpointed() { plan.checkpoints = folder; }
  ~Checkpointed() override { std::filesystem::remove_all(folder); }

  std::filesystem::path folder = testing::TempDir() + "gomoku-rounds-" + std::to_string(getpid());
  Training plan = small();
};

TEST(Training, DependsOnTheSeedAndNotOnTheThreads) {
  Training plan = small();
  const std::string weights = run(plan);
  plan.threads = 2;
  EXPECT_TRUE(weights == run(plan));
  plan.seed = 2;
  EXPECT_FALSE(weights == run(plan));
}

TEST_F(Checkpointed, ARunThatGoesOnEndsAsAnUnbrokenOne) {
  run(plan);
  const auto written = std::filesystem::last_write_time(folder / "round-2");
  Training unbroken = small();
  plan.rounds = unbroken.rounds = 3;
  EXPECT_TRUE(run(plan) == run(unbroken));
  EXPECT_TRUE(std::filesystem::last_write_time(folder / "round-2") == written);
}

TEST_F(Checkpointed, ARoundThatIsDamagedOrFromAnotherRunIsRefused) {
  plan.rounds = 1;
  run(plan);
  Training other = plan;
  other.seed = 2;
  EXPECT_THROW(run(other), std::runtime_error);
  std::filesystem::resize_file(folder / "round-1", std::filesystem::file_size(folder / "round-1") - 9);
  EXPECT_THROW(run(plan), std::runtime_error);
}

TEST_F(Checkpointed, ARoundReadsBackEvenIfItsBytesStartWithASpace) {
  engine::Random random(1);
  Optimiser optimiser(random);
  std::stringstream state;
  optimiser.save(state);
  state.seekp(0).put(' ');
  optimiser.load(state);
  const Checkpoints checkpoints(folder, "a run");
  checkpoints.save(1, some_games(2), optimiser);
  EXPECT_EQ(checkpoints.load(1, optimiser)->size(), 2);
}

TEST(Training, PlaysEveryRuleAndLargeBoards) {
  std::set<rules::Rule> rules;
  std::set<int> sizes;
  for (const PlayedGame& game : some_games(120)) {
    rules.insert(game.start.rule);
    sizes.insert(game.start.size);
  }
  EXPECT_EQ(rules.size(), 5);
  EXPECT_TRUE(sizes.contains(15) && sizes.contains(19) && sizes.contains(20));
}

TEST(Training, HasLeftTheNetworkInMoreDoubtWhereASearchMovesItsScoreFurther) {
  const auto searcher = std::make_unique<engine::Searcher>(0);
  // For positions with less doubt than usual, and with more.
  std::array<int, 2> positions{};
  std::array<int, 2> changes{};
  for (const PlayedGame& game : play_games(engine::trained_weights(), {.games = 12, .nodes = 300}, [] {})) {
    engine::Grid& grid = searcher->load(game.start.position());
    for (const Turn& turn : game.turns) {
      const auto [score, doubt] = searcher->evaluator().judge(grid);
      ++positions[doubt > 0];
      changes[doubt > 0] += std::abs(engine::win_chance_of(turn.score) - engine::win_chance_of(score));
      grid.play(turn.played);
    }
  }
  ASSERT_GT(std::ranges::min(positions), 30);
  EXPECT_GT(changes[1] / positions[1], 3 * changes[0] / positions[0] / 2);
}

TEST(Training, WritesWeightsThatReadBack) {
  const std::string text = text_of(engine::trained_weights());
  std::istringstream whole(text);
  EXPECT_TRUE(text_of(read_weights(whole)) == text);
  std::istringstream cut(text.substr(0, 999));
  EXPECT_THROW(read_weights(cut), std::runtime_error);
}

TEST(Learner, JudgesAPositionAsTheEngineDoesWithTheRoundedWeights) {
  engine::Random random(1);
  const auto model = std::make_unique<Model>(Optimiser(random).model());
  model->centre.fill(0.1F);
  const auto weights = std::make_unique<engine::Weights>(quantise(*model));
  const auto searcher = std::make_unique<engine::Searcher>(0, *weights);
  const auto gradient = std::make_unique<Model>();
  Learner learner;
  Fit fit;
  for (PlayedGame game : some_games(12)) {
    game.turns.resize(game.turns.size() / 2);
    engine::Grid& grid = searcher->load(game.start.position());
    for (std::size_t i = 0; i + 1 < game.turns.size(); ++i) grid.play(game.turns[i].played);
    if (game.turns.empty() || grid.has(grid.side() ^ 1, engine::Prospect::five)) continue;
    if (engine::is_win(game.turns.back().score)) continue;
    const float chance = learner.learn(*model, examples_of({game})[0], *gradient, fit);
    EXPECT_NEAR(std::log(chance / (1 - chance)) * engine::kScoreScale, searcher->evaluator().evaluate(grid),
                6);
  }
  EXPECT_GT(fit.values, 5);
}

TEST(Learner, GivesTheSlopeOfItsLossForEveryPartOfTheModel) {
  engine::Random random(2);
  const auto model = std::make_unique<Model>(Optimiser(random).model());
  // Rounded weights would put many sums exactly on a clip's corner.
  for (auto& line : model->lines) std::ranges::for_each(line, [](float& weight) { weight += 0.002F; });
  for (auto& line : model->links) std::ranges::for_each(line.own, [](float& weight) { weight += 0.002F; });
  std::vector<Example> examples = examples_of(some_games(2));
  examples.resize(std::min<std::size_t>(examples.size(), 20));
  for (Example& example : examples) example.head = 0;
  Learner learner;
  const auto loss = [&](Model& gradient) {
    Fit fit;
    double sum = 0;
    for (const Example& example : examples) {
      const double chance = learner.learn(*model, example, gradient, fit);
      sum -= example.win_chance * std::log(chance) + (1 - example.win_chance) * std::log(1 - chance);
    }
    return sum + kPolicyShare * fit.policy_loss;
  };
  const auto gradient = std::make_unique<Model>();
  const auto unused = std::make_unique<Model>();
  loss(*gradient);

  // Nudges the steepest weight among the rows that `row_of` gives.
  const auto check = [&](const char* part, int rows, auto row_of) {
    float* weight = nullptr;
    float slope = 0;
    for (int row = 0; row < rows; ++row) {
      for (std::size_t i = 0; i < row_of(*model, row).size(); ++i) {
        if (std::abs(row_of(*gradient, row)[i]) <= std::abs(slope)) continue;
        slope = row_of(*gradient, row)[i];
        weight = &row_of(*model, row)[i];
      }
    }
    ASSERT_NE(weight, nullptr) << part;
    // On a gentle slope, a small nudge would be lost in the rounding of the loss.
    const float nudge = std::clamp(0.00004F / std::abs(slope), 0.0004F, 0.04F);
    *weight += nudge;
    const double above = loss(*unused);
    *weight -= 2 * nudge;
    const double below = loss(*unused);
    *weight += nudge;
    EXPECT_NEAR((above - below) / (2 * nudge) / slope, 1, 0.1) << part;
  };
  check("lines", 256, [](Model& in, int row) -> auto& { return in.lines[row]; });
  check("voice", 256, [](Model& in, int row) -> auto& { return in.links[row].voice; });
  check("own", 256, [](Model& in, int row) -> auto& { return in.links[row].own; });
  for (int round = 0; round < engine::kRounds; ++round) {
    check("unfed", 64, [&](Model& in, int row) -> auto& { return in.gates[round].unfed[row / 4][row % 4]; });
    check("fed", 64, [&](Model& in, int row) -> auto& { return in.gates[round].fed[row / 4][row % 4]; });
  }
  check("relay", engine::kChannels, [](Model& in, int row) -> auto& { return in.relay[row]; });
  check("relay_biases", 1, [](Model& in, int) -> auto& { return in.relay_biases; });
  check("hidden", engine::kInputs, [](Model& in, int row) -> auto& { return in.heads[0].hidden[row]; });
  check("deeper", engine::kHidden, [](Model& in, int row) -> auto& { return in.heads[0].deeper[row]; });
  check("policy", engine::kHidden, [](Model& in, int row) -> auto& { return in.heads[0].policy[row]; });
  check("value", 2, [](Model& in, int row) -> auto& { return in.heads[0].value[row]; });
  check("nearness", 2, [](Model& in, int row) -> auto& { return in.nearness[row]; });
}

}  // namespace
}  // namespace gomoku::lab

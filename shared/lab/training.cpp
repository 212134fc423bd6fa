#include "lab/training.h"

#include <deque>
#include <ostream>

#include "lab/checkpoint.h"
#include "lab/learner.h"

namespace gomoku::lab {
namespace {

constexpr int kBatch = 256;
/// Examples drawn in a round for each new one.
constexpr std::size_t kReuse = 10;
constexpr float kRate = 0.004F;
constexpr float kFinalRate = 0.003F;
constexpr float kWarmUpSteps = 50;
/// Weak networks learn as much from few, quick games. These are the rounds that reach the full numbers.
constexpr int kRoundsToAllGames = 20;
constexpr int kRoundsToAllNodes = 45;

template <class Item>
void prefetch(const std::vector<Item>& items) {
  for (std::size_t i = 0; i < items.size(); i += 64 / sizeof(Item)) __builtin_prefetch(&items[i]);
}

/// The learning rate rises briefly to `rate`, and falls in a straight line to nearly nothing.
void fit(Optimiser& optimiser, const std::deque<Example>& examples, std::size_t draws, float rate,
         engine::Random& random) {
  const auto gradient = std::make_unique<Model>();
  Learner learner;
  const std::size_t steps = draws / kBatch;
  for (std::size_t step = 0; step < steps; ++step) {
    *gradient = {};
    std::array<const Example*, kBatch> batch{};
    for (const Example*& example : batch)
      example = &examples[random.below(static_cast<int>(examples.size()))];
    Fit unused;
    for (int i = 0; i < kBatch; ++i) {
      const Example& next = *batch[(i + 1) % kBatch];
      __builtin_prefetch(batch[(i + 2) % kBatch]);
      prefetch(next.points);
      prefetch(next.offsets);
      prefetch(next.links);
      prefetch(next.link_points);
      prefetch(next.feeds);
      learner.learn(optimiser.model(), *batch[i], *gradient, unused);
    }
    const float warmth = std::min(static_cast<float>(step + 1) / kWarmUpSteps, 1.0F);
    optimiser.step(*gradient, kBatch,
                   rate * warmth * static_cast<float>(steps - step) / static_cast<float>(steps));
  }
}

/// How the model does on examples that it has not learned from.
void report(const Model& model, const std::vector<Example>& fresh, std::ostream& log) {
  const auto unused = std::make_unique<Model>();
  Learner learner;
  Fit fit;
  for (std::size_t i = 0; i < fresh.size(); i += 5) learner.learn(model, fresh[i], *unused, fit);
  log << fresh.size() << " positions, value error " << fit.value_error / fit.values << ", policy loss "
      << fit.policy_loss / fit.choices << ", best move "
      << 100 * fit.best_moves_found / std::max(fit.choices, 1) << "%\n"
      << std::flush;
}

/// Grows in a straight line from `first`, and reaches `full` in round `last`.
int ramp(int first, int full, int round, int last) {
  return std::max(first + static_cast<int>(std::int64_t{full - first} * std::min(round, last) / last), 1);
}

}  // namespace

engine::Weights train(const Training& plan, std::ostream& log) {
  const Checkpoints checkpoints(plan.checkpoints, "seed " + std::to_string(plan.seed) + ", games " +
                                                      std::to_string(plan.games) + ", nodes " +
                                                      std::to_string(plan.nodes));
  engine::Random seeds(plan.seed);
  Optimiser optimiser(seeds);
  std::deque<Example> examples;
  std::size_t newest = 0;
  for (int round = 1; round <= plan.rounds; ++round) {
    engine::Random random(seeds.next());
    auto games = checkpoints.load(round, optimiser);
    if (!games) {
      const SelfPlay self_play{
          ramp(0, plan.games, round, kRoundsToAllGames),
          static_cast<std::uint64_t>(ramp(plan.nodes / 8, plan.nodes, round, kRoundsToAllNodes)),
          random.next(), plan.threads};
      games = play_games(quantise(optimiser.model()), self_play,
                         [&] { fit(optimiser, examples, newest * kReuse, kRate, random); });
      checkpoints.save(round, *games, optimiser);
    }
    std::vector<Example> fresh = examples_of(*games);
    log << "round " << round << ": ";
    report(optimiser.model(), fresh, log);
    // The oldest games, played by the weakest networks, go a third as fast as new ones come.
    examples.erase(examples.begin(),
                   examples.begin() + std::min(std::ssize(examples), std::ssize(fresh) / 3));
    newest = fresh.size();
    std::ranges::move(fresh, std::back_inserter(examples));
  }
  fit(optimiser, examples, examples.size() * plan.passes, kFinalRate, seeds);
  return quantise(optimiser.model());
}

}  // namespace gomoku::lab

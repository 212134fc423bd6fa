#include "lab/training.h"

#include <deque>
#include <ostream>

#include "lab/optimiser.h"

namespace gomoku::lab {
namespace {

constexpr int kBatch = 256;
/// Examples drawn in a round for each new one, and after the last round for each one kept.
constexpr std::size_t kReuse = 10;
constexpr std::size_t kFinalReuse = 14;
constexpr float kRate = 0.005F;

/// The learning rate falls in a straight line from `rate` to nearly nothing.
void fit(Optimiser& optimiser, const std::deque<Example>& examples, std::size_t draws, float rate,
         engine::Random& random) {
  const auto gradient = std::make_unique<Model>();
  const std::size_t steps = draws / kBatch;
  for (std::size_t step = 0; step < steps; ++step) {
    *gradient = {};
    Fit unused;
    for (int i = 0; i < kBatch; ++i) {
      learn(optimiser.model(), examples[random.below(static_cast<int>(examples.size()))], *gradient, unused);
    }
    optimiser.step(*gradient, rate * static_cast<float>(steps - step) / static_cast<float>(steps));
  }
}

/// How the model does on examples that it has not learned from.
void report(const Model& model, const std::vector<Example>& fresh, std::ostream& log) {
  const auto unused = std::make_unique<Model>();
  Fit fit;
  for (std::size_t i = 0; i < fresh.size(); i += 2) learn(model, fresh[i], *unused, fit);
  log << fresh.size() << " positions, value error " << fit.value_error / fit.values << ", policy loss "
      << fit.policy_loss / fit.choices << ", best move "
      << 100 * fit.best_moves_found / std::max(fit.choices, 1) << "%\n"
      << std::flush;
}

}  // namespace

engine::Weights train(const Training& plan, std::ostream& log) {
  engine::Random random(plan.seed);
  Optimiser optimiser(random);
  std::deque<Example> examples;
  for (int round = 1; round <= plan.rounds; ++round) {
    const std::uint64_t nodes = plan.nodes * std::int64_t{plan.rounds + 2 * round} / (3 * plan.rounds) + 1;
    std::vector<Example> fresh =
        play_games(quantise(optimiser.model()), {plan.games, nodes, random.next(), plan.threads});
    log << "round " << round << ": ";
    report(optimiser.model(), fresh, log);
    // The oldest games, played by the weakest networks, go a third as fast as new ones come.
    examples.erase(examples.begin(),
                   examples.begin() + std::min(std::ssize(examples), std::ssize(fresh) / 3));
    std::ranges::move(fresh, std::back_inserter(examples));
    fit(optimiser, examples, fresh.size() * kReuse, kRate, random);
  }
  fit(optimiser, examples, examples.size() * kFinalReuse, kRate, random);
  return quantise(optimiser.model());
}

}  // namespace gomoku::lab

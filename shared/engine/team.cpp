#include "engine/team.h"

#ifdef __wasm__

gomoku::engine::Outcome gomoku::engine::Team::run(const Position& position, const Request& request,
                                                  Budget& budget, int /*threads*/) {
  return leader_.run(position, request, budget);
}

#else

#include <thread>

namespace gomoku::engine {
namespace {

bool is_better(const Outcome& one, const Outcome& other) {
  const int score = one.moves[0].score;
  const int other_score = other.moves[0].score;
  return is_win(score) || is_win(other_score) ? score > other_score : one.depth > other.depth;
}

}  // namespace

Outcome Team::run(const Position& position, const Request& request, Budget& budget, int threads) {
  const int helpers = std::clamp(threads, 1, kMaxThreads) - 1;
  if (helpers == 0) return leader_.run(position, request, budget);
  while (std::ssize(helpers_) < helpers) helpers_.push_back(leader_.make_helper());

  // The table must have room for the nodes of all.
  Outcome outcome = leader_.begin(position, request, budget.left() == 0 ? 0 : budget.left() * (helpers + 1));
  if (outcome.moves.empty()) return outcome;
  const Request silent{.lines = request.lines, .depth = request.depth, .settle = request.settle};
  std::vector<Outcome> outcomes(helpers, outcome);
  std::vector<std::uint64_t> nodes(helpers);
  {
    std::vector<std::jthread> running;
    running.reserve(helpers);
    for (int i = 0; i < helpers; ++i) {
      running.emplace_back([&, i](const std::stop_token& token) {
        const Limits limits{.stop = [&] { return token.stop_requested(); }};
        Budget own(limits);
        helpers_[i]->load(position);
        helpers_[i]->deepen(outcomes[i], silent, own, &claims_);
        nodes[i] = own.used();
      });
    }
    leader_.deepen(outcome, request, budget, &claims_);
    for (std::jthread& thread : running) thread.request_stop();
  }
  for (int i = 0; i < helpers; ++i) {
    budget.count_help(nodes[i]);
    if (is_better(outcomes[i], outcome)) outcome = std::move(outcomes[i]);
  }
  return outcome;
}

}  // namespace gomoku::engine

#endif

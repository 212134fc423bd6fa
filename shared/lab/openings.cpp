#include "lab/openings.h"

#include "engine/bot_opening.h"

namespace gomoku::lab {

engine::Position Start::position() const {
  engine::Position result{rules::Board(size), rule};
  for (const rules::Point at : moves) result = result.after(at);
  return result;
}

Start random_start(rules::Rule rule, int size, engine::Random& random) {
  const int radius = random.between(2, 4);
  const int drift = std::max(size / 2 - 3, 0);
  const int column = size / 2 + random.between(-drift, drift);
  const int row = size / 2 + random.between(-drift, drift);
  const int stones = random.between(2, 7);
  const rules::Board board(size);
  Start start{rule, size};
  while (std::ssize(start.moves) < stones) {
    const rules::Point at{column + random.between(-radius, radius), row + random.between(-radius, radius)};
    if (board.contains(at) && std::ranges::count(start.moves, at) == 0) start.moves.push_back(at);
  }
  return start;
}

Start level_start(engine::Searcher& searcher, rules::Rule rule, int size, engine::Random& random,
                  std::uint64_t nodes, int margin, int tries) {
  const engine::Limits limits{.nodes = nodes};
  while (true) {
    Start start = random_start(rule, size, random);
    if (--tries <= 0) return start;
    const engine::Position position = start.position();
    // Most starts are so lopsided that they are not worth a search.
    if (std::abs(searcher.evaluator().evaluate(searcher.load(position))) > 2 * margin) continue;
    engine::Budget budget(limits);
    if (nodes == 0 || std::abs(searcher.run(position, {}, budget).moves[0].score) <= margin) return start;
  }
}

Start opening_start(engine::Searcher& searcher, const game::Terms& terms, engine::Random& random,
                    std::uint64_t nodes) {
  const engine::Limits limits{.nodes = nodes};
  game::Game game(terms, game::Seat::first);
  while (game.step() != nullptr) {
    engine::Budget budget(limits);
    game.apply(engine::choose_opening_action(searcher, game, budget, random));
  }
  return {terms.rule, terms.size, game.moves()};
}

}  // namespace gomoku::lab

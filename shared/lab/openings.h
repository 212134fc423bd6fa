// Seeded starting positions for self-play and matches.
#pragma once

#include <vector>

#include "engine/random.h"
#include "engine/searcher.h"

namespace gomoku::lab {

struct Start {
  rules::Rule rule = rules::Rule::freestyle;
  int size = 15;
  std::vector<rules::Point> moves;

  engine::Position position() const;
};

/// Two to seven stones scattered around a point of the board.
Start random_start(rules::Rule rule, int size, engine::Random& random);

/// The first of at most `tries` random starts that a search of `nodes` scores within `margin` of level.
Start level_start(engine::Searcher& searcher, rules::Rule rule, int size, engine::Random& random,
                  std::uint64_t nodes, int margin, int tries);

/// The stones that two bots place under the opening rule of `terms`, with `nodes` for each of their steps.
Start opening_start(engine::Searcher& searcher, const game::Terms& terms, engine::Random& random,
                    std::uint64_t nodes);

}  // namespace gomoku::lab

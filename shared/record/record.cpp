#include "record/record.h"

namespace gomoku::record {

Record record_of(const game::Game& game) {
  const game::Terms& terms = game.terms();
  Record record{.rule = terms.rule, .size = terms.size, .opening = terms.opening, .setup = terms.setup};
  // A file has one name for both kinds of caro.
  if (terms.rule == rules::Rule::caro_exact) record.rule = rules::Rule::caro;
  for (const rules::Point at : game.moves()) record.moves.push_back({.at = at});
  if (game.result()) record.outcome = Outcome{game.result()->winner, game.result()->reason};
  return record;
}

}  // namespace gomoku::record

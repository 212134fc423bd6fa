// Names the reason for a move.
#include "engine/searcher.h"
#include "engine/tactics.h"
#include "engine/threats.h"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t kDefaultNodes = 20'000;

/// What a move does, by the prospects before and after it.
struct Effect {
  Prospect made;
  bool makes_open_four = false;
  bool blocks_five;
  bool blocks_three;
  /// The other side would have made a double threat on this point.
  bool takes_fork;
};

Effect effect_of(Grid& grid, Cell cell) {
  const int own = grid.side();
  const int other = own ^ 1;
  Effect effect{.made = grid.prospect(own, cell)};
  for (int direction = 0; direction < 4; ++direction) {
    effect.makes_open_four |= shape_in(grid.shapes(cell), own, direction) == Shape::open_four;
  }
  // Black's legal "double three" in renju has at most one real three.
  if (effect.made == Prospect::double_three && grid.has_fouls(own)) effect.made = Prospect::three;
  const Prospect taken = grid.prospect(other, cell);
  effect.takes_fork = taken == Prospect::double_three || taken >= Prospect::four_three;
  const int fives = grid.count(other, Prospect::five);
  const int open_fours = grid.count(other, Prospect::open_four);
  grid.play(cell);
  effect.blocks_five = grid.count(other, Prospect::five) < fives;
  effect.blocks_three = grid.count(other, Prospect::open_four) < open_fours;
  grid.undo();
  return effect;
}

bool has_threat(const Position& position, rules::Color color, ThreatKind kind) {
  return std::ranges::any_of(find_threats(position.board, position.rule), [&](const Threat& threat) {
    return threat.color == color && (threat.kind == kind || (kind == ThreatKind::open_three &&
                                                             threat.kind == ThreatKind::double_three));
  });
}

}  // namespace

MoveReason explain_move(Engine& engine, const Position& position, rules::Point at, const Limits& limits,
                        bool proven) {
  if (!position.board.is_empty(at)) return MoveReason::develop;
  Searcher& searcher = engine.searcher();
  const Effect effect = effect_of(searcher.load(position), cell_of(at));
  if (effect.made == Prospect::five) return MoveReason::five;
  if (effect.blocks_five) return MoveReason::block_five;
  if (effect.made == Prospect::open_four) {
    const bool straight =
        effect.makes_open_four && has_threat(position.after(at), position.turn, ThreatKind::open_four);
    return straight ? MoveReason::open_four : MoveReason::double_four;
  }
  if (effect.made == Prospect::four_three) return MoveReason::four_three;
  if (effect.made == Prospect::double_three) return MoveReason::double_three;
  if (proven) return MoveReason::forced_win;

  Budget budget(limits, limits.nodes == 0 ? kDefaultNodes : 0);
  const auto score = [&](const Position& from, const Request& request) {
    const Outcome outcome = searcher.run(from, request, budget);
    return outcome.moves.empty() ? 0 : outcome.moves[0].score;
  };
  budget.allow((budget.left() + 1) / 2);
  const int after_move = score(position, {.only = {at}, .settle = 0});
  if (is_win(after_move)) return MoveReason::forced_win;
  const Position passed = position.after(rules::kPass);
  if (effect.blocks_three && has_threat(position, passed.turn, ThreatKind::open_three))
    return MoveReason::block_three;
  budget.allow(0);
  // A four only puts the other side's win off.
  if (effect.made >= Prospect::four) return MoveReason::four;
  const bool blocks = effect.takes_fork || !is_loss(after_move);
  if (blocks && is_win(score(passed, {.settle = 0}))) return MoveReason::block_win;
  const bool three =
      effect.made == Prospect::three && has_threat(position.after(at), position.turn, ThreatKind::open_three);
  return three ? MoveReason::open_three : MoveReason::develop;
}

}  // namespace gomoku::engine

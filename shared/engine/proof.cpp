#include "engine/proof.h"

#include "engine/move_order.h"
#include "engine/searcher.h"
#include "engine/tactics.h"

namespace gomoku::engine {
namespace {

/// Keeps the deepest line within the grid's plies.
constexpr int kMaxWithin = kMaxPly / 2 - 1;
constexpr std::uint64_t kDefenceNodes = 10'000;
constexpr Tuning kKillerFirst{.killer_bonus = 16 * kOne, .reply_bonus = 0};

/// A full-width search to a fixed number of the attacker's moves. Once the budget is spent, all answers are
/// "no win".
class Prover {
 public:
  Prover(Searcher& searcher, const Position& position, Budget& budget)
      : grid_(searcher.load(position)),
        evaluator_(searcher.evaluator()),
        table_(searcher.table()),
        budget_(budget) {
    table_.clear(budget.left());
  }

  /// The fewest moves in which the side to move wins, starting with `first` unless that is `kNoCell`.
  Proof prove(Cell first, int within) {
    for (int moves = 1; moves <= std::min(within, kMaxWithin); ++moves) {
      const Cell cell = first == kNoCell ? winning_move(moves) : wins_with(first, moves) ? first : kNoCell;
      if (cell != kNoCell) return {Verdict::win, moves, line_from(cell, moves)};
    }
    return {budget_.is_spent() ? Verdict::unknown : Verdict::no_win};
  }

  /// A reply to `cell` after which there is no win in `within` moves, `cell` included.
  Cell refutation(Cell cell, int within) {
    grid_.play(cell);
    const Cell reply = within > 1 ? defence(std::min(within, kMaxWithin) - 1).reply : kNoCell;
    grid_.undo();
    return budget_.is_spent() ? kNoCell : reply;
  }

 private:
  struct Defence {
    bool holds;
    Cell reply = kNoCell;
  };

  void collect_attacks(int moves, CellList& cells) const {
    const int side = grid_.side();
    // A stone with no prospect can be part of a five only if that takes five moves.
    if (moves >= 5 && !is_threatened(grid_)) {
      grid_.collect_empty(cells);
    } else if (moves >= 4 || grid_.has(side ^ 1, Prospect::five)) {
      return collect_moves(grid_, cells);
    } else if (grid_.has_fouls(side ^ 1)) {
      grid_.collect(cells, moves == 3 ? Prospect::blocked_three : Prospect::four);
    } else {
      grid_.collect(cells, moves == 3 ? Prospect::three : Prospect::open_four);
    }
    drop_forbidden(grid_, cells);
  }

  Cell winning_move(int moves) {
    if (grid_.has(grid_.side(), Prospect::five)) return grid_.find(grid_.side(), Prospect::five);
    if (moves <= 1 || !budget_.take()) return kNoCell;
    if (const auto known = table_.find(grid_.key())) {
      if (known->move != kNoCell ? known->depth <= moves : known->depth >= moves) return known->move;
    }
    CellList cells;
    collect_attacks(moves, cells);
    Cell found = kNoCell;
    for (MoveOrder order(grid_, evaluator_, cells, &hints_, kKillerFirst);
         found == kNoCell && !order.empty();) {
      const Cell cell = order.next().cell;
      if (wins_with(cell, moves)) found = cell;
      if (budget_.is_spent()) return kNoCell;
    }
    if (found != kNoCell) hints_.note_refutation(grid_, found);
    if (moves > 2)
      table_.store(grid_.key(),
                   {.move = static_cast<std::int16_t>(found), .depth = static_cast<std::int16_t>(moves)});
    return found;
  }

  bool wins_with(Cell cell, int moves) {
    if (grid_.prospect(grid_.side(), cell) == Prospect::five) return true;
    if (moves <= 1 || !budget_.take()) return false;
    grid_.play(cell);
    const bool wins = !defence(moves - 1).holds;
    grid_.undo();
    return wins;
  }

  /// Whether the side to move can keep the attacker from winning in `moves` more.
  Defence defence(int moves) {
    const int side = grid_.side();
    if (grid_.has(side, Prospect::five)) return {true, grid_.find(side, Prospect::five)};
    const bool must_block = grid_.has(side ^ 1, Prospect::five);
    if (moves == 1 && !must_block) return {true};
    CellList cells;
    collect_moves(grid_, cells);
    for (MoveOrder order(grid_, evaluator_, cells); !order.empty();) {
      const Cell cell = order.next().cell;
      if (!loses_with(cell, moves)) return {true, cell};
    }
    return {cells.empty() && !is_threatened(grid_)};
  }

  bool loses_with(Cell reply, int moves) {
    grid_.play(reply);
    const bool loses = winning_move(moves) != kNoCell;
    grid_.undo();
    return loses;
  }

  /// Plays out a win that takes exactly `moves`, against the longest defence.
  std::vector<rules::Point> line_from(Cell attack, int moves) {
    std::vector<rules::Point> line;
    while (attack != kNoCell) {
      line.push_back(point_of(attack));
      if (--moves == 0) break;
      grid_.play(attack);
      Cell reply = moves > 1 ? defence(moves - 1).reply : kNoCell;
      if (reply == kNoCell) {
        CellList blocks;
        collect_root_moves(grid_, blocks);
        if (blocks.empty()) break;
        reply = MoveOrder(grid_, evaluator_, blocks).next().cell;
      }
      if (budget_.is_spent()) break;
      line.push_back(point_of(reply));
      grid_.play(reply);
      attack = winning_move(moves);
      if (attack != kNoCell && grid_.prospect(grid_.side(), attack) == Prospect::five) moves = 1;
    }
    return line;
  }

  Grid& grid_;
  Evaluator& evaluator_;
  Table& table_;
  Budget& budget_;
  Hints hints_;
};

}  // namespace

Proof prove_win(Engine& engine, const Position& position, int within, const Limits& limits) {
  Budget budget(limits);
  return Prover(engine.searcher(), position, budget).prove(kNoCell, within);
}

Proof prove_move(Engine& engine, const Position& position, rules::Point at, int within,
                 const Limits& limits) {
  const bool places = position.board.is_empty(at);
  Proof proof{Verdict::no_win};
  Cell refutation = kNoCell;
  if (places) {
    Budget budget(limits);
    Prover prover(engine.searcher(), position, budget);
    proof = prover.prove(cell_of(at), within);
    if (proof.verdict == Verdict::no_win) refutation = prover.refutation(cell_of(at), within);
  }
  if (proof.line.empty()) proof.line = {at};
  if (proof.line.size() > 1 || proof.win_in == 1 || (!places && at != rules::kPass)) return proof;

  // Many replies may put the five off for long enough, so the ordinary search picks one.
  const Position next = position.after(at);
  const Limits few{.nodes = kDefenceNodes, .stop = limits.stop};
  Budget budget(few);
  const Outcome outcome = engine.searcher().run(next, {}, budget);
  if (outcome.moves.empty()) return proof;
  const RootMove& best = outcome.moves[0];
  proof.line.push_back(point_of(is_loss(best.score) && refutation != kNoCell ? refutation : best.cell));
  return proof;
}

}  // namespace gomoku::engine

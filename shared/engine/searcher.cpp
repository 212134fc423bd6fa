#include "engine/searcher.h"

#include "engine/tactics.h"

namespace gomoku::engine {
namespace {

constexpr int kMaxPasses = 99;

/// The score that gives `move` this merit.
int score_for(const RootMove& move, int merit) { return is_proven(merit) ? merit : merit - move.bias; }

/// Moves the move at `index` up past those of less merit, and past all that are not among the first `lines`.
void promote(std::vector<RootMove>& moves, int index, int lines) {
  for (; index > 0 && (index >= lines || moves[index].merit() > moves[index - 1].merit()); --index) {
    std::swap(moves[index], moves[index - 1]);
  }
}

}  // namespace

Grid& Searcher::load(const Position& position) {
  grid_.load(position);
  evaluator_.reset(grid_);
  return grid_;
}

std::vector<RootMove> Searcher::root_moves(const Request& request) {
  CellList cells;
  if (request.only.empty()) {
    collect_root_moves(grid_, cells);
  } else {
    grid_.collect_empty(cells);
    cells.keep_if([&](Cell cell) {
      return std::ranges::count(request.only, point_of(cell)) > 0 && !grid_.is_forbidden(grid_.side(), cell);
    });
  }
  std::vector<RootMove> moves;
  moves.reserve(cells.size());
  const int evaluation = evaluator_.evaluate(grid_);
  for (MoveOrder order(grid_, evaluator_, cells); !order.empty();) {
    const auto [cell, surprise] = order.next();
    const bool five = grid_.prospect(grid_.side(), cell) == Prospect::five;
    moves.push_back(
        {cell, surprise, request.bias ? request.bias(grid_, cell) : 0, five ? kWin - 1 : evaluation, {cell}});
    if (five) std::swap(moves.front(), moves.back());
  }
  return moves;
}

Outcome Searcher::run(const Position& position, const Request& request, Budget& budget) {
  Outcome outcome = begin(position, request, budget.left());
  if (!outcome.moves.empty()) deepen(outcome, request, budget);
  return outcome;
}

Outcome Searcher::begin(const Position& position, const Request& request, std::uint64_t nodes) {
  load(position);
  if (request.remember) {
    table_->age(nodes);
  } else {
    table_->clear(nodes);
  }
  return {root_moves(request)};
}

void Searcher::deepen(Outcome& outcome, const Request& request, Budget& budget, Claims* claims) {
  budget_ = &budget;
  claims_ = claims;
  hints_ = {};
  auto& moves = outcome.moves;
  const int lines = std::clamp(request.lines, 1, static_cast<int>(moves.size()));
  const int empty_points = grid_.board().size() * grid_.board().size() - grid_.board().stone_count();
  const int deepest = kPly + (kMaxPasses - 1) * tuning_.deepening;
  const int last = request.depth > 0 && request.depth <= deepest / kPly ? request.depth * kPly : deepest;
  for (int depth = 0, settled = 0; depth < last;) {
    depth = depth == 0 ? kPly : std::min(depth + tuning_.deepening, last);
    search_root(moves, lines, depth);
    if (budget.is_spent()) break;
    outcome.depth = std::min(depth / kPly, empty_points);
    if (request.progress && !request.progress(outcome)) break;
    const auto proven = [](const RootMove& move) { return is_proven(move.score); };
    const bool decided = is_win(moves[0].score) || std::all_of(moves.begin(), moves.begin() + lines, proven);
    if (decided && ++settled > request.settle) break;
  }
  // A search that ends just after its favourite was refuted has not ranked the others yet.
  const auto hope = std::ranges::find_if(moves, [](const RootMove& move) { return !is_loss(move.score); });
  if (hope != moves.end()) std::rotate(moves.begin(), hope, hope + 1);
}

int Searcher::search_leader(const RootMove& move, int depth) {
  int below = tuning_.aspiration > 0 && depth > 2 * kPly && std::abs(move.score) <= tuning_.lopsided
                  ? tuning_.aspiration
                  : 2 * kInfinite;
  int above = below;
  while (true) {
    const int alpha = below > kMaxEvaluation ? -kInfinite : move.score - below;
    const int beta = above > kMaxEvaluation ? kInfinite : move.score + above;
    const int score = score_move(move.cell, alpha, beta, depth);
    if (budget_->is_spent() || (score > alpha && score < beta)) return score;
    int& failed = score <= alpha ? below : above;
    failed = std::abs(score - move.score) + 2 * failed;
  }
}

void Searcher::search_root(std::vector<RootMove>& moves, int lines, int depth) {
  CellList put_off;
  for (int i = 0; i < std::ssize(moves) && !budget_->is_spent(); ++i) {
    if (i >= lines && is_claimed(moves[i].cell, depth)) {
      put_off.add(moves[i].cell);
    } else {
      try_root_move(moves, i, lines, depth);
    }
  }
  for (const Cell cell : put_off) {
    if (budget_->is_spent()) return;
    try_root_move(moves, static_cast<int>(std::ranges::find(moves, cell, &RootMove::cell) - moves.begin()),
                  lines, depth);
  }
}

void Searcher::try_root_move(std::vector<RootMove>& moves, int index, int lines, int depth) {
  RootMove& move = moves[index];
  const int left = depth - cost_of(move.cell);
  const int alpha = index < lines ? -kInfinite : score_for(move, moves[lines - 1].merit());
  if (is_proven(move.score) && index >= lines && move.score <= alpha) return;
  if (move.score != kWin - 1) {
    const int reduction =
        std::max(reduction_for(move.surprise) - tuning_.allowance - tuning_.principal_allowance, 0);
    const int score = index < lines ? search_leader(move, left)
                                    : score_later_move(move.cell, alpha, kInfinite, left, reduction);
    if (budget_->is_spent()) return;
    if (score <= alpha) {
      // Beside a proven win, a bound says nothing of this move.
      if (!is_win(score)) move.score = score;
      return;
    }
    if (!is_win(move.score) || score >= move.score) {
      move.score = score;
      move.line.resize(1);
      for (int ply = 0; lines_[1][ply] != kNoCell; ++ply) move.line.push_back(lines_[1][ply]);
    }
  }
  move.surprise = std::min(move.surprise, kOne);
  promote(moves, index, lines);
}

}  // namespace gomoku::engine

// The searcher below the root. Moves are skipped only once another is known not to lose, so every proven
// score rests on all the defences.
#include "engine/fours.h"
#include "engine/searcher.h"
#include "engine/tactics.h"

namespace gomoku::engine {
namespace {

constexpr int kDeepNode = 3 * kPly;
constexpr std::size_t kMostPutOff = 16;

/// Counts a proven score from `plies` further down the tree.
int shifted(int score, int plies) {
  return is_win(score) ? score + plies : is_loss(score) ? score - plies : score;
}

/// Whether a bound is all that a search with this window needs.
bool settles(Bound bound, int score, int alpha, int beta) {
  return bound == Bound::exact || (bound == Bound::lower ? score >= beta : score <= alpha);
}

/// Whether a bound proves the result, and so holds at any depth.
bool is_certain(Bound bound, int score) { return is_proven(score) && settles(bound, score, 0, 0); }

/// A lopsided position leaves little doubt of its result, but the proof needs a full search all the same.
int doubt_to_heed(const Tuning& tuning, Judgement judged) {
  return std::abs(judged.score) > tuning.lopsided ? std::max(judged.doubt, 0) : judged.doubt;
}

int extension_for(const Tuning& tuning, int doubt) {
  // Twice this is less than a threat and its answer cost, so every line ends.
  constexpr int kMost = 45;
  return std::min(doubt * tuning.doubt_depth / kDoubtUnit, kMost);
}

int futility_margin(const Tuning& tuning, int depth, int doubt) {
  constexpr int kLeastPercent = 25;
  const int usual = tuning.futility_base + tuning.futility_per_ply * depth / kPly;
  return usual * std::max(100 * kDoubtUnit + doubt * tuning.doubt_margin, kLeastPercent * kDoubtUnit) /
         (100 * kDoubtUnit);
}

}  // namespace

struct Searcher::Node {
  int alpha;
  int beta;
  int depth;
  /// Taken off each move's reduction.
  int allowance;
  int best = -kInfinite;
  Cell best_move = kNoCell;
};

int Searcher::search(int alpha, int beta, int depth) {
  const int ply = grid_.ply();
  lines_[ply][0] = kNoCell;
  if (!budget_->take()) return 0;
  if (const int plies = plies_to_end(grid_)) return score_of_end(ply, plies);
  if (grid_.board().is_full() || ply == kMaxPly) return 0;
  if (const int fastest = score_of_end(ply, 3); fastest <= alpha) return fastest;
  if (const int soonest = score_of_end(ply, -4); soonest >= beta) return soonest;
  if (grid_.has(grid_.side() ^ 1, Prospect::five)) return search_blocks(alpha, beta, depth);
  return search_open(alpha, beta, depth);
}

int Searcher::search_open(int alpha, int beta, int depth) {
  const int ply = grid_.ply();
  const bool principal = beta - alpha > 1;
  const std::optional<Finding> found = table_->find(grid_.key());
  const Cell known_best = found ? found->move : kNoCell;
  const Judgement judged = found ? Judgement{found->evaluation, found->doubt} : evaluator_.judge(grid_);
  const int evaluation = std::clamp(judged.score + hints_.usual_error(grid_) * tuning_.correction / 100,
                                    -kMaxEvaluation, kMaxEvaluation);
  const int doubt = doubt_to_heed(tuning_, judged);
  depth = std::max(depth + extension_for(tuning_, doubt), 0);
  const auto store = [&](int score, Bound bound, Cell move, int searched) {
    if (!is_proven(score) && is_outdone(searched)) return score;
    table_->store(grid_.key(),
                  {static_cast<std::int16_t>(move), static_cast<std::int16_t>(shifted(score, ply)),
                   static_cast<std::int16_t>(judged.score), static_cast<std::int16_t>(searched), bound,
                   static_cast<std::int8_t>(judged.doubt)});
    return score;
  };

  int estimate = evaluation;
  if (found) {
    const int score = shifted(found->score, -ply);
    const bool certain = is_certain(found->bound, score);
    const int reach = found->depth + (found->depth > 0 ? tuning_.table_slack : 0);
    const bool deep_enough = (!principal || depth == 0) && (reach >= depth || certain);
    if (deep_enough && settles(found->bound, score, alpha, beta)) return score;
    if (settles(found->bound, score, evaluation, evaluation) && (certain || !is_proven(score)))
      estimate = score;
  }
  const int margin = depth == 0 ? 0 : futility_margin(tuning_, depth, doubt);
  if ((depth == 0 || (!principal && !is_proven(beta))) && estimate - margin >= beta) return estimate;
  if (!found) {
    const FoursWin win = find_fours_win(grid_, *budget_, tuning_.fours);
    if (budget_->is_spent()) return 0;
    if (win.plies > 0) return store(score_of_end(ply, win.plies), Bound::lower, win.first, depth);
    store(evaluation, Bound::exact, kNoCell, 0);
  }
  if (depth == 0) return estimate;

  const bool threatened = is_threatened(grid_);
  Node node{alpha, beta, depth - (known_best == kNoCell && depth >= kDeepNode ? tuning_.novelty_cost : 0),
            tuning_.allowance + (principal ? tuning_.principal_allowance : 0) -
                (threatened ? tuning_.defence_reduction : 0)};
  search_moves(node, known_best);
  if (budget_->is_spent()) return 0;
  if (node.best == -kInfinite) return threatened ? score_of_end(ply, -4) : 0;
  // This search may be too shallow to find again a win that an earlier one proved.
  if (is_win(estimate) && node.best < estimate) return estimate;
  const Bound bound = node.best <= alpha ? Bound::upper : node.best < beta ? Bound::exact : Bound::lower;
  if (settles(bound, node.best, evaluation, evaluation))
    hints_.note_error(grid_, node.best - judged.score, depth);
  if (bound == Bound::lower) {
    hints_.note_refutation(grid_, node.best_move);
    if (!is_proven(node.best) && !is_proven(beta)) node.best -= (node.best - beta) * tuning_.damping / 100;
  }
  return store(node.best, bound, bound == Bound::upper ? known_best : node.best_move, depth);
}

int Searcher::search_blocks(int alpha, int beta, int depth) {
  CellList blocks;
  collect_blocks(grid_, blocks);
  int best = -kInfinite;
  for (const Cell cell : blocks) {
    const int score = score_move(cell, std::max(alpha, best), beta, depth - (blocks.size() - 1) * kPly / 2);
    if (score <= best) continue;
    best = score;
    extend_line(cell);
    if (best >= beta) break;
  }
  return best;
}

void Searcher::search_moves(Node& node, Cell known_best) {
  const bool playable = grid_.is_empty(known_best) && !grid_.is_forbidden(grid_.side(), known_best);
  if (playable && !try_move(node, known_best, 0)) return;

  // Near the leaves only the likeliest moves are tried, and rating the quiet points would take most of the
  // time.
  if (node.depth <= tuning_.sharp_depth && !is_threatened(grid_)) {
    CellList sharp;
    grid_.collect(sharp, Prospect::blocked_three, Prospect::blocked_three);
    drop_forbidden(grid_, sharp);
    if (sharp.size() > 4 && (!try_moves(node, sharp, known_best) || !is_loss(node.best))) return;
  }
  CellList moves;
  collect_moves(grid_, moves);
  try_moves(node, moves, known_best);
}

bool Searcher::try_moves(Node& node, const CellList& moves, Cell tried) {
  MoveOrder order(grid_, evaluator_, moves, &hints_, tuning_);
  const auto try_pick = [&](MoveOrder::Pick pick) {
    return try_move(node, pick.cell, std::max(reduction_for(pick.surprise) - node.allowance, 0));
  };
  std::array<MoveOrder::Pick, kMostPutOff> put_off;
  std::size_t waiting = 0;
  for (bool limited = false;;) {
    if (!limited && !is_loss(node.best)) {
      order.limit((node.depth - kPly + node.allowance + tuning_.slack) * kOne / tuning_.reduction);
      limited = true;
    }
    if (order.empty()) break;
    const MoveOrder::Pick pick = order.next();
    if (pick.cell == tried) continue;
    if (node.best != -kInfinite && waiting < put_off.size() && is_claimed(pick.cell, node.depth)) {
      put_off[waiting++] = pick;
    } else if (!try_pick(pick)) {
      return false;
    }
  }
  return std::all_of(put_off.begin(), put_off.begin() + waiting, try_pick);
}

bool Searcher::try_move(Node& node, Cell cell, int reduction) {
  const int depth = node.depth - cost_of(cell);

  const int score = node.best == -kInfinite ? score_move(cell, node.alpha, node.beta, depth)
                                            : score_later_move(cell, node.alpha, node.beta, depth, reduction);
  hints_.note_try(tuning_, grid_, cell, node.depth, score > node.alpha);
  if (score > node.best) {
    node.best = score;
    node.best_move = cell;
  }
  if (score > node.alpha) {
    node.alpha = score;
    if (score < node.beta) extend_line(cell);
  }
  return score < node.beta && !budget_->is_spent();
}

void Searcher::play(Cell cell) {
  const std::uint64_t key = grid_.key_after(cell);
  table_->prefetch(key);
  evaluator_.prefetch(key);
  grid_.play(cell);
}

int Searcher::score_move(Cell cell, int alpha, int beta, int depth) {
  play(cell);
  const int score = -search(-beta, -alpha, depth);
  grid_.undo();
  return score;
}

int Searcher::score_later_move(Cell cell, int alpha, int beta, int depth, int reduction) {
  play(cell);
  // A move that needs a second search matters, so the other threads may then join in.
  const bool shared = is_shared(depth + kPly);
  if (shared) claims_->take(grid_.key());
  int score = -search(-alpha - 1, -alpha, depth - reduction);
  if (shared) claims_->release(grid_.key());
  if (score > alpha && reduction > 0 && depth > 0) score = -search(-alpha - 1, -alpha, depth);
  if (score > alpha && beta - alpha > 1) score = -search(-beta, -alpha, depth);
  grid_.undo();
  return score;
}

bool Searcher::is_outdone(int depth) const {
  if (claims_ == nullptr) return false;
  const std::optional<Finding> found = table_->find(grid_.key());
  return found && found->depth > depth + 2 * kPly;
}

int Searcher::cost_of(Cell cell) const {
  if (grid_.prospect(grid_.side(), cell) >= Prospect::four) return tuning_.four_cost;
  return is_threatened(grid_) ? tuning_.defence_cost : kPly;
}

void Searcher::extend_line(Cell cell) {
  auto& line = lines_[grid_.ply()];
  const auto& rest = lines_[grid_.ply() + 1];
  line[0] = static_cast<std::int16_t>(cell);
  for (int i = 0; line[i] != kNoCell; ++i) line[i + 1] = rest[i];
}

}  // namespace gomoku::engine

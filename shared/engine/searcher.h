// Iterative-deepening principal-variation search, guided by the network's move ratings.
#pragma once

#include <functional>
#include <vector>

#include "engine/budget.h"
#include "engine/claims.h"
#include "engine/move_order.h"
#include "engine/score.h"
#include "engine/table.h"
#include "engine/tuning.h"

namespace gomoku::engine {

struct RootMove {
  Cell cell;
  int surprise;
  /// Added to the score, unless that is proven, when moves are compared.
  int bias;
  /// Exact for the first `Request::lines` moves, and an upper bound for the others.
  int score;
  /// Starts with `cell`.
  std::vector<Cell> line;

  int merit() const { return is_proven(score) ? score : score + bias; }
};

struct Outcome {
  /// Best first; empty if no stone is legal.
  std::vector<RootMove> moves;
  int depth = 0;
};

struct Request {
  int lines = 1;
  /// As in `Limits`.
  int depth = 0;
  /// As in `Query`.
  std::vector<rules::Point> only;
  bool remember = false;
  /// Asked once for each first move, with the grid at the root.
  std::function<int(const Grid&, Cell)> bias;
  std::function<bool(const Outcome&)> progress;
  /// How many more passes look for a faster win or a longer defence once the result is proven.
  int settle = 2;
};

class Searcher {
 public:
  /// `weights` must outlive the searcher.
  explicit Searcher(std::size_t memory, const Weights& weights = trained_weights(), Tuning tuning = {},
                    Kernels kernels = fastest_kernels())
      : Searcher(std::make_shared<Table>(memory), weights, tuning, kernels) {}
  Searcher(std::shared_ptr<Table> table, const Weights& weights, Tuning tuning, Kernels kernels)
      : evaluator_(weights, kernels), table_(std::move(table)), tuning_(tuning) {}

  Outcome run(const Position& position, const Request& request, Budget& budget);

  /// The first half of `run`: loads the position, readies the table for `nodes`, and lists the first moves.
  Outcome begin(const Position& position, const Request& request, std::uint64_t nodes);
  /// The second half: searches the moves of `outcome`, which has some, in the loaded position. Searchers
  /// that do so side by side share out the work through `claims`.
  void deepen(Outcome& outcome, const Request& request, Budget& budget, Claims* claims = nullptr);
  /// A searcher like this one that shares its table, and so can `deepen` beside it on another thread.
  std::unique_ptr<Searcher> make_helper() const {
    return std::make_unique<Searcher>(table_, evaluator_.weights(), tuning_, evaluator_.kernels());
  }

  /// Sets up the grid and the evaluator without a search.
  Grid& load(const Position& position);
  Evaluator& evaluator() { return evaluator_; }
  Table& table() { return *table_; }

 private:
  struct Node;

  std::vector<RootMove> root_moves(const Request& request);
  void search_root(std::vector<RootMove>& moves, int lines, int depth);
  void try_root_move(std::vector<RootMove>& moves, int index, int lines, int depth);
  int search_leader(const RootMove& move, int depth);

  int search(int alpha, int beta, int depth);
  int search_blocks(int alpha, int beta, int depth);
  int search_open(int alpha, int beta, int depth);
  void search_moves(Node& node, Cell known_best);
  /// These two return false once the node needs no more moves.
  bool try_moves(Node& node, const CellList& moves, Cell tried);
  bool try_move(Node& node, Cell cell, int reduction);
  void play(Cell cell);
  /// The score of playing `cell` with `depth` left after it.
  int score_move(Cell cell, int alpha, int beta, int depth);
  /// A null-window search first, less deep by `reduction`; only a move that beats alpha gets more.
  int score_later_move(Cell cell, int alpha, int beta, int depth, int reduction);
  /// Whether other threads search too, and a node of this depth is worth sharing with them.
  bool is_shared(int depth) const { return claims_ != nullptr && depth >= 3 * kPly; }
  /// Whether another thread is searching this move of a node of this depth.
  bool is_claimed(Cell cell, int depth) const {
    return is_shared(depth) && claims_->has(grid_.key_after(cell));
  }
  /// Whether, beside other threads, the table knows this position far deeper than `depth`.
  bool is_outdone(int depth) const;
  int cost_of(Cell cell) const;
  int reduction_for(int surprise) const { return surprise * tuning_.reduction / kOne; }
  void extend_line(Cell cell);

  Evaluator evaluator_;
  Grid grid_;
  std::shared_ptr<Table> table_;
  Tuning tuning_;
  Budget* budget_ = nullptr;
  Claims* claims_ = nullptr;
  Hints hints_;
  /// The best line found from each ply, ended by `kNoCell`.
  std::array<std::array<std::int16_t, kMaxPly + 2>, kMaxPly + 2> lines_{};
};

}  // namespace gomoku::engine

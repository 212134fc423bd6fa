// The board as the search sees it: every empty point's shapes and prospects, kept up to date move by move.
#pragma once

#include <bit>
#include <memory>
#include <span>

#include "engine/cell.h"
#include "engine/line_cache.h"
#include "engine/position.h"
#include "engine/prospect.h"
#include "engine/random.h"

namespace gomoku::engine {

/// How far a search may go from the loaded position.
inline constexpr int kMaxPly = 120;

/// A point's `Shapes` in the low half, and its `ShapeSums` in the high half. It is the sum of its lines'
/// shares.
using PointLines = std::uint64_t;

/// What one move did to one point. It serves both to undo the move and to update the evaluation.
struct Change {
  PointLines before;
  std::int32_t cell;
  /// The byte of `Shapes` that changed, before and after. Both are 0 for the point of the move itself.
  std::uint8_t line_before;
  std::uint8_t line_after;
  /// As `ProspectTable::both` gives them, and 0 under a stone. A point is live while they are not 0.
  std::uint8_t prospects_before;
  std::uint8_t prospects_after;
};

class Grid {
 public:
  Grid();

  void load(const Position& position);
  /// `cell` is empty, and `ply()` is below `kMaxPly`.
  void play(Cell cell);
  void undo();

  const rules::Board& board() const { return board_; }
  rules::Rule rule() const { return rule_; }
  bool is_caro() const { return rule_ == rules::Rule::caro || rule_ == rules::Rule::caro_exact; }
  bool has_fouls(int side) const { return side == 0 && rule_ == rules::Rule::renju; }
  /// The side to move, numbered as `rules::Color`.
  int side() const { return side_; }
  int ply() const { return ply_; }
  /// A hash of the stones, rule, size and side to move, now or at an earlier ply.
  std::uint64_t key() const { return frames_[ply_].key; }
  std::uint64_t key_at(int ply) const { return frames_[ply].key; }
  std::uint64_t key_after(Cell cell) const { return key() ^ key_of(cell, side_) ^ kTurnKey; }
  /// The move made `back` plies ago, 1 being the last; `kNoCell` before the loaded position.
  Cell recent(int back) const { return back <= ply_ ? frames_[ply_ + 1 - back].move : kNoCell; }
  /// What the move that led to `ply` changed.
  std::span<const Change> changes_at(int ply) const {
    return {log_.data() + frames_[ply - 1].log_end, log_.data() + frames_[ply].log_end};
  }

  bool is_empty(Cell cell) const { return board_.is_empty(point_of(cell)); }
  /// Meaningful for empty cells only.
  Shapes shapes(Cell cell) const { return static_cast<Shapes>(points_[cell]); }
  Prospect prospect(int side, Cell cell) const { return half_of(prospects_[cell], side); }
  /// How many cells have exactly this prospect, which is `double_three` or more.
  int count(int side, Prospect prospect) const {
    return static_cast<int>((frames_[ply_].tallies[side] >> tally_shift(prospect)) & 0x3FF);
  }
  /// Whether some cell has this prospect, `double_three` or more, or a stronger one.
  bool has(int side, Prospect least) const { return frames_[ply_].tallies[side] >> tally_shift(least) != 0; }

  /// Whether only the rulebook can tell if `side` may play the empty `cell`.
  bool may_be_double_three(int side, Cell cell) const;
  bool is_forbidden(int side, Cell cell) const { return has_fouls(side) && is_foul(cell); }
  /// The prospect of `side` at `cell` if the other side took the point `offset` steps along `direction`.
  Prospect prospect_if_blocked(int side, Cell cell, int direction, int offset) const;

  /// Adds the cells where the side to move has at least `own`, or the other side at least `others`.
  void collect(CellList& cells, Prospect own, Prospect others = kBeyondAll) const {
    collect_by_colour(cells, side_ == 0 ? own : others, side_ == 0 ? others : own);
  }
  /// Adds the cells where `side` has at least `least`.
  void collect_for(int side, CellList& cells, Prospect least) const {
    collect_by_colour(cells, side == 0 ? least : kBeyondAll, side == 0 ? kBeyondAll : least);
  }
  /// The first cell where `side` has at least `least`, or `kNoCell`.
  Cell find(int side, Prospect least) const;
  void collect_empty(CellList& cells) const;

  LineStones stones(int line) const { return lines_[line]; }
  const ShapeTable& shape_table() const { return *shape_table_; }

  /// Calls `visit(offset)` for the empty points that share a line's shapes with `cell`.
  template <class Visit>
  void for_each_near(Cell cell, int direction, Visit visit) const {
    const Window points = window(cell, direction);
    for (Window empty = ~(points | points >> 1) & reach_; empty != 0; empty &= empty - 1) {
      visit(std::countr_zero(empty) / 2 - kReach);
    }
  }

  /// Numbers the lines of all directions, below `kLines`.
  static constexpr int line_of(Cell cell, int direction) {
    const int x = column_of(cell);
    const int y = row_of(cell);
    return direction * (kLines / 4) + (direction == 0   ? y
                                       : direction == 1 ? x
                                       : direction == 2 ? x - y + rules::kMaxSize
                                                        : x + y);
  }

  /// Numbers the points of a line.
  static constexpr int place_of(Cell cell, int direction) {
    return direction == 1 ? row_of(cell) : column_of(cell);
  }

  struct Crossing {
    std::uint8_t line;
    std::uint8_t place;
  };
  /// Both of these without a branch, for a direction that varies.
  static Crossing crossing(Cell cell, int direction) {
    static constexpr auto kCrossings = [] {
      std::array<std::array<Crossing, 4>, kCells> crossings{};
      for (int i = 0; i < 4 * kCells; ++i)
        crossings[i / 4][i % 4] = {static_cast<std::uint8_t>(line_of(i / 4, i % 4)),
                                   static_cast<std::uint8_t>(place_of(i / 4, i % 4))};
      return crossings;
    }();
    return kCrossings[cell][direction];
  }

  static constexpr int kLines = 4 * 2 * rules::kMaxSize;
  static constexpr auto kBeyondAll = static_cast<Prospect>(kProspects);

 private:
  /// For each side, ten bits for the count of each prospect from `double_three` up.
  using Tallies = std::uint64_t __attribute__((vector_size(16)));

  struct Frame {
    Tallies tallies;
    std::uint64_t key;
    int log_end;
    Cell move;
  };

  static constexpr std::uint64_t kTurnKey = scramble(0xFFFF);

  static constexpr std::uint64_t key_of(Cell cell, int side) { return scramble(2 * cell + side); }
  static constexpr int tally_shift(Prospect prospect) {
    return 10 * (static_cast<int>(prospect) - static_cast<int>(Prospect::double_three));
  }
  /// Where `cell` starts in its line.
  static constexpr int bit_of(Cell cell, int direction) { return 2 * (place_of(cell, direction) + kReach); }
  static constexpr Prospect half_of(std::uint8_t both, int side) {
    return static_cast<Prospect>((both >> (4 - 4 * side)) & 15);
  }
  static Tallies tallies_of(std::uint8_t prospects);

  Window window(Cell cell, int direction) const {
    const auto [line, place] = crossing(cell, direction);
    return static_cast<Window>(lines_[line] >> 2 * place);
  }
  std::uint8_t prospects_of(PointLines point) const {
    return prospect_table_.both(static_cast<ShapeSums>(point >> 32), has_fouls(0));
  }
  void collect_by_colour(CellList& cells, Prospect black, Prospect white) const;
  void toggle(Cell cell, unsigned bits);
  bool is_foul(Cell cell) const;

  rules::Board board_{rules::kMaxSize};
  rules::Rule rule_ = rules::Rule::freestyle;
  int side_ = 0;
  int ply_ = 0;
  /// The low bit of each point of a window whose stone can change the middle's shape.
  Window reach_ = 0;
  /// Each is built when its rule is first met.
  std::array<std::unique_ptr<ShapeTable>, 5> shape_tables_;
  const ShapeTable* shape_table_ = nullptr;
  ProspectTable prospect_table_;

  /// By direction and byte of `Shapes`.
  std::array<std::array<PointLines, kShapes * kShapes>, 4> shares_;
  LineCache line_cache_;

  std::array<LineStones, kLines> lines_{};
  std::array<PointLines, kCells> points_{};
  /// `collect` reads whole groups of rows.
  static_assert(rules::kMaxSize % 2 == 0);
  std::array<std::uint8_t, kCells> prospects_{};
  std::array<Frame, kMaxPly + 1> frames_{};
  std::array<Change, kMaxPly * (8 * kReach + 1) + 1> log_{};
};

}  // namespace gomoku::engine

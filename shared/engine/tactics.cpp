#include "engine/tactics.h"

#include <algorithm>
#include <cstdlib>

namespace gomoku::engine {
namespace {

using enum Prospect;

/// With so few stones, good moves also lie off their lines.
constexpr int kFewStones = 6;

/// Whether a stone of the side to move on `block` brings the other's prospect at `target` below `level`.
bool spoils(const Grid& grid, Cell block, Cell target, Prospect level) {
  if (block == target) return true;
  const int dx = column_of(block) - column_of(target);
  const int dy = row_of(block) - row_of(target);
  const int direction = dy == 0 ? 0 : dx == 0 ? 1 : dx == dy ? 2 : dx == -dy ? 3 : -1;
  const int offset = dx == 0 ? dy : dx;
  return direction >= 0 && std::abs(offset) <= kReach &&
         grid.prospect_if_blocked(grid.side() ^ 1, target, direction, offset) < level;
}

/// Adds the cells that spoil all of `targets`.
void collect_spoilers(const Grid& grid, const CellList& targets, Prospect level, CellList& cells) {
  const auto consider = [&](Cell block) {
    const auto spoiled = [&](Cell target) { return spoils(grid, block, target, level); };
    if (std::ranges::all_of(targets, spoiled)) cells.add(block);
  };
  const Cell first = targets[0];
  consider(first);
  for (int direction = 0; direction < 4; ++direction) {
    if (shape_in(grid.shapes(first), grid.side() ^ 1, direction) < Shape::four) continue;
    grid.for_each_near(first, direction, [&](int offset) { consider(first + offset * kSteps[direction]); });
  }
}

/// Adds the answers to an open three and one's own fours; false if there is no such threat after all.
bool collect_defences(const Grid& grid, CellList& cells) {
  CellList targets;
  grid.collect(targets, Grid::kBeyondAll, open_four);
  // A stone far away can change whether such a point is forbidden, so it restricts nothing.
  targets.keep_if([&](Cell cell) { return !grid.may_be_double_three(grid.side() ^ 1, cell); });
  if (targets.empty()) return false;
  collect_spoilers(grid, targets, open_four, cells);
  if (grid.has(grid.side(), four)) {
    cells.keep_if([&](Cell cell) { return grid.prospect(grid.side(), cell) < four; });
    grid.collect(cells, four);
  }
  return true;
}

void collect_all(const Grid& grid, CellList& cells) {
  grid.collect_empty(cells);
  drop_forbidden(grid, cells);
}

bool is_near_a_stone(const rules::Board& board, rules::Point at) {
  for (int dy = -2; dy <= 2; ++dy) {
    for (int dx = -2; dx <= 2; ++dx) {
      if (board.color_at({at.column + dx, at.row + dy})) return true;
    }
  }
  return false;
}

}  // namespace

void drop_forbidden(const Grid& grid, CellList& cells) {
  if (grid.has_fouls(grid.side())) cells.keep_if([&](Cell cell) { return !grid.is_forbidden(0, cell); });
}

int plies_to_end(const Grid& grid) {
  const int own = grid.side();
  const int other = own ^ 1;
  if (grid.has(own, five)) return 1;
  if (grid.has(other, five)) {
    if (!grid.is_caro() && !grid.has_fouls(own)) return grid.count(other, five) > 1 ? -2 : 0;
    CellList blocks;
    collect_blocks(grid, blocks);
    return blocks.empty() ? -2 : 0;
  }
  if (!grid.has(own, double_three)) return 0;
  if (grid.has_fouls(own)) {
    if (!grid.has(own, open_four)) return 0;
    CellList fours;
    grid.collect(fours, open_four);
    drop_forbidden(grid, fours);
    return fours.empty() ? 0 : 3;
  }
  if (grid.has(own, open_four)) return 3;
  // One stone cannot stop two lines, so only a four in reply could turn the game.
  return !grid.has(other, four) && (grid.has(own, four_three) || grid.count(own, double_three) > 0) ? 5 : 0;
}

void collect_blocks(const Grid& grid, CellList& cells) {
  const int other = grid.side() ^ 1;
  if (grid.is_caro()) {
    CellList fives;
    grid.collect(fives, Grid::kBeyondAll, five);
    collect_spoilers(grid, fives, five, cells);
  } else if (grid.count(other, five) == 1) {
    cells.add(grid.find(other, five));
    drop_forbidden(grid, cells);
  }
}

void collect_moves(const Grid& grid, CellList& cells) {
  if (grid.has(grid.side() ^ 1, five)) return collect_blocks(grid, cells);
  if (is_threatened(grid) && collect_defences(grid, cells)) return drop_forbidden(grid, cells);
  grid.collect(cells, foul, foul);
  drop_forbidden(grid, cells);
  if (cells.empty()) collect_all(grid, cells);
}

void collect_root_moves(const Grid& grid, CellList& cells) {
  if (grid.has(grid.side(), five)) return grid.collect(cells, five);
  const rules::Board& board = grid.board();
  if (board.stone_count() == 0) return cells.add(cell_of(board.centre()));
  if (board.stone_count() <= kFewStones && !is_threatened(grid)) {
    collect_all(grid, cells);
    return cells.keep_if([&](Cell cell) {
      return grid.prospect(grid.side(), cell) != none || is_near_a_stone(board, point_of(cell));
    });
  }
  collect_moves(grid, cells);
  for (const Prospect threat : {five, open_four, foul}) {
    if (!cells.empty()) return;
    grid.collect(cells, Grid::kBeyondAll, threat);
    drop_forbidden(grid, cells);
  }
  if (cells.empty()) collect_all(grid, cells);
}

}  // namespace gomoku::engine

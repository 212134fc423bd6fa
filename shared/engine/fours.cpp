#include "engine/fours.h"

#include "engine/tactics.h"

namespace gomoku::engine {
namespace {

/// A plain four leads nowhere, unless black may be unable to block it.
Prospect least_useful(const Grid& grid) {
  return grid.has_fouls(grid.side() ^ 1) ? Prospect::four : Prospect::four_and_more;
}

/// Whether the four on `cell` lines up with a point that could carry the attack on. Looking is much cheaper
/// than playing.
bool has_sequel(const Grid& grid, Cell cell) {
  const int side = grid.side();
  if (grid.prospect(side, cell) >= Prospect::four_three || grid.has_fouls(side ^ 1)) return true;
  bool found = false;
  for (int direction = 0; direction < 4 && !found; ++direction) {
    const Shape shape = shape_in(grid.shapes(cell), side, direction);
    if (shape < Shape::narrow_two || shape >= Shape::four) continue;
    grid.for_each_near(cell, direction, [&](int offset) {
      const Cell next = cell + offset * kSteps[direction];
      const Shapes shapes = grid.shapes(next);
      const Shape along = shape_in(shapes, side, direction);
      if (along < Shape::narrow_two) return;
      const Shape needed = along >= Shape::blocked_three ? Shape::narrow_two : Shape::four;
      for (int across = 0; across < 4; ++across)
        found |= across != direction && shape_in(shapes, side, across) >= needed;
    });
  }
  return found;
}

int plies_after_four(Grid& grid, Budget& budget, Cell four, int most);

FoursWin try_fours(Grid& grid, Budget& budget, const CellList& fours, int most) {
  const int side = grid.side();
  for (const bool strong : {true, false}) {
    for (const Cell cell : fours) {
      if ((grid.prospect(side, cell) >= Prospect::four_three) != strong || grid.is_forbidden(side, cell))
        continue;
      if (!budget.take()) return {};
      grid.play(cell);
      const int plies = plies_after_four(grid, budget, cell, most - 1);
      grid.undo();
      if (plies > 0) return {plies + 1, cell};
    }
  }
  return {};
}

/// Goes on with the attack after `four` has been blocked.
int plies_after_block(Grid& grid, Budget& budget, Cell four, int most) {
  if (const int plies = plies_to_end(grid)) return std::max(plies, 0);
  const int side = grid.side();
  const Prospect least = least_useful(grid);
  if (most <= 0 || grid.ply() + 2 > kMaxPly || !grid.has(side, least)) return 0;
  CellList fours;
  if (grid.has(side ^ 1, Prospect::five)) {
    collect_blocks(grid, fours);
    fours.keep_if([&](Cell cell) { return grid.prospect(side, cell) >= Prospect::four; });
  } else {
    for (int direction = 0; direction < 4; ++direction) {
      grid.for_each_near(four, direction, [&](int offset) {
        const Cell cell = four + offset * kSteps[direction];
        if (grid.prospect(side, cell) >= least && has_sequel(grid, cell)) fours.add(cell);
      });
    }
  }
  return try_fours(grid, budget, fours, most).plies;
}

int plies_after_four(Grid& grid, Budget& budget, Cell four, int most) {
  if (grid.has(grid.side(), Prospect::five)) return 0;
  CellList blocks;
  collect_blocks(grid, blocks);
  int longest = 2;
  for (const Cell block : blocks) {
    grid.play(block);
    const int plies = plies_after_block(grid, budget, four, most);
    grid.undo();
    if (plies == 0) return 0;
    longest = std::max(longest, plies + 1);
  }
  return longest;
}

}  // namespace

FoursWin find_fours_win(Grid& grid, Budget& budget, int most) {
  const Prospect least = least_useful(grid);
  if (most <= 0 || grid.ply() + 2 > kMaxPly || !grid.has(grid.side(), least)) return {};
  CellList fours;
  grid.collect(fours, least);
  fours.keep_if([&](Cell cell) { return has_sequel(grid, cell); });
  return try_fours(grid, budget, fours, most);
}

}  // namespace gomoku::engine

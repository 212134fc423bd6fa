// What the threats on the grid decide without a search, and which moves they leave worth trying.
#pragma once

#include "engine/grid.h"

namespace gomoku::engine {

/// Keeps the cells that the side to move may play.
void drop_forbidden(const Grid& grid, CellList& cells);

/// Plies until the five, if the prospects alone decide the game: positive when the side to move wins,
/// negative when it loses, otherwise 0.
int plies_to_end(const Grid& grid);

/// Whether the other side threatens a five or an open four.
inline bool is_threatened(const Grid& grid) { return grid.has(grid.side() ^ 1, Prospect::open_four); }

/// The legal stones that stop the other side's five. Only caro can have more than one.
void collect_blocks(const Grid& grid, CellList& cells);

/// The legal moves worth a search, for a side that has no five to play. Under a threat these are all that do
/// not lose at once, and there may be none. Otherwise they are the live points or, failing those, all.
void collect_moves(const Grid& grid, CellList& cells);

/// The same for a move that must really be played: the fives if there are any, and a block even when the game
/// is lost. Empty only if no stone is legal.
void collect_root_moves(const Grid& grid, CellList& cells);

}  // namespace gomoku::engine

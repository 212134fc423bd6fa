#include "engine/grid.h"

#include <cstring>
#include <utility>

#include "engine/vectors.h"
#include "rules/forbidden.h"

namespace gomoku::engine {
namespace {

/// A bit for each of sixteen points, where black's prospect is at least `black` or white's at least `white`.
std::uint64_t at_least(const std::uint8_t* sixteen, Prospect black, Prospect white) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  vectors::Words bytes;
  std::memcpy(&bytes, sixteen, sizeof bytes);
  // Adding 128 less the bound sets a byte's top bit where its prospect reaches the bound.
  return vectors::top_bits_of_bytes((((bytes >> 4) & kOnes * 15) + kOnes * (0x80 - static_cast<int>(black))) |
                                    ((bytes & kOnes * 15) + kOnes * (0x80 - static_cast<int>(white))));
}

/// The points around a move, sixteen for each direction, as steps from the move.
constexpr auto kAround = [] {
  std::array<std::int16_t, 64> steps{};
  for (int i = 0; i < 64; ++i) steps[i] = static_cast<std::int16_t>((i % 16 - kReach) * kSteps[i / 16]);
  return steps;
}();

}  // namespace

Grid::Tallies Grid::tallies_of(std::uint8_t prospects) {
  alignas(Tallies) static constexpr auto kTallies = [] {
    std::array<std::array<std::uint64_t, 2>, kProspects << 4> tallies{};
    for (std::size_t both = 0; both < tallies.size(); ++both) {
      for (int side = 0; side < 2; ++side) {
        const Prospect prospect = half_of(both, side);
        if (prospect >= Prospect::double_three && prospect < kBeyondAll)
          tallies[both][side] = 1ULL << tally_shift(prospect);
      }
    }
    return tallies;
  }();
  return std::bit_cast<Tallies>(kTallies[prospects]);
}

Grid::Grid() {
  for (int direction = 0; direction < 4; ++direction) {
    for (int both = 0; both < kShapes * kShapes; ++both)
      shares_[direction][both] = PointLines{ProspectTable::weight(both)} << 32 | PointLines(both)
                                                                                     << 8 * direction;
  }
}

void Grid::toggle(Cell cell, unsigned bits) {
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    lines_[line_of(cell, direction)] ^= LineStones{bits} << bit_of(cell, direction);
  }
}

void Grid::load(const Position& position) {
  board_ = position.board;
  rule_ = position.rule;
  side_ = static_cast<int>(position.turn);
  ply_ = 0;
  reach_ = rule_ == rules::Rule::freestyle ? 0x055154 : 0x155155;
  auto& table = shape_tables_[static_cast<int>(rule_)];
  if (!table) table = std::make_unique<ShapeTable>(rule_);
  shape_table_ = table.get();
  line_cache_.use(*table);

  Frame& frame = frames_[0];
  frame = {Tallies{}, scramble(0x10000 + board_.size() * 8 + static_cast<int>(rule_)) ^ (side_ * kTurnKey), 0,
           kNoCell};
  lines_.fill(~std::uint64_t{0});
  for (int row = 0; row < board_.size(); ++row) {
    for (int column = 0; column < board_.size(); ++column) {
      const Cell cell = cell_of({column, row});
      const auto color = board_.color_at({column, row});
      toggle(cell, kWall ^ (color ? stone_bits(static_cast<int>(*color)) : 0));
      if (color) frame.key ^= key_of(cell, static_cast<int>(*color));
    }
  }
  prospects_ = {};
  CellList empty;
  collect_empty(empty);
  for (const Cell cell : empty) {
    PointLines point = 0;
    for (int direction = 0; direction < 4; ++direction) {
      point += shares_[direction][shape_table_->both(window(cell, direction))];
    }
    points_[cell] = point;
    prospects_[cell] = prospects_of(point);
    frame.tallies += tallies_of(prospects_[cell]);
  }
}

GOMOKU_HOT void Grid::play(Cell cell) {
  board_.place(point_of(cell), static_cast<rules::Color>(side_));
  // These follow `kAround`.
  std::array<std::uint8_t, kAround.size()> was;
  std::array<std::uint8_t, kAround.size()> is;
  std::uint64_t changed = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    LineStones& line = lines_[line_of(cell, direction)];
    const vectors::Bytes before = line_cache_.around(line, place_of(cell, direction));
    line ^= LineStones{stone_bits(side_)} << bit_of(cell, direction);
    const vectors::Bytes after = line_cache_.around(line, place_of(cell, direction));
    std::memcpy(&was[sizeof before * direction], &before, sizeof before);
    std::memcpy(&is[sizeof after * direction], &after, sizeof after);
    changed |= (vectors::differences(before, after) & ~(1U << kReach)) << 16 * direction;
  }

  Change* change = &log_[frames_[ply_].log_end];
  Tallies tallies = frames_[ply_].tallies - tallies_of(prospects_[cell]);
  *change++ = {.before = points_[cell], .cell = cell, .prospects_before = std::exchange(prospects_[cell], 0)};
  for (const bool fouls = has_fouls(0); changed != 0; changed &= changed - 1) {
    const std::size_t index = std::countr_zero(changed);
    const std::size_t direction = index / 16;
    const std::ptrdiff_t at = std::ptrdiff_t{cell} + kAround[index];
    const std::uint8_t line_before = was[index];
    const std::uint8_t line_after = is[index];
    const PointLines before = points_[at];
    const PointLines after = before + shares_[direction][line_after] - shares_[direction][line_before];
    const std::uint8_t prospects = prospect_table_.both(static_cast<ShapeSums>(after >> 32), fouls);
    const std::uint8_t old_prospects = std::exchange(prospects_[at], prospects);
    points_[at] = after;
    *change++ = {before, static_cast<Cell>(at), line_before, line_after, old_prospects, prospects};
    tallies += tallies_of(prospects) - tallies_of(old_prospects);
  }
  const std::uint64_t key = key_after(cell);
  frames_[++ply_] = {tallies, key, static_cast<int>(change - log_.data()), cell};
  side_ ^= 1;
}

GOMOKU_HOT void Grid::undo() {
  for (const Change& change : changes_at(ply_)) {
    const Cell at = change.cell;
    points_[at] = change.before;
    prospects_[at] = change.prospects_before;
  }
  const Cell cell = frames_[ply_--].move;
  side_ ^= 1;
  toggle(cell, stone_bits(side_));
  board_.remove(point_of(cell));
}

bool Grid::may_be_double_three(int side, Cell cell) const {
  if (!has_fouls(side) || prospect(0, cell) < Prospect::double_three || prospect(0, cell) == Prospect::five) {
    return false;
  }
  int threes = 0;
  for (int direction = 0; direction < 4; ++direction) {
    threes += static_cast<int>(is_open_three(shape_in(shapes(cell), 0, direction)));
  }
  return threes > 1;
}

bool Grid::is_foul(Cell cell) const {
  return prospect(0, cell) == Prospect::foul ||
         (may_be_double_three(0, cell) && rules::foul_at(board_, point_of(cell)));
}

Prospect Grid::prospect_if_blocked(int side, Cell cell, int direction, int offset) const {
  const Window blocked = window(cell, direction) | stone_bits(side ^ 1) << 2 * (offset + kReach);
  const auto& shares = shares_[direction];
  const PointLines others = points_[cell] - shares[shapes(cell) >> 8 * direction & 0xFF];
  return half_of(prospects_of(others + shares[shape_table_->both(blocked)]), side);
}

GOMOKU_HOT void Grid::collect_by_colour(CellList& cells, Prospect black, Prospect white) const {
  // Every word costs a mispredicted branch, so each holds as many rows as fit.
  const int size = board_.size();
  if (size <= 16) {
    for (Cell first = 0; first < size * kStride; first += 4 * kStride) {
      std::uint64_t found = 0;
      for (int row = 0; row < 4; ++row)
        found |= at_least(&prospects_[first + row * kStride], black, white) << 16 * row;
      for (; found != 0; found &= found - 1) {
        const int bit = std::countr_zero(found);
        cells.add(first + bit + (bit & ~15));
      }
    }
    return;
  }
  for (Cell first = 0; first < size * kStride; first += 2 * kStride) {
    std::uint64_t found = 0;
    for (int part = 0; part < 64; part += 16)
      found |= at_least(&prospects_[first + part], black, white) << part;
    for (; found != 0; found &= found - 1) cells.add(first + std::countr_zero(found));
  }
}

Cell Grid::find(int side, Prospect least) const {
  const Prospect black = side == 0 ? least : kBeyondAll;
  const Prospect white = side == 0 ? kBeyondAll : least;
  for (Cell first = 0; first < board_.size() * kStride; first += 16) {
    if (const std::uint64_t found = at_least(&prospects_[first], black, white))
      return first + std::countr_zero(found);
  }
  return kNoCell;
}

void Grid::collect_empty(CellList& cells) const {
  for (int row = 0; row < board_.size(); ++row) {
    for (int column = 0; column < board_.size(); ++column) {
      if (board_.is_empty({column, row})) cells.add(cell_of({column, row}));
    }
  }
}

}  // namespace gomoku::engine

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

PointLines Grid::with_line(PointLines point, int direction, std::uint8_t both) const {
  const auto old = static_cast<std::uint8_t>(point.shapes >> 8 * direction);
  return {point.shapes ^ static_cast<Shapes>(old ^ both) << 8 * direction,
          point.sums + prospect_table_.weight(both) - prospect_table_.weight(old)};
}

void Grid::toggle(Cell cell, unsigned bits) {
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    lines_[line_of(cell, direction)] ^= std::uint64_t{bits} << 2 * (place_of(cell, direction) + kReach);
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
    PointLines point{};
    for (int direction = 0; direction < 4; ++direction) {
      point = with_line(point, direction, shape_table_->both(window(cell, direction)));
    }
    points_[cell] = point;
    prospects_[cell] = prospect_table_.both(point.sums, has_fouls(0));
    frame.tallies += tallies_of(prospects_[cell]);
  }
}

void Grid::play(Cell cell) {
  const ShapeTable& shape_table = *shape_table_;
  const bool fouls = has_fouls(0);
  Tallies tallies = frames_[ply_].tallies;
  Change* change = &log_[frames_[ply_].log_end];
  const auto set = [&](Cell at, int direction, std::uint8_t both, PointLines before, std::uint8_t prospects) {
    const std::uint8_t old_prospects = std::exchange(prospects_[at], prospects);
    *change = {
        before,   static_cast<std::int16_t>(at), static_cast<std::uint8_t>(direction), both, old_prospects,
        prospects};
    tallies += tallies_of(prospects) - tallies_of(old_prospects);
  };

  board_.place(point_of(cell), static_cast<rules::Color>(side_));
  toggle(cell, stone_bits(side_));
  set(cell, 0, 0, points_[cell], 0);
  ++change;
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const std::uint64_t line = lines_[line_of(cell, direction)];
    const int place = place_of(cell, direction);
    for_each_near(cell, direction, [&](int offset) {
      const Cell at = cell + offset * kSteps[direction];
      const std::uint8_t both = shape_table.both(static_cast<Window>(line >> 2 * (place + offset)));
      const PointLines before = points_[at];
      const PointLines after = with_line(before, direction, both);
      points_[at] = after;
      // Logging every point and keeping only the changed ones beats a branch that cannot be predicted.
      set(at, direction, both, before, prospect_table_.both(after.sums, fouls));
      change += static_cast<int>(after.shapes != before.shapes);
    });
  }
  const std::uint64_t key = key_after(cell);
  frames_[++ply_] = {tallies, key, static_cast<int>(change - log_.data()), cell};
  side_ ^= 1;
}

void Grid::undo() {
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
  const PointLines point = with_line(points_[cell], direction, shape_table_->both(blocked));
  return half_of(prospect_table_.both(point.sums, has_fouls(0)), side);
}

void Grid::collect_by_colour(CellList& cells, Prospect black, Prospect white) const {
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

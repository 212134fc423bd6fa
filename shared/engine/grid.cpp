#include "engine/grid.h"

#include <cstring>

#include "engine/random.h"
#include "rules/forbidden.h"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t kTurnKey = scramble(0xFFFF);

constexpr std::uint64_t key_of(Cell cell, int side) { return scramble(2 * cell + side); }

constexpr Shapes with_line(Shapes shapes, int direction, Shapes both) {
  return (shapes & ~(Shapes{0xFF} << 8 * direction)) | both << 8 * direction;
}

/// The top bit of each of eight bytes, where that prospect is at least `least`.
std::uint64_t at_least(const Prospect* eight, Prospect least) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, eight, sizeof bytes);
  return (bytes + kOnes * (0x80 - static_cast<int>(least))) & kOnes * 0x80;
}

}  // namespace

std::uint64_t Grid::tally_of(Prospect prospect) {
  static constexpr auto kTallies = [] {
    std::array<std::uint64_t, kProspects> tallies{};
    for (int i = static_cast<int>(Prospect::double_three); i < kProspects; ++i) {
      tallies[i] = std::uint64_t{1} << tally_shift(static_cast<Prospect>(i));
    }
    return tallies;
  }();
  return kTallies[static_cast<int>(prospect)];
}

void Grid::toggle(Cell cell, unsigned bits) {
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    lines_[direction][line_of(cell, direction)] ^= std::uint64_t{bits}
                                                   << 2 * (place_of(cell, direction) + kReach);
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
  frame = {
      scramble(0x10000 + board_.size() * 8 + static_cast<int>(rule_)) ^ (side_ * kTurnKey), {}, 0, kNoCell};
  for (auto& lines : lines_) lines.fill(~std::uint64_t{0});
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
    for (int direction = 0; direction < 4; ++direction) {
      shapes_[cell] = with_line(shapes_[cell], direction, shape_table_->both(window(cell, direction)));
    }
    for (int side = 0; side < 2; ++side) {
      prospects_[side][cell] = prospect_tables_[has_fouls(side)].of(shapes_[cell], side);
      frame.tallies[side] += tally_of(prospects_[side][cell]);
    }
  }
}

void Grid::play(Cell cell) {
  const Frame& last = frames_[ply_];
  const ShapeTable& shape_table = *shape_table_;
  const ProspectTable& black_table = prospect_tables_[has_fouls(0)];
  std::uint64_t black_tally = last.tallies[0];
  std::uint64_t white_tally = last.tallies[1];
  Change* change = &log_[last.log_end];
  const auto set = [&](Cell at, int direction, std::uint8_t both, Prospect black, Prospect white) {
    const Prospect old_black = prospects_[0][at];
    const Prospect old_white = prospects_[1][at];
    *change = {shapes_[at],
               static_cast<std::int16_t>(at),
               {old_black, old_white},
               static_cast<std::uint8_t>(direction),
               both,
               (static_cast<int>(old_black) | static_cast<int>(old_white)) != 0,
               (static_cast<int>(black) | static_cast<int>(white)) != 0};
    black_tally += tally_of(black) - tally_of(old_black);
    white_tally += tally_of(white) - tally_of(old_white);
    prospects_[0][at] = black;
    prospects_[1][at] = white;
  };

  board_.place(point_of(cell), static_cast<rules::Color>(side_));
  toggle(cell, stone_bits(side_));
  set(cell, 0, 0, Prospect::none, Prospect::none);
  ++change;
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const std::uint64_t line = lines_[direction][line_of(cell, direction)];
    const int place = place_of(cell, direction);
    for_each_near(cell, direction, [&](int offset) {
      const Cell at = cell + offset * kSteps[direction];
      const std::uint8_t both = shape_table.both(static_cast<Window>(line >> 2 * (place + offset)));
      const Shapes before = shapes_[at];
      const Shapes after = with_line(before, direction, both);
      // Writing every point and keeping only the changed ones is faster than a branch that cannot be
      // predicted.
      set(at, direction, both, black_table.of(after, 0), prospect_tables_[0].of(after, 1));
      shapes_[at] = after;
      change += static_cast<int>(after != before);
    });
  }
  frames_[++ply_] = {last.key ^ key_of(cell, side_) ^ kTurnKey,
                     {black_tally, white_tally},
                     static_cast<int>(change - log_.data()),
                     cell};
  side_ ^= 1;
}

void Grid::undo() {
  for (const Change change : changes_at(ply_)) {
    shapes_[change.cell] = change.before;
    prospects_[0][change.cell] = change.prospects_before[0];
    prospects_[1][change.cell] = change.prospects_before[1];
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
    threes += static_cast<int>(is_open_three(shape_in(shapes_[cell], 0, direction)));
  }
  return threes > 1;
}

bool Grid::is_foul(Cell cell) const {
  return prospect(0, cell) == Prospect::foul ||
         (may_be_double_three(0, cell) && rules::foul_at(board_, point_of(cell)));
}

Prospect Grid::prospect_if_blocked(int side, Cell cell, int direction, int offset) const {
  const Window blocked = window(cell, direction) | stone_bits(side ^ 1) << 2 * (offset + kReach);
  return prospect_tables_[has_fouls(side)].of(
      with_line(shapes_[cell], direction, shape_table_->both(blocked)), side);
}

void Grid::collect(CellList& cells, Prospect own, Prospect others) const {
  const int size = board_.size();
  for (Cell row = 0; row < size * kStride; row += kStride) {
    std::uint32_t found = 0;
    for (int column = 0; column < size; column += 8) {
      const std::uint64_t bytes = at_least(&prospects_[side_][row + column], own) |
                                  at_least(&prospects_[side_ ^ 1][row + column], others);
      // The product gathers the eight top bits into its highest byte.
      found |= static_cast<std::uint32_t>((bytes * 0x0002040810204081) >> 56) << column;
    }
    for (; found != 0; found &= found - 1) cells.add(row + std::countr_zero(found));
  }
}

Cell Grid::find(int side, Prospect least) const {
  for (Cell first = 0; first < board_.size() * kStride; first += 8) {
    if (const std::uint64_t found = at_least(&prospects_[side][first], least)) {
      return first + std::countr_zero(found) / 8;
    }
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

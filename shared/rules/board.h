// A square board of stones. It knows no rule.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>

#include "rules/names.h"
#include "rules/point.h"

namespace gomoku::rules {

BOOST_DEFINE_FIXED_ENUM_CLASS(Color, std::uint8_t, black, white)

constexpr Color other(Color color) { return color == Color::black ? Color::white : Color::black; }

/// Rooms use 9 to 22; records and engine tournaments also meet smaller boards.
inline constexpr int kMinSize = 9;
inline constexpr int kMaxSize = 22;

/// One step along a line.
struct Direction {
  int dx;
  int dy;
};

inline constexpr std::array<Direction, 4> kDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Point step(Point from, Direction direction, int count) {
  return {from.column + direction.dx * count, from.row + direction.dy * count};
}

class Board {
 public:
  explicit Board(int size) : size_(static_cast<std::int16_t>(size)) { assert(size > 0 && size <= kMaxSize); }

  int size() const { return size_; }
  int stone_count() const { return stones_; }
  bool is_full() const { return stones_ == size_ * size_; }
  Point centre() const { return {size_ / 2, size_ / 2}; }

  bool contains(Point at) const {
    return at.column >= 0 && at.column < size_ && at.row >= 0 && at.row < size_;
  }

  /// Both are false off the board.
  bool is_empty(Point at) const { return contains(at) && cells_[index(at)] == kEmpty; }
  bool holds(Point at, Color color) const { return contains(at) && cells_[index(at)] == code(color); }

  std::optional<Color> color_at(Point at) const {
    if (!contains(at) || is_empty(at)) return std::nullopt;
    return holds(at, Color::black) ? Color::black : Color::white;
  }

  void place(Point at, Color color) {
    assert(is_empty(at));
    cells_[index(at)] = code(color);
    ++stones_;
  }

  void remove(Point at) {
    assert(color_at(at));
    cells_[index(at)] = kEmpty;
    --stones_;
  }

  /// How many stones of `color` follow `from` without a gap; `sign` is 1 along `direction`, -1 against it.
  int run(Point from, Direction direction, int sign, Color color) const {
    int count = 0;
    while (holds(step(from, direction, sign * (count + 1)), color)) ++count;
    return count;
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  static constexpr std::uint8_t kEmpty = 0;
  static constexpr std::uint8_t code(Color color) { return static_cast<std::uint8_t>(color) + 1; }
  static constexpr int index(Point at) { return at.row * kMaxSize + at.column; }

  std::array<std::uint8_t, kMaxSize * kMaxSize> cells_{};
  std::int16_t size_;
  std::int16_t stones_ = 0;
};

}  // namespace gomoku::rules

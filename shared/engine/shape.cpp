#include "engine/shape.h"

#include <algorithm>

namespace gomoku::engine {
namespace {

using rules::Rule;
using enum Shape;

constexpr int kHalves = ShapeTable::kHalves;
constexpr unsigned kOwn = 1;
constexpr unsigned kEnemy = 2;

/// Five points as one side sees them, the nearest in the lowest bits.
using Half = unsigned;

constexpr unsigned point_of(Half half, int index) { return (half >> 2 * index) & 3; }

/// Numbers a half by its points up to the first block.
constexpr int code_of(Half half) {
  int stones = 1;
  for (int i = 0; i < kReach; ++i) {
    const unsigned point = point_of(half, i);
    if (point >= kEnemy) return stones - 1 + (point == kWall ? 31 : 0);
    stones = stones * 2 + static_cast<int>(point);
  }
  return stones + 30;
}

constexpr auto kCodes = [] {
  std::array<std::uint8_t, ShapeTable::kHalfMask + 1> codes{};
  for (Half half = 0; half < codes.size(); ++half) codes[half] = code_of(half);
  return codes;
}();

/// The two halves of a window whose middle holds an own stone.
struct Line {
  std::array<Half, 2> halves;

  int run(int end) const {
    int length = 0;
    while (length < kReach && point_of(halves[end], length) == kOwn) ++length;
    return length;
  }

  /// Calls `visit` with each line that one more `stone` makes of this one.
  template <class Visit>
  void for_each_next(unsigned stone, Visit visit) const {
    for (int end = 0; end < 2; ++end) {
      for (int i = 0; i < kReach && point_of(halves[end], i) < kEnemy; ++i) {
        if (point_of(halves[end], i) == kOwn) continue;
        Line next = *this;
        next.halves[end] |= stone << 2 * i;
        visit(next);
      }
    }
  }
};

/// Derives each shape from the shapes that one more stone makes.
class Classifier {
 public:
  Classifier(Rule rule, int side)
      : fouls_(rule == Rule::renju && side == 0),
        exact_(fouls_ || rule == Rule::standard || rule == Rule::caro_exact),
        caro_(rule == Rule::caro || rule == Rule::caro_exact) {
    known_.fill(kUnknown);
  }

  Shape shape_of(Line line) {
    std::uint8_t& known = known_[kCodes[line.halves[0]] * kHalves + kCodes[line.halves[1]]];
    if (known == kUnknown) known = static_cast<std::uint8_t>(classify(line));
    return static_cast<Shape>(known);
  }

 private:
  static constexpr std::uint8_t kUnknown = 0xFF;

  bool is_five(Line line) const {
    const int behind = line.run(0);
    const int ahead = line.run(1);
    const int length = behind + 1 + ahead;
    if (length != 5) return length > 5 && !exact_;
    return !caro_ || point_of(line.halves[0], behind) != kEnemy || point_of(line.halves[1], ahead) != kEnemy;
  }

  bool can_be_stopped(Line line) const {
    bool stopped = false;
    line.for_each_next(kEnemy, [&](Line defended) {
      bool wins = false;
      defended.for_each_next(kOwn, [&](Line next) { wins = wins || is_five(next); });
      stopped = stopped || !wins;
    });
    return stopped;
  }

  Shape classify(Line line) {
    if (is_five(line)) return five;
    const int length = line.run(0) + 1 + line.run(1);
    if (length > 5) return fouls_ ? foul : dead;

    std::array<int, kShapes> made{};
    line.for_each_next(kOwn, [&](Line next) { ++made[static_cast<int>(shape_of(next))]; });
    const auto ways = [&](Shape first, Shape last) {
      int sum = 0;
      for (int i = static_cast<int>(first); i <= static_cast<int>(last); ++i) sum += made[i];
      return sum;
    };
    if (const int n = ways(five, five)) {
      if (n == 1 || (caro_ && can_be_stopped(line))) return four;
      return fouls_ && length != 4 ? foul : open_four;
    }
    if (const int n = ways(open_four, open_four)) return n > 1 ? wide_three : open_three;
    if (const int n = ways(four, four)) return n > 2 ? wide_blocked_three : blocked_three;
    if (const int n = ways(open_three, wide_three)) return n > 3 ? wide_two : n > 2 ? open_two : narrow_two;
    if (ways(blocked_three, wide_blocked_three) > 0) return blocked_two;
    if (const int n = ways(narrow_two, wide_two)) return n > 4 ? wide_one : narrow_one;
    return ways(blocked_two, blocked_two) > 0 ? blocked_one : dead;
  }

  bool fouls_;
  bool exact_;
  bool caro_;
  std::array<std::uint8_t, kHalves * kHalves> known_{};
};

}  // namespace

ShapeTable::ShapeTable(Rule rule) {
  std::array<Half, kHalves> examples{};
  for (Half bits = 0; bits <= kHalfMask; ++bits) {
    examples[kCodes[bits]] = bits;
    Half reversed = 0;
    for (int i = 0; i < kReach; ++i) reversed = reversed << 2 | point_of(bits, i);
    const auto as_white = [](Half half) { return (half & 0x155) << 1 | (half >> 1 & 0x155); };
    high_[bits] = kCodes[bits] << 16 | kCodes[as_white(bits)];
    low_[bits] = (kCodes[reversed] << 16 | kCodes[as_white(reversed)]) * kHalves;
  }
  for (int side = 0; side < 2; ++side) {
    if (side == 1 && rule != Rule::renju) {
      shapes_[1] = shapes_[0];
      break;
    }
    Classifier classifier(rule, side);
    for (int low = 0; low < kHalves; ++low) {
      for (int high = 0; high <= low; ++high) {
        const auto shape = static_cast<std::uint8_t>(classifier.shape_of({{examples[low], examples[high]}}));
        shapes_[side][low * kHalves + high] = shapes_[side][high * kHalves + low] = shape;
      }
    }
  }
}

}  // namespace gomoku::engine

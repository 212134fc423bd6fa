#include "engine/line_cache.h"

#include <bit>
#include <utility>

namespace gomoku::engine {

void LineCache::use(const ShapeTable& table) {
  if (std::exchange(table_, &table) == &table) return;
  for (Entry& entry : entries_) entry.stones = 0;
}

void LineCache::fill(Entry& entry, LineStones stones) const {
  constexpr LineStones kLowBits = 0x5555555555555555;
  entry = {stones};
  for (LineStones empty = ~(stones | stones >> 1) & kLowBits; empty != 0; empty &= empty - 1) {
    const int bit = std::countr_zero(empty);
    entry.shapes[bit / 2] = table_->both(static_cast<Window>(stones >> (bit - 2 * kReach)));
  }
}

}  // namespace gomoku::engine

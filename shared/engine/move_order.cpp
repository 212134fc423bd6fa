#include "engine/move_order.h"

#include <bit>

#include "engine/score.h"

namespace gomoku::engine {
namespace {

constexpr int kMaxSurprise = 1 << 14;

/// 256 ln(x / 65,536), with straight lines between the powers of two.
int logarithm(unsigned x) {
  const int octave = static_cast<int>(std::bit_width(x)) - 1;
  const int fraction = static_cast<int>(x >> (octave - 8)) - 256;
  return ((octave - 16) * 256 + fraction) * 177 / 256;
}

}  // namespace

MoveOrder::MoveOrder(const Grid& grid, Evaluator& evaluator, const CellList& moves, const Hints* hints,
                     const Tuning& tuning)
    : count_(moves.size()) {
  const int count = count_;
  if (count <= 1) {
    if (count == 1) entries_[0] = moves[0];
    return;
  }
  evaluator.rate_moves(grid, moves, entries_.data());
  if (hints != nullptr) hints->raise(tuning, grid, moves, entries_.data());
  int best = entries_[0];
  for (int i = 0; i < count; ++i) best = std::max(best, entries_[i]);
  unsigned total = 0;
  for (int i = 0; i < count; ++i) total += decay(best - entries_[i]);
  const int certain = best + logarithm(total);
  for (int i = 0; i < count; ++i)
    entries_[i] = std::min(certain - entries_[i], kMaxSurprise) << kCellBits | moves[i];
}

GOMOKU_HOT MoveOrder::Pick MoveOrder::next() {
  const int count = count_--;
  int least = entries_[0];
  for (int i = 0; i < count; ++i) least = std::min(least, entries_[i]);
  const int last = entries_[count - 1];
  for (int i = 0; i < count; ++i) entries_[i] = entries_[i] == least ? last : entries_[i];
  return {least & kCellMask, least >> kCellBits};
}

void MoveOrder::limit(int surprise) {
  int kept = 0;
  for (int i = 0, count = count_; i < count; ++i) {
    entries_[kept] = entries_[i];
    kept += static_cast<int>(entries_[i] >> kCellBits <= surprise);
  }
  count_ = kept;
}

}  // namespace gomoku::engine

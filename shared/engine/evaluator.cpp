#include "engine/evaluator.h"

#include <algorithm>
#include <cstdlib>

#include "engine/score.h"

namespace gomoku::engine {
namespace {

constexpr int kOffsetRow = 2 * kStride;

/// An index in which differences of rows and of columns stay apart.
constexpr int spread(Cell cell) { return row_of(cell) * kOffsetRow + column_of(cell); }

constexpr auto kOffsetClasses = [] {
  std::array<std::uint8_t, 2 * spread(kNoCell) + 1> classes{};
  for (auto& entry : classes) entry = kOffsets - 1;
  for (int dy = -kReach; dy <= kReach; ++dy) {
    for (int dx = -kReach; dx <= kReach; ++dx) {
      const int x = std::max(dx, -dx);
      const int y = std::max(dy, -dy);
      classes[spread(kNoCell) + dy * kOffsetRow + dx] = std::max(x, y) * (kReach + 1) + std::min(x, y);
    }
  }
  return classes;
}();

}  // namespace

int offset_class(Cell cell, Cell earlier) {
  return kOffsetClasses[spread(kNoCell) + spread(cell) - spread(earlier)];
}

Evaluator::Evaluator(const Weights& weights, Kernels kernels) : weights_(weights), kernels_(kernels) {
  for (int both = 0; both < kShapes * kShapes; ++both) {
    std::ranges::copy(weights.lines[both], lines_[both].begin());
    std::ranges::copy(weights.lines[both % kShapes * kShapes + both / kShapes],
                      lines_[both].begin() + kChannels);
    for (std::int16_t& feature : lines_[both]) feature += kLineBias;
  }
}

void Evaluator::reset(const Grid& grid) {
  CellList live;
  grid.collect(live, Prospect::foul, Prospect::foul);
  Frame& root = frames_[0];
  root = {.sums_key = grid.key()};
  for (const Cell cell : live) {
    const Shapes shapes = grid.shapes(cell);
    const Change appears{
        .before = {shapes}, .after = static_cast<std::uint8_t>(shapes), .prospects_after = 1};
    kernels_.accumulate(lines_, {&appears, 1}, root.sums, root.sums);
  }
}

const Evaluator::Frame& Evaluator::catch_up(const Grid& grid) {
  Frame& frame = frames_[grid.ply()];
  if (frame.hidden_key == grid.key()) return frame;
  int ply = grid.ply();
  while (frames_[ply].sums_key != grid.key_at(ply)) --ply;
  while (++ply <= grid.ply()) {
    kernels_.accumulate(lines_, grid.changes_at(ply), frames_[ply - 1].sums, frames_[ply].sums);
    frames_[ply].sums_key = grid.key_at(ply);
  }

  Features inputs;
  for (int view = 0; view < 2; ++view) {
    const std::int16_t* sums = &frame.sums[(view ^ grid.side()) * kChannels];
    for (int i = 0; i < kChannels; ++i)
      inputs[view * kChannels + i] = std::clamp<std::int16_t>(sums[i], 0, kMaxSum);
  }
  const auto& layer = head_for(grid).hidden;
  std::array<std::int32_t, kHidden> products;
  kernels_.multiply(inputs, layer.weights.data(), products);
  for (int i = 0; i < kHidden; ++i) {
    const int unit = products[i] / kSumOne + layer.biases[i];
    frame.hidden[i] =
        static_cast<std::int16_t>(std::clamp(std::max(unit, unit / kLeak), -kMaxHidden, kMaxHidden));
  }
  frame.hidden_key = grid.key();
  return frame;
}

int Evaluator::evaluate(const Grid& grid) {
  const Frame& frame = catch_up(grid);
  const Head& head = head_for(grid);
  int sum = 0;
  for (int i = 0; i < kHidden; ++i) sum += frame.hidden[i] * head.value[i];
  return std::clamp(sum / kOne * kScoreScale / kOne, -kMaxEvaluation, kMaxEvaluation);
}

void Evaluator::rate_moves(const Grid& grid, const CellList& moves, std::int32_t* ratings) {
  const auto& layer = head_for(grid).policy;
  std::array<std::int32_t, kFeatures> products;
  kernels_.multiply(catch_up(grid).hidden, layer.weights.data(), products);
  Features factors;
  for (int view = 0; view < 2; ++view) {
    std::int16_t* own = &factors[(view ^ grid.side()) * kChannels];
    for (int i = 0; i < kChannels; ++i) {
      const int factor = products[view * kChannels + i] / kOne + layer.biases[view * kChannels + i];
      own[i] = static_cast<std::int16_t>(std::clamp(factor, -kMaxSum, kMaxSum));
    }
  }

  const int count = moves.size();
  std::array<Shapes, CellList::kCapacity> points;
  for (int i = 0; i < count; ++i) points[i] = grid.shapes(moves[i]);
  kernels_.score(lines_, factors, std::span(points).first(count), ratings);
  const Cell last = grid.recent(1);
  const Cell before_last = grid.recent(2);
  for (int i = 0; i < count; ++i) {
    ratings[i] = ratings[i] / kFeatureOne + weights_.nearness[0][offset_class(moves[i], last)] +
                 weights_.nearness[1][offset_class(moves[i], before_last)];
  }
}

}  // namespace gomoku::engine

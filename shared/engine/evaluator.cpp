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

template <int Inputs>
std::array<std::int16_t, kHidden> units_of(const Kernels& kernels, const Layer<Inputs, kHidden>& layer,
                                           const std::array<std::int16_t, std::size_t{Inputs}>& inputs,
                                           unsigned one) {
  std::array<std::int32_t, kHidden> products;
  kernels.multiply(inputs, layer.weights.data(), products);
  std::array<std::int16_t, kHidden> units;
  for (int i = 0; i < kHidden; ++i) {
    const auto unit = static_cast<std::int16_t>(std::clamp(
        (products[i] >> std::countr_zero(one)) + layer.biases[i], -kLeak * kMaxHidden, kMaxHidden));
    units[i] = std::max<std::int16_t>(unit, unit >> std::countr_zero(unsigned{kLeak}));
  }
  return units;
}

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
    const auto& [along, across, own, gate] = weights.links[both];
    link_lines_[both] = {{along}, {across}, {own}, {gate}};
    for (std::int16_t& factor : link_lines_[both].gate) factor *= kGateFactor;
  }
}

void Evaluator::reset(const Grid& grid) {
  CellList live;
  grid.collect(live, Prospect::foul, Prospect::foul);
  Frame& root = frames_[0];
  root = {.key = grid.key()};
  for (const Cell cell : live) {
    const Shapes shapes = grid.shapes(cell);
    const Change appears{
        .before = {shapes}, .after = static_cast<std::uint8_t>(shapes), .prospects_after = 1};
    kernels_.accumulate(lines_, {&appears, 1}, root.sums, root.sums);
  }
}

const Features& Evaluator::catch_up(const Grid& grid) {
  int ply = grid.ply();
  while (frames_[ply].key != grid.key_at(ply)) --ply;
  while (++ply <= grid.ply()) {
    kernels_.accumulate(lines_, grid.changes_at(ply), frames_[ply - 1].sums, frames_[ply].sums);
    frames_[ply].key = grid.key_at(ply);
  }
  return frames_[grid.ply()].sums;
}

const Evaluator::Reading& Evaluator::read(const Grid& grid) {
  Reading& reading = readings_[grid.ply() % readings_.size()];
  if (reading.key == grid.key()) return reading;
  const Features& sums = catch_up(grid);
  std::array<std::int16_t, kInputs> inputs;
  for (int view = 0; view < 2; ++view) {
    const int side = view ^ grid.side();
    const Channels link_sums =
        kernels_.connect(link_lines_, finder_.find(grid, side, reading.link_cells[side]), posts_.data(),
                         reading.link_features[side].data());
    std::copy_n(&sums[side * kChannels], kChannels, &inputs[view * kChannels]);
    std::ranges::copy(link_sums, &inputs[kFeatures + view * kChannels]);
  }
  for (std::int16_t& input : inputs) input = std::clamp<std::int16_t>(input, 0, kMaxSum);
  reading.hidden = units_of(kernels_, head_for(grid).hidden, inputs, kSumOne);
  reading.key = grid.key();
  return reading;
}

int Evaluator::evaluate(const Grid& grid) {
  const Head& head = head_for(grid);
  const auto& hidden = read(grid).hidden;
  const auto deeper = units_of(kernels_, head.deeper, hidden, kOne);
  int sum = 0;
  for (int i = 0; i < kHidden; ++i) sum += hidden[i] * head.value[i] + deeper[i] * head.value[kHidden + i];
  return std::clamp(sum / kOne * kScoreScale / kOne, -kMaxEvaluation, kMaxEvaluation);
}

void Evaluator::rate_moves(const Grid& grid, const CellList& moves, std::int32_t* ratings) {
  const Reading& reading = read(grid);
  const auto& layer = head_for(grid).policy;
  std::array<std::int32_t, kInputs> products;
  kernels_.multiply(reading.hidden, layer.weights.data(), products);
  const auto write_factors = [&](int first, std::int16_t* factors) {
    for (int i = 0; i < kChannels; ++i) {
      const int factor = (products[first + i] >> std::countr_zero(unsigned{kOne})) + layer.biases[first + i];
      factors[i] = static_cast<std::int16_t>(std::clamp(factor, -kMaxSum, kMaxSum));
    }
  };

  Features factors;
  std::array<std::int32_t, kCells> as_links{};
  for (int view = 0; view < 2; ++view) {
    const int side = view ^ grid.side();
    write_factors(view * kChannels, &factors[side * kChannels]);
    Channels link_factors;
    write_factors(kFeatures + view * kChannels, link_factors.data());
    const CellList& cells = reading.link_cells[side];
    std::array<std::int32_t, CellList::kCapacity> scores;
    kernels_.score_links(std::span(reading.link_features[side]).first(cells.size()), link_factors,
                         scores.data());
    for (int i = 0; i < cells.size(); ++i) as_links[cells[i]] += scores[i];
  }

  const int count = moves.size();
  std::array<Shapes, CellList::kCapacity> points;
  for (int i = 0; i < count; ++i) points[i] = grid.shapes(moves[i]);
  kernels_.score(lines_, factors, std::span(points).first(count), ratings);
  const Cell last = grid.recent(1);
  const Cell before_last = grid.recent(2);
  for (int i = 0; i < count; ++i) {
    ratings[i] = (ratings[i] + as_links[moves[i]]) / kFeatureOne +
                 weights_.nearness[0][offset_class(moves[i], last)] +
                 weights_.nearness[1][offset_class(moves[i], before_last)];
  }
}

}  // namespace gomoku::engine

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
  std::array<std::int16_t, kHidden> units;
  kernels.transform(inputs, {layer, one}, units);
  for (std::int16_t& unit : units) {
    unit = std::clamp<std::int16_t>(unit, -kLeak * kMaxHidden, kMaxHidden);
    unit = std::max<std::int16_t>(unit, unit >> std::countr_zero(unsigned{kLeak}));
  }
  return units;
}

}  // namespace

int offset_class(Cell cell, Cell earlier) {
  return kOffsetClasses[spread(kNoCell) + spread(cell) - spread(earlier)];
}

Evaluator::Evaluator(const Weights& weights, Kernels kernels)
    : link_weights_(weights), weights_(weights), kernels_(kernels) {
  for (int both = 0; both < kShapes * kShapes; ++both) {
    std::ranges::copy(weights.lines[both], lines_[both].begin());
    std::ranges::copy(weights.lines[both % kShapes * kShapes + both / kShapes],
                      lines_[both].begin() + kChannels);
    for (std::int16_t& feature : lines_[both]) feature += kLineBias;
  }
  constexpr Cell kMiddle = cell_of({kReach, kReach});
  for (int back = 0; back < 2; ++back) {
    nearness_[back].fill(weights.nearness[back].back());
    for (Cell cell = 0; cell <= 2 * kMiddle; ++cell)
      nearness_[back][kCells + cell - kMiddle] = weights.nearness[back][offset_class(cell, kMiddle)];
  }
}

void Evaluator::reset(const Grid& grid) {
  CellList live;
  grid.collect(live, Prospect::foul, Prospect::foul);
  Frame& root = frames_[0];
  root = {.key = grid.key()};
  for (const Cell cell : live) {
    const Change appears{.before = grid.shapes(cell), .prospects_after = 1};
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

GOMOKU_HOT const Evaluator::Reading& Evaluator::read(const Grid& grid) {
  Reading& reading = readings_[grid.ply() % readings_.size()];
  if (reading.key == grid.key()) return reading;
  const Features& sums = catch_up(grid);
  std::array<std::int16_t, kInputs> inputs;
  for (int view = 0; view < 2; ++view)
    std::copy_n(&sums[(view ^ grid.side()) * kChannels], kChannels, &inputs[view * kChannels]);
  kernels_.connect(link_weights_, finder_.find(grid, reading.link_cells), mail_, reading.link_features.data(),
                   &inputs[kFeatures]);
  for (std::int16_t& input : inputs) input = std::clamp<std::int16_t>(input, 0, kMaxSum);
  reading.hidden = units_of(kernels_, head_for(grid).hidden, inputs, kSumOne);
  reading.key = grid.key();
  return reading;
}

Judgement Evaluator::judge(const Grid& grid) {
  const std::uint64_t check = grid.key() >> 19;
  Judged& known = judged_[grid.key() % judged_.size()];
  if (known.check != check) {
    const auto [score, doubt] = judge_afresh(grid);
    known = {check, score, doubt};
  }
  return {static_cast<int>(known.score), static_cast<int>(known.doubt)};
}

GOMOKU_HOT Judgement Evaluator::judge_afresh(const Grid& grid) {
  const Head& head = head_for(grid);
  const auto& hidden = read(grid).hidden;
  const auto deeper = units_of(kernels_, head.deeper, hidden, kOne);
  const auto output = [&](const std::array<std::int16_t, 2 * kHidden>& weights) {
    int sum = 0;
    for (int i = 0; i < kHidden; ++i) sum += hidden[i] * weights[i] + deeper[i] * weights[kHidden + i];
    return sum / kOne;
  };
  // The second output is the logarithm of a variance.
  return {
      std::clamp(output(head.value) * kScoreScale / kOne, -kMaxEvaluation, kMaxEvaluation),
      std::clamp((output(head.doubt) + head.doubt_bias) * (kDoubtUnit / 2) / kOne, -kMaxDoubt, kMaxDoubt)};
}

GOMOKU_HOT void Evaluator::rate_moves(const Grid& grid, const CellList& moves, std::int32_t* ratings) {
  const std::uint64_t key =
      grid.key() + (grid.recent(1) * kCells + grid.recent(2) + moves.size() * kCells * kCells) * kGoldenGamma;
  if (rated_.find(key, moves, ratings)) return;
  rate_afresh(grid, moves, ratings);
  rated_.store(key, moves, ratings);
}

const std::int16_t* Evaluator::nearness_to(const Grid& grid, int back) const {
  const Cell earlier = grid.recent(back);
  return &nearness_[back - 1][earlier == kNoCell ? 2 * kCells : kCells - earlier];
}

void Evaluator::rate_afresh(const Grid& grid, const CellList& moves, std::int32_t* ratings) {
  const Reading& reading = read(grid);
  std::array<std::int16_t, kSums> outputs;
  kernels_.transform(reading.hidden, {head_for(grid).policy, kOne}, outputs);
  for (std::int16_t& factor : outputs) factor = std::clamp<std::int16_t>(factor, -kMaxSum, kMaxSum);

  Features factors;
  const Channels* link_features = reading.link_features.data();
  for (int view = 0; view < 2; ++view) {
    std::copy_n(&outputs[view * kChannels], kChannels, &factors[(view ^ grid.side()) * kChannels]);
    Channels link_factors;
    std::copy_n(&outputs[kFeatures + view * kChannels], kChannels, link_factors.begin());
    const CellList& cells = reading.link_cells[view];
    std::array<std::int32_t, CellList::kCapacity> scores;
    kernels_.score_links(std::span(link_features, cells.size()), link_factors, scores.data());
    link_features += cells.size();
    for (int i = 0; i < cells.size(); ++i) link_ratings_[cells[i]] += scores[i];
  }

  const int count = moves.size();
  std::array<Shapes, CellList::kCapacity> points;
  for (int i = 0; i < count; ++i) points[i] = grid.shapes(moves[i]);
  kernels_.score(lines_, factors, std::span(points).first(count), ratings);
  const std::int16_t* near_last = nearness_to(grid, 1);
  const std::int16_t* near_before_last = nearness_to(grid, 2);
  for (int i = 0; i < count; ++i) {
    const Cell cell = moves[i];
    ratings[i] = std::clamp(
        (ratings[i] + link_ratings_[cell]) / kFeatureOne + near_last[cell] + near_before_last[cell],
        -kMaxRating, kMaxRating);
  }
  for (const CellList& cells : reading.link_cells) {
    for (const Cell cell : cells) link_ratings_[cell] = 0;
  }
}

}  // namespace gomoku::engine

#include "engine/links.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "engine/evaluator.h"
#include "engine/positions.h"

namespace gomoku::engine {
namespace {

using rules::Color;
using rules::Point;

/// Each link of a chain, as its index and its shapes along the chain's line.
using Chain = std::set<std::pair<int, int>>;

/// Walks along every line of the board. `links` holds the index of each link of `side`.
void add_chains(const Grid& grid, int side, const std::map<Cell, int>& links, std::multiset<Chain>& chains) {
  const rules::Board& board = grid.board();
  for (int direction = 0; direction < 4; ++direction) {
    const rules::Direction along = rules::kDirections[direction];
    for (int i = 0; i < board.size() * board.size(); ++i) {
      Point at{i % board.size(), i / board.size()};
      if (board.contains(step(at, along, -1))) continue;
      Chain chain;
      for (int gap = 0; board.contains(at) || !chain.empty(); at = step(at, along, 1)) {
        const bool is_cut = !board.contains(at) || board.holds(at, static_cast<Color>(side ^ 1));
        if (is_cut || ++gap > kMaxGap) {
          if (chain.size() > 1) chains.insert(chain);
          chain.clear();
        }
        if (is_cut || !links.contains(cell_of(at))) continue;
        chain.emplace(links.at(cell_of(at)), seen_by(side, grid.shapes(cell_of(at))) >> 8 * direction & 0xFF);
        gap = 0;
      }
    }
  }
}

TEST(Links, FormAChainExactlyWhileTheyAreCloseAndNoEnemyStoneLiesBetweenThem) {
  support::Dice dice(6);
  const auto grid = std::make_unique<Grid>();
  const auto finder = std::make_unique<LinkFinder>();
  int chains = 0;
  for (int round = 0; round < 36; ++round) {
    const int size = 5 + round / 2;
    grid->load(strewn(dice, kRules[round % kRules.size()], size, size * size / 3));
    std::array<CellList, 2> cells;
    const Web web = finder->find(*grid, cells);

    std::multiset<Chain> expected;
    for (int view = 0, link = 0; view < 2; ++view) {
      const int side = view ^ grid->side();
      CellList points;
      grid->collect_empty(points);
      points.keep_if([&](Cell cell) { return grid->prospect(side, cell) >= Prospect::three; });
      ASSERT_TRUE(std::ranges::equal(cells[view], points));
      std::map<Cell, int> links;
      for (const Cell cell : points) links[cell] = link++;
      add_chains(*grid, side, links, expected);
    }
    std::vector<Chain> found(web.chains);
    for (const Tie& tie : web.ties) ASSERT_TRUE(found.at(tie.chain).emplace(tie.link, tie.line).second);
    ASSERT_EQ(std::multiset(found.begin(), found.end()), expected) << support::drawing_of(grid->board());
    chains += web.chains;
  }
  EXPECT_GT(chains, 500);
}

TEST(Links, LeaveNoTraceInTheNextPosition) {
  support::Dice dice(8);
  const std::array grids{std::make_unique<Grid>(), std::make_unique<Grid>()};
  for (const auto& grid : grids) grid->load(strewn(dice, rules::Rule::freestyle, 15, 70));
  const auto finder = std::make_unique<LinkFinder>();
  std::array<CellList, 2> cells;
  const std::array ties{finder->find(*grids[0], cells).ties.size(),
                        finder->find(*grids[1], cells).ties.size()};
  for (int i = 0; i < 4000; ++i) ASSERT_EQ(finder->find(*grids[i % 2], cells).ties.size(), ties[i % 2]) << i;
}

TEST(Links, LeaveTheEvaluationTheSameOnATurnedOrMirroredBoard) {
  support::Dice dice(7);
  const auto grid = std::make_unique<Grid>();
  const auto evaluator = std::make_unique<Evaluator>(trained_weights(), fastest_kernels());
  const auto evaluate = [&](const Position& position) {
    grid->load(position);
    evaluator->reset(*grid);
    return evaluator->evaluate(*grid);
  };
  for (int round = 0; round < 20; ++round) {
    const int size = dice.between(9, 22);
    Position position = strewn(dice, kRules[round % kRules.size()], size, size * 3);
    const int score = evaluate(position);
    for (int image = 0; image < 7; ++image) {
      rules::Board board(size);
      for (int i = 0; i < size * size; ++i) {
        const Point at{i % size, i / size};
        if (const auto color = position.board.color_at(at))
          board.place(image % 2 == 0 ? Point(at.row, at.column) : Point(size - 1 - at.column, at.row),
                      *color);
      }
      position.board = board;
      ASSERT_EQ(evaluate(position), score) << support::drawing_of(board);
    }
  }
}

}  // namespace
}  // namespace gomoku::engine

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

/// From which link, to which, and the index of its `FeedKind`.
using Feeds = std::multiset<std::array<int, 3>>;

/// Puts a stone on each link of `side` in turn, and looks at the others. `links` holds their indices.
void add_feeds(const Grid& grid, int side, const std::map<Cell, int>& links, Grid& trial, Feeds& feeds) {
  trial.load({grid.board(), grid.rule(), static_cast<Color>(side)});
  for (const auto& [cell, from] : links) {
    trial.play(cell);
    for (int direction = 0; direction < 4; ++direction) {
      for (int steps = -kMaxGap; steps <= kMaxGap; ++steps) {
        const Point at = step(point_of(cell), rules::kDirections[direction], steps);
        if (steps == 0 || !grid.board().contains(at) || !links.contains(cell_of(at))) continue;
        const FeedKind kind{.unfed = static_cast<int>(shape_in(grid.shapes(cell_of(at)), side, direction)),
                            .fed = static_cast<int>(shape_in(trial.shapes(cell_of(at)), side, direction)),
                            .between = std::abs(steps) - 1};
        if (kind.fed != kind.unfed) feeds.insert({from, links.at(cell_of(at)), kind.index()});
      }
    }
    trial.undo();
  }
}

TEST(Links, FeedExactlyThoseNearbyWhoseShapeAStoneOnThemWouldChange) {
  support::Dice dice(6);
  const auto grid = std::make_unique<Grid>();
  const auto trial = std::make_unique<Grid>();
  const auto finder = std::make_unique<LinkFinder>();
  std::size_t feeds = 0;
  for (int round = 0; round < 36; ++round) {
    const int size = 5 + round / 2;
    grid->load(strewn(dice, kRules[round % kRules.size()], size, size * size / 3));
    std::array<CellList, 2> cells;
    const Web web = finder->find(*grid, cells);

    Feeds expected;
    for (int view = 0, link = 0; view < 2; ++view) {
      const int side = view ^ grid->side();
      CellList points;
      grid->collect_empty(points);
      points.keep_if([&](Cell cell) { return grid->prospect(side, cell) >= Prospect::three; });
      ASSERT_TRUE(std::ranges::equal(cells[view], points));
      std::map<Cell, int> links;
      for (const Cell cell : points) links[cell] = link++;
      add_feeds(*grid, side, links, *trial, expected);
    }
    Feeds found;
    for (const Feed& feed : web.feeds) found.insert({feed.from, feed.to, feed.kind});
    ASSERT_EQ(found, expected) << support::drawing_of(grid->board());
    feeds += found.size();
  }
  EXPECT_GT(feeds, 2000);
}

TEST(Links, LeaveNoTraceInTheNextPosition) {
  support::Dice dice(8);
  const std::array grids{std::make_unique<Grid>(), std::make_unique<Grid>()};
  for (const auto& grid : grids) grid->load(strewn(dice, rules::Rule::freestyle, 15, 70));
  const auto finder = std::make_unique<LinkFinder>();
  std::array<CellList, 2> cells;
  const std::array feeds{finder->find(*grids[0], cells).feeds.size(),
                         finder->find(*grids[1], cells).feeds.size()};
  for (int i = 0; i < 4000; ++i)
    ASSERT_EQ(finder->find(*grids[i % 2], cells).feeds.size(), feeds[i % 2]) << i;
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

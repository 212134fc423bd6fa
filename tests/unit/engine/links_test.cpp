#include "engine/links.h"

#include <gtest/gtest.h>

#include "engine/evaluator.h"
#include "engine/positions.h"

namespace gomoku::engine {
namespace {

using rules::Color;
using rules::Point;

/// Whether `to` lies along `direction` from `from`, with no stone of `enemy` between them.
bool sees(const rules::Board& board, Point from, Point to, int direction, Color enemy) {
  for (const int sign : {-1, 1}) {
    for (Point at = from; board.contains(at) && !board.holds(at, enemy);
         at = step(at, rules::kDirections[direction], sign)) {
      if (at == to) return true;
    }
  }
  return false;
}

TEST(Links, ShareASegmentExactlyWhenNoEnemyStoneLiesBetweenThem) {
  support::Dice dice(6);
  const auto grid = std::make_unique<Grid>();
  const auto finder = std::make_unique<LinkFinder>();
  int shared = 0;
  for (int round = 0; round < 36; ++round) {
    const int size = 5 + round / 2;
    const int side = round % 2;
    grid->load(strewn(dice, kRules[round % kRules.size()], size, size * size / 3));
    CellList cells;
    const auto links = finder->find(*grid, side, cells);
    CellList expected;
    grid->collect_empty(expected);
    expected.keep_if([&](Cell cell) { return grid->prospect(side, cell) >= Prospect::three; });
    ASSERT_TRUE(std::ranges::equal(cells, expected));
    for (int a = 0; a < cells.size(); ++a) {
      for (int b = 0; b < a; ++b) {
        for (int direction = 0; direction < 4; ++direction) {
          const bool same = links[a].segments[direction] == links[b].segments[direction];
          ASSERT_EQ(same, sees(grid->board(), point_of(cells[a]), point_of(cells[b]), direction,
                               static_cast<Color>(side ^ 1)));
          shared += same;
        }
      }
    }
  }
  EXPECT_GT(shared, 500);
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

#include "rules/win.h"

#include <gtest/gtest.h>

#include "rules/naive_judge.h"
#include "support/boards.h"
#include "support/dice.h"

namespace gomoku::rules {
namespace {

using namespace support;

constexpr std::array kRules{Rule::freestyle, Rule::standard, Rule::renju, Rule::caro, Rule::caro_exact};

/// The rules under which the marked point wins for `color`.
std::vector<Rule> winning_rules(const Diagram& drawn, Color color) {
  std::vector<Rule> found;
  for (const Rule rule : kRules) {
    if (!winning_line(drawn.board, rule, drawn.marked, color).empty()) found.push_back(rule);
  }
  return found;
}

TEST(Point, NamesCountFromTheBottomLeftAndSkipNoLetter) {
  EXPECT_EQ(parse_point("a1"), Point(0, 0));
  EXPECT_EQ(parse_point("i9"), Point(8, 8));
  EXPECT_EQ(parse_point("v22"), Point(21, 21));
  for (const char* name : {"a1", "h8", "v22", "z99", "a0", "pass"}) EXPECT_EQ(to_string(point(name)), name);
}

TEST(Point, OtherSpellingsAreNotPoints) {
  for (const char* name : {"", "h", "8", "H8", "h08", "h100", "h-1", "8h", " h8", "h8 ", "hh", "PASS"}) {
    EXPECT_FALSE(parse_point(name)) << name;
  }
}

TEST(Board, RemovingAStoneRestoresIt) {
  Board board = board_with("a1", "i9", 9);
  EXPECT_EQ(board.color_at(point("i9")), Color::white);
  board.remove(point("i9"));
  EXPECT_EQ(board, board_with("a1", "", 9));
  EXPECT_FALSE(board.is_empty(point("j9")));
  EXPECT_FALSE(board.color_at(kPass));
}

void expect_five_wins(int size, const Line& five, Color color) {
  for (const Point last : five) {
    Board board(size);
    for (const Point at : five) board.place(at, color);
    board.remove(last);
    for (const Rule rule : kRules) {
      EXPECT_EQ(winning_line(board, rule, last, color), five) << drawing_of(board, last);
      EXPECT_TRUE(winning_line(board, rule, last, other(color)).empty());
    }
  }
}

TEST(Win, FiveWinsInEveryCornerOfEverySizeUnderEveryRule) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    for (const Point corner :
         {Point{0, 0}, Point{0, size - 1}, Point{size - 1, 0}, Point{size - 1, size - 1}}) {
      for (const Direction direction : kDirections) {
        const int first = Board(size).contains(step(corner, direction, 4)) ? 0 : -4;
        if (!Board(size).contains(step(corner, direction, first))) continue;
        Line five;
        for (int i = 0; i < 5; ++i) five.push_back(step(corner, direction, first + i));
        expect_five_wins(size, five, Color::black);
        expect_five_wins(size, five, Color::white);
      }
    }
  }
}

TEST(Win, ALineDoesNotWrapAroundTheEdge) {
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    Board board = board_with("a2 b2", "", size);
    board.place({size - 3, 0}, Color::black);
    board.place({size - 2, 0}, Color::black);
    EXPECT_TRUE(winning_rules({board, {size - 1, 0}}, Color::black).empty()) << size;
  }
}

TEST(Win, FourOrABrokenFiveIsNoWin) {
  EXPECT_TRUE(winning_rules(diagram({"X X * X . X"}), Color::black).empty());
  EXPECT_TRUE(winning_rules(diagram({"X X * O X X"}), Color::black).empty());
}

TEST(Win, AnOverlineDependsOnTheRuleAndInRenjuOnTheColour) {
  EXPECT_EQ(winning_rules(diagram({"X X X * X X"}), Color::black),
            (std::vector{Rule::freestyle, Rule::caro}));
  EXPECT_EQ(winning_rules(diagram({"O O O * O O"}), Color::white),
            (std::vector{Rule::freestyle, Rule::renju, Rule::caro}));
}

TEST(Win, AFiveBesideAnOverlineIsTheWinningLine) {
  const Board board = board_with("e8 f8 g8 i8 j8 h4 h5 h6 h7");
  EXPECT_EQ(winning_line(board, Rule::standard, point("h8"), Color::black), points("h4 h5 h6 h7 h8"));
}

TEST(Win, CaroRefusesOnlyAFiveWithEnemyStonesRightAtBothEnds) {
  EXPECT_EQ(winning_rules(diagram({"O X X * X X O"}), Color::black),
            (std::vector{Rule::freestyle, Rule::standard, Rule::renju}));
  EXPECT_EQ(winning_rules(diagram({"O X X * X X . O"}), Color::black).size(), kRules.size());
  EXPECT_EQ(winning_rules(diagram({"X X * X X O"}, "a1"), Color::black).size(), kRules.size());
  EXPECT_EQ(winning_rules(diagram({"O X X * X X X O"}), Color::black),
            (std::vector{Rule::freestyle, Rule::caro}));
}

TEST(Win, AgreesWithTheNaiveJudgeOnRandomBoards) {
  Dice dice(1);
  std::array<int, kRules.size()> wins{};
  for (int round = 0; round < 4200; ++round) {
    const int size = kMinSize + round % (kMaxSize - kMinSize + 1);
    const Color color = dice.percent(50) ? Color::black : Color::white;
    const Point at{dice.between(0, size - 1), dice.between(0, size - 1)};
    Board board(size);
    for (const Direction direction : kDirections) {
      for (int i = -6; i <= 6; ++i) {
        const Point near = step(at, direction, i);
        if (i != 0 && board.is_empty(near) && dice.percent(85))
          board.place(near, dice.percent(65) ? color : other(color));
      }
    }
    for (std::size_t i = 0; i < kRules.size(); ++i) {
      const Line line = winning_line(board, kRules[i], at, color);
      ASSERT_EQ(!line.empty(), naive::wins(board, kRules[i], at, color)) << i << drawing_of(board, at);
      ASSERT_EQ(line, winning_line(naive::with(board, at, color), kRules[i], at, color));
      wins[i] += line.empty() ? 0 : 1;
    }
  }
  // Each rule met the boards that set it apart.
  EXPECT_EQ(std::set(wins.begin(), wins.end()).size(), kRules.size());
  EXPECT_GT(std::ranges::min(wins), 200);
}

}  // namespace
}  // namespace gomoku::rules

#include "rules/forbidden.h"

#include <gtest/gtest.h>

#include <map>

#include "rules/naive_judge.h"
#include "support/boards.h"
#include "support/dice.h"

namespace gomoku::rules {
namespace {

using namespace support;

std::string_view verdict_name(std::optional<Foul> foul) { return foul ? name_of(*foul) : "legal"; }

/// The verdict on the marked point, which the naive judge must share.
std::string_view verdict(std::initializer_list<std::string_view> rows, std::string_view corner = "d4") {
  const auto [board, at] = diagram(rows, corner);
  EXPECT_EQ(foul_at(board, at), naive::foul(board, at)) << drawing_of(board, at);
  return verdict_name(foul_at(board, at));
}

// clang-format off
TEST(Forbidden, TwoOpenThreesAreForbiddenWhetherSolidOrSplit) {
  EXPECT_EQ(verdict({". X .",
                     "X * X",
                     ". X ."}), "double_three");
  EXPECT_EQ(verdict({". . . X",
                     ". . X .",
                     ". . . .",
                     "* X . X"}), "double_three");
}

TEST(Forbidden, AThreeThatCannotBecomeAStraightFourDoesNotCount) {
  EXPECT_EQ(verdict({". . X .",
                     "O X * X",
                     ". . X ."}), "legal");
  EXPECT_EQ(verdict({". . X . . . .",
                     "O . * X X . O",
                     ". . X . . . ."}), "legal");
  EXPECT_EQ(verdict({". X .",
                     "X * X",
                     ". X ."}, "a5"), "legal");
}

TEST(Forbidden, AThreeWhoseFoursLeadToOverlinesDoesNotCount) {
  EXPECT_EQ(verdict({". . . X . . . . .",
                     "X . . * X X . . X",
                     ". . . X . . . . ."}), "legal");
}

TEST(Forbidden, FourThreeIsLegalButNotWithAnotherThreeOrFour) {
  EXPECT_EQ(verdict({". X . . .",
                     ". * X X X",
                     ". X . . ."}), "legal");
  EXPECT_EQ(verdict({". X X . .",
                     ". * X X X",
                     "X X . . ."}), "double_three");
  EXPECT_EQ(verdict({". X . . .",
                     ". X X . .",
                     ". * X X X",
                     "X X . . ."}), "double_four");
}

TEST(Forbidden, AThreeIsFalseIfItsStraightFourWouldBeADoubleFour) {
  EXPECT_EQ(verdict({". X . .",
                     "X X . .",
                     "X * . X"}), "double_three");
  EXPECT_EQ(verdict({". . X .",
                     ". X X .",
                     ". X X .",
                     "X * . X"}), "legal");
}

TEST(Forbidden, AThreeIsFalseIfItsStraightFourWouldMakeFive) {
  EXPECT_EQ(verdict({". . X .",
                     ". . X .",
                     ". X X .",
                     ". X X .",
                     "X * . X"}), "legal");
}

TEST(Forbidden, AThreeIsFalseIfItsStraightFourWouldBeADoubleThree) {
  EXPECT_EQ(verdict({". X . . . .",
                     ". X . . . .",
                     "X * . X . .",
                     ". . X . . .",
                     ". . X . . ."}), "double_three");
  EXPECT_EQ(verdict({". X . . X .",
                     ". X . X . .",
                     "X * . X . .",
                     ". . X . . .",
                     ". . X . . ."}), "legal");
}

TEST(Forbidden, AnExactFiveOutweighsEveryFoul) {
  EXPECT_EQ(verdict({". . X . . .",
                     ". . X . . .",
                     "X X * X X X",
                     ". . X . . .",
                     ". . X . . ."}), "legal");
}
// clang-format on

TEST(Forbidden, TwoFoursCanShareALine) {
  EXPECT_EQ(verdict({"X . * X X . X"}), "double_four");
  EXPECT_EQ(verdict({"X X . * X . X X"}), "double_four");
  EXPECT_EQ(verdict({"X X X . * . X X X"}), "double_four");
}

TEST(Forbidden, AStraightFourCountsOnce) { EXPECT_EQ(verdict({". X * X X ."}), "legal"); }

TEST(Forbidden, AFourThatOnlyMakesAnOverlineIsNoFour) { EXPECT_EQ(verdict({"X . * X X . X X"}), "legal"); }

TEST(Forbidden, SixOrMoreIsAnOverline) {
  EXPECT_EQ(verdict({"X * X X X X"}), "overline");
  EXPECT_EQ(verdict({"O X X X X * X X X X O"}), "overline");
}

TEST(Forbidden, EveryForbiddenPointIsListedWithItsStones) {
  const auto found = forbidden_points(board_with("b3 c3 d4 d5 h12 i12 k12 l12 m12"));
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].at, point("d3"));
  EXPECT_EQ(found[0].foul, Foul::double_three);
  EXPECT_EQ(found[0].lines, (std::vector{points("b3 c3 d3"), points("d3 d4 d5")}));
  EXPECT_EQ(found[1].at, point("j12"));
  EXPECT_EQ(found[1].foul, Foul::overline);
  EXPECT_EQ(found[1].lines, std::vector<Line>{points("h12 i12 j12 k12 l12 m12")});
}

/// A crowded square of nine by nine, often against an edge.
Board crowded_board(Dice& dice, int size) {
  Board board(size);
  const Point corner{dice.between(0, size - 9), dice.between(0, size - 9)};
  const int density = dice.between(25, 50);
  for (int i = 0; i < 81; ++i) {
    const Point at{corner.column + i % 9, corner.row + i / 9};
    if (dice.percent(density)) board.place(at, dice.percent(88) ? Color::black : Color::white);
  }
  return board;
}

TEST(Forbidden, AgreesWithTheNaiveJudgeOnRandomBoards) {
  Dice dice(2);
  std::map<std::string_view, int> met;
  for (int round = 0; round < 84; ++round) {
    const Board board = crowded_board(dice, kMinSize + round % (kMaxSize - kMinSize + 1));
    std::map<Point, Foul> listed;
    for (const ForbiddenPoint& found : forbidden_points(board)) listed[found.at] = found.foul;
    for (int i = 0; i < board.size() * board.size(); ++i) {
      const Point at{i % board.size(), i / board.size()};
      if (!board.is_empty(at)) continue;
      const auto foul = naive::foul(board, at);
      ASSERT_EQ(verdict_name(foul_at(board, at)), verdict_name(foul)) << drawing_of(board, at);
      ASSERT_EQ(listed.contains(at) ? std::optional(listed[at]) : std::nullopt, foul);
      ++met[!foul && naive::foul(board, at, false) ? "saved by a false three" : verdict_name(foul)];
    }
  }
  for (const char* kind : {"double_three", "double_four", "overline", "saved by a false three"}) {
    EXPECT_GT(met[kind], 20) << kind;
  }
}

}  // namespace
}  // namespace gomoku::rules

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "engine/positions.h"
#include "engine/proof.h"

namespace gomoku::engine {
namespace {

using rules::Color;
using rules::Point;
using rules::Rule;
using support::diagram;
using support::point;

const Position kMiddleGame = position_of(game_after("h8 i9 k8 h10 g11 j10 e5"));

/// By the rulebook alone.
bool wins_within(const Position& position, int moves) {
  const auto points = legal_points(position);
  if (std::ranges::any_of(points, [&](Point at) { return wins(position, at); })) return true;
  return moves > 1 && std::ranges::any_of(points, [&](Point at) {
           const Position next = position.after(at);
           return wins_within(next.after(rules::kPass), moves - 1) &&
                  std::ranges::all_of(legal_points(next), [&](Point reply) {
                    return !wins(next, reply) && wins_within(next.after(reply), moves - 1);
                  });
         });
}

TEST(Analysis, GivesTheBestMovesInOrderWithLegalLines) {
  const Analysis analysis = Engine().analyse(kMiddleGame, {.nodes = 8000}, {.lines = 3});
  ASSERT_EQ(analysis.lines.size(), 3);
  EXPECT_EQ(analysis.nodes, 8000);
  EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater{}, &Variation::win_chance));
  EXPECT_NE(analysis.lines[0].moves[0], analysis.lines[1].moves[0]);
  for (const Variation& line : analysis.lines) {
    EXPECT_GT(line.moves.size(), 1);
    Position position = kMiddleGame;
    for (const Point at : line.moves) {
      ASSERT_TRUE(is_legal(position, at));
      position = position.after(at);
    }
  }
}

TEST(Analysis, IsTheSameWhateverWasSearchedBefore) {
  const Limits limits{.nodes = 5000, .seed = 7};
  const Variation first = Engine().analyse(kMiddleGame, limits).lines[0];
  Engine used;
  used.analyse(kMiddleGame, {.nodes = 9000});
  used.analyse({rules::Board(20), Rule::renju}, {.nodes = 2000}, {.remember = true});
  prove_win(used, kMiddleGame, 3);
  const Variation again = used.analyse(kMiddleGame, limits).lines[0];
  EXPECT_EQ(again.moves, first.moves);
  EXPECT_EQ(again.score, first.score);
}

TEST(Analysis, StopsWithinAFewHundredNodesOfBeingAsked) {
  for (const int allowed : {0, 1, 9}) {
    int polls = 0;
    const Analysis analysis = Engine().analyse(kMiddleGame, {.stop = [&] { return polls++ >= allowed; }});
    EXPECT_LE(analysis.nodes, 256 * allowed);
    EXPECT_TRUE(is_legal(kMiddleGame, analysis.lines.at(0).moves[0]));
  }
}

TEST(Analysis, KeepsToTheMovesAndDepthAskedForEvenWithNoMemory) {
  Engine engine;
  engine.set_memory(0);
  const Analysis analysis =
      engine.analyse(kMiddleGame, {.depth = 3}, {.lines = 5, .only = support::points("a1 h8 z9")});
  ASSERT_EQ(analysis.lines.size(), 1);
  EXPECT_EQ(analysis.lines[0].moves[0], point("a1"));
  EXPECT_EQ(analysis.depth, 3);
}

TEST(Analysis, CountsDepthInPliesAndEndsAtExactlyTheOneAskedFor) {
  const auto depths_up_to = [](int limit) {
    std::vector<int> depths;
    const auto note = [&](const Analysis& so_far) {
      depths.push_back(so_far.depth);
      return true;
    };
    Engine().analyse(kMiddleGame, {.depth = limit}, {.progress = note});
    return depths;
  };
  EXPECT_EQ(depths_up_to(1), (std::vector{1}));
  EXPECT_EQ(depths_up_to(5), (std::vector{1, 2, 3, 4, 5}));
  EXPECT_EQ(depths_up_to(7), (std::vector{1, 2, 3, 4, 6, 7}));
}

TEST(Analysis, ReportsNoDepthBeyondTheEndOfTheBoard) {
  Position position{rules::Board(5), Rule::freestyle, Color::black};
  for (const Point at : support::points("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5"))
    position = position.after(at);
  EXPECT_EQ(Engine().analyse(position, {}).depth, 3);
}

TEST(Analysis, PlaysAProvenResultOutToTheFiveForEitherSide) {
  const Position position = position_of(game_after("h8 a1 i8 a15 h9 o1 i10 o15"));
  Engine engine;
  const Variation win = engine.analyse(position, {.nodes = 200'000}).lines[0];
  EXPECT_EQ(win.win_chance, 1000);
  EXPECT_EQ(win.moves.size(), 2 * win.win_in - 1);
  EXPECT_TRUE(ends_in_five(position, win.moves));
  const Variation loss = engine.analyse(position.after(win.moves[0]), {.nodes = 200'000}).lines[0];
  EXPECT_EQ(loss.win_chance, 0);
  EXPECT_LT(loss.win_in, 0);
  EXPECT_TRUE(ends_in_five(position.after(win.moves[0]), loss.moves));
}

TEST(Analysis, ProvesALongWinOfWhichTheNetworkHasLittleDoubt) {
  const Position position{support::board_with("j3 k4 m4 k5 l5 i6 j6 g7", "j4 i5 j5 h6 m6 j7 l7"),
                          Rule::freestyle, Color::white};
  EXPECT_GT(Engine().analyse(position, {.nodes = 20'000}).lines[0].win_in, 0);
}

TEST(Analysis, WhiteWinsByAFourThatBlackMayNotBlock) {
  const auto [board, four] = diagram({
      ". . . . . . . X",
      ". . . . . . O .",
      ". . . . . O . .",
      ". . . . O . . .",
      ". . . * . . . .",
      "X X . . . . . .",
      ". . X . . . . .",
      ". . X . . . . .",
  });
  const Position position{board, Rule::renju, Color::white};
  const Variation best = Engine().analyse(position, {.nodes = 20'000}).lines[0];
  EXPECT_EQ(best.win_in, 2);
  EXPECT_EQ(best.moves[0], four);
}

TEST(Analysis, InCaroAFiveIsAlsoStoppedBeyondItsEnd) {
  const Position position{diagram({"X O O O O . ."}).board, Rule::caro};
  const auto lines = Engine().analyse(position, {.nodes = 2000}, {.lines = 5}).lines;
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(std::set({lines[0].moves[0], lines[1].moves[0]}), std::set({point("h3"), point("i3")}));
}

TEST(Proof, AgreesWithTheRulebookOnShortWins) {
  support::Dice dice(3);
  Engine engine;
  int won = 0;
  for (int round = 0; round < 100; ++round) {
    const Position position = strewn(dice, kRules[round % kRules.size()], 7, 36);
    const bool expected = wins_within(position, 2);
    ASSERT_EQ(prove_win(engine, position, 2).verdict == Verdict::win, expected)
        << support::drawing_of(position.board);
    won += expected;
  }
  EXPECT_GT(won, 15);
}

TEST(Proof, ConfirmsWhatTheSearchClaims) {
  support::Dice dice(4);
  Engine engine;
  int claims = 0;
  for (int round = 0; round < 400; ++round) {
    const Position position = strewn(dice, kRules[round % kRules.size()], 10, 36);
    const Variation best = engine.analyse(position, {.nodes = 1500}).lines[0];
    if (best.win_in < 3 || best.win_in > 5) continue;
    const Proof proof = prove_move(engine, position, best.moves[0], best.win_in);
    ASSERT_EQ(proof.verdict, Verdict::win)
        << name_of(position.turn) << support::drawing_of(position.board, best.moves[0]);
    ASSERT_TRUE(ends_in_five(position, proof.line));
    ++claims;
  }
  EXPECT_GT(claims, 30);
}

TEST(Proof, CountsTheDefendersFoursAndAnswersAWrongMove) {
  Engine engine;
  Position position{support::board_with("f8 g8 h6 h7")};
  EXPECT_EQ(prove_win(engine, position, 2).verdict, Verdict::no_win);
  EXPECT_EQ(prove_move(engine, position, point("h8"), 5).win_in, 3);

  const Proof wrong = prove_move(engine, position, point("a1"), 3);
  EXPECT_EQ(wrong.verdict, Verdict::no_win);
  ASSERT_EQ(wrong.line.size(), 2);
  EXPECT_EQ(prove_win(engine, position.after(wrong.line[0]).after(wrong.line[1]), 2).verdict,
            Verdict::no_win);

  position.board = support::board_with("f8 g8 h6 h7", "a1 a2 a3");
  const Proof delayed = prove_move(engine, position, point("h8"), 5);
  EXPECT_EQ(delayed.win_in, 4);
  EXPECT_TRUE(ends_in_five(position, delayed.line));
  EXPECT_EQ(prove_win(engine, kMiddleGame, 9, {.nodes = 100}).verdict, Verdict::unknown);
}

}  // namespace
}  // namespace gomoku::engine

#include <gtest/gtest.h>

#include <cmath>

#include "features/ratings/fairness.h"
#include "features/ratings/glicko.h"

namespace gomoku::ratings {
namespace {

using namespace std::chrono_literals;

Rating after_game(const Rating& player, const Rating& opponent, double score, double weight = 1) {
  return updated(player, std::array{Result{opponent, score, weight}});
}

TEST(Glicko, MatchesGlickmansWorkedExample) {
  const std::vector<Result> results{{{1400, 30}, kWin}, {{1550, 100}, kLoss}, {{1700, 300}, kLoss}};
  const Rating after = updated(after_idle({1500, 200, 0.06}, kPeriod), results);
  EXPECT_NEAR(after.value, 1464.06, 0.02);
  EXPECT_NEAR(after.deviation, 151.52, 0.02);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, EqualsGainAndLoseAlikeAndADrawMovesNeither) {
  const Rating newcomer;
  const double gain = after_game(newcomer, newcomer, kWin).value - 1500;
  EXPECT_GT(gain, 100);
  EXPECT_NEAR(after_game(newcomer, newcomer, kLoss).value, 1500 - gain, 1e-9);
  EXPECT_DOUBLE_EQ(after_game(newcomer, newcomer, kDraw).value, 1500);
}

TEST(Glicko, AnUpsetMovesMoreAndRaisesVolatility) {
  const Rating player{1500, 60};
  const Rating upset = after_game(player, {2300, 60}, kWin);
  EXPECT_GT(upset.value, after_game(player, {1200, 60}, kWin).value);
  EXPECT_GT(upset.volatility, player.volatility);
}

TEST(Glicko, IdleTimeWidensOnlyTheDeviationUpToANewPlayers) {
  const Rating player{1800, 50};
  EXPECT_EQ(after_idle(player, 0ms), player);
  EXPECT_EQ(after_idle(player, -24h), player);
  EXPECT_NEAR(after_idle(player, kPeriod).deviation, std::hypot(50, 0.06 * 173.7178), 0.001);
  EXPECT_NEAR(after_idle(after_idle(player, 30h), 90h).deviation, after_idle(player, 120h).deviation, 1e-9);
  EXPECT_EQ(after_idle(player, std::chrono::years(100)), (Rating{1800, kMaxDeviation}));
  EXPECT_EQ(updated(player, {}), player);
}

TEST(Glicko, GamesEndTheProvisionalStage) {
  Rating player;
  EXPECT_TRUE(is_provisional(player));
  for (int game = 0; game < 12; ++game) player = after_game(player, {1500, 60}, game % 2 == 0 ? kWin : kLoss);
  EXPECT_FALSE(is_provisional(player));
}

TEST(Glicko, StaysFiniteAcrossAnyGap) {
  for (const double opponent : {-1e5, 0.0, 4000.0, 1e5}) {
    for (const double score : {kWin, kDraw, kLoss}) {
      const Rating after = after_game({}, {opponent, 30}, score);
      EXPECT_NEAR(after.value, 1500, 1000) << opponent << ' ' << score;
      EXPECT_LE(after.deviation, kMaxDeviation);
      EXPECT_NEAR(after.volatility, 0.06, 0.01);
    }
  }
}

TEST(Glicko, ManyGamesInADayBringTheDeviationToItsFloor) {
  Rating player;
  for (int game = 0; game < 300; ++game)
    player = after_game(player, {1500, 60}, game % 2 == 0 ? kWin : kLoss);
  EXPECT_EQ(player.deviation, kMinDeviation);
}

TEST(Glicko, AGameOfLessWeightMovesLessAndOneOfNoneNothing) {
  const Rating player{1500, 60};
  const double whole = after_game(player, player, kWin).value - 1500;
  EXPECT_NEAR(after_game(player, player, kWin, 0.5).value - 1500, whole / 2, 0.1);
  EXPECT_EQ(after_game(player, player, kWin, 0), player);
}

TEST(Fairness, WinsInARowWeighLessAndLessAndALossWeighsAsTheWinThatItUndoes) {
  double margin = 0;
  for (const double weight : {1.0, 1.0, 1.0, 0.75, 0.5, 0.25, 0.0, 0.0}) {
    EXPECT_EQ(weight_of_game(margin, kWin), weight);
    EXPECT_EQ(weight_of_game(-margin, kLoss), weight);
    margin = margin_after(margin, kWin);
    EXPECT_EQ(weight_of_game(margin, kLoss), weight);
  }
  EXPECT_EQ(margin_after(margin, kDraw), margin);
}

TEST(Fairness, WinsOverNewcomersStopPayingAndNeverEstablishARating) {
  Rating farmer;
  for (int game = 0; game < 500; ++game) farmer = updated_against_newcomer(farmer, {{}, kWin});
  EXPECT_NEAR(farmer.value, 1795, 5);
  EXPECT_TRUE(is_provisional(farmer));
  EXPECT_EQ(updated_against_newcomer(farmer, {{}, kLoss}), after_game(farmer, {}, kLoss));
  EXPECT_EQ(updated_against_newcomer({2000, 50}, {{2400, 50}, kWin}), (Rating{2000, 50}));
}

TEST(Fairness, AnHonestPlayerAmongNewcomersBecomesEstablishedNearTheirStrength) {
  Rating player;
  for (int game = 1; game <= 60; ++game)
    player = updated_against_newcomer(player, {{}, game % 4 == 0 ? kLoss : kWin});
  EXPECT_FALSE(is_provisional(player));
  EXPECT_NEAR(player.value, 1725, 75);
}

TEST(Fairness, AMarginHalvesInAWeekAndDoesNotGrowIfTheClockGoesBack) {
  EXPECT_DOUBLE_EQ(faded_margin(8, 7 * 24h), 4);
  EXPECT_EQ(faded_margin(8, -24h), 8);
}

TEST(Fairness, OpeningsTakeAwayBlacksAdvantage) {
  using enum game::Opening;
  EXPECT_EQ(advantage_of_black({.rule = rules::Rule::freestyle}), 100);
  EXPECT_EQ(advantage_of_black({.rule = rules::Rule::standard, .opening = pro}), 40);
  EXPECT_EQ(advantage_of_black({.rule = rules::Rule::freestyle, .opening = swap2}), 0);
}

}  // namespace
}  // namespace gomoku::ratings

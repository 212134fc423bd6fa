#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "rating/glicko.h"
#include "rating/pairing.h"
#include "support/dice.h"

namespace gomoku::rating {
namespace {

using namespace std::chrono_literals;
using Pairs = std::vector<Pair>;

Pairs pairs_of(const std::vector<Seeker>& seekers) { return pair_up(seekers); }

TEST(Glicko, MatchesGlickmansWorkedExample) {
  const std::vector<Result> results{{{1400, 30}, kWin}, {{1550, 100}, kLoss}, {{1700, 300}, kLoss}};
  const Rating after = updated({1500, 200, 0.06}, results);
  EXPECT_NEAR(after.value, 1464.06, 0.02);
  EXPECT_NEAR(after.deviation, 151.52, 0.02);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, EqualsGainAndLoseAlikeAndADrawMovesNeither) {
  const Rating newcomer;
  const double gain = updated(newcomer, newcomer, kWin).value - 1500;
  EXPECT_GT(gain, 100);
  EXPECT_NEAR(updated(newcomer, newcomer, kLoss).value, 1500 - gain, 1e-9);
  EXPECT_DOUBLE_EQ(updated(newcomer, newcomer, kDraw).value, 1500);
}

TEST(Glicko, AnUpsetMovesMoreAndRaisesVolatility) {
  const Rating player{1500, 60};
  const Rating upset = updated(player, {2300, 60}, kWin);
  EXPECT_GT(upset.value, updated(player, {1200, 60}, kWin).value);
  EXPECT_GT(upset.volatility, player.volatility);
}

TEST(Glicko, IdleTimeWidensOnlyTheDeviationUpToANewPlayers) {
  const Rating player{1800, 50};
  EXPECT_EQ(after_idle(player, 0ms), player);
  EXPECT_EQ(after_idle(player, -24h), player);
  EXPECT_NEAR(after_idle(player, kPeriod).deviation, std::hypot(50, 0.06 * 173.7178), 0.001);
  EXPECT_NEAR(after_idle(after_idle(player, 30h), 90h).deviation, after_idle(player, 120h).deviation, 1e-9);
  EXPECT_EQ(after_idle(player, std::chrono::years(100)), (Rating{1800, kMaxDeviation}));
  EXPECT_EQ(updated(player, {}), after_idle(player, kPeriod));
}

TEST(Glicko, GamesEndTheProvisionalStage) {
  Rating player;
  EXPECT_TRUE(is_provisional(player));
  for (int game = 0; game < 12; ++game) player = updated(player, {1500, 60}, game % 2 == 0 ? kWin : kLoss);
  EXPECT_FALSE(is_provisional(player));
}

TEST(Glicko, StaysFiniteAcrossAnyGap) {
  for (const double opponent : {-1e5, 0.0, 4000.0, 1e5}) {
    for (const double score : {kWin, kDraw, kLoss}) {
      const Rating after = updated({}, {opponent, 30}, score);
      EXPECT_NEAR(after.value, 1500, 1000) << opponent << ' ' << score;
      EXPECT_LE(after.deviation, kMaxDeviation);
      EXPECT_NEAR(after.volatility, 0.06, 0.01);
    }
  }
}

TEST(Pairing, NeedsTwo) {
  EXPECT_EQ(pairs_of({}), Pairs{});
  EXPECT_EQ(pairs_of({{1500, 1h}}), Pairs{});
  EXPECT_EQ(pairs_of({{1500, 0s}, {1700, 0s}}), (Pairs{{0, 1}}));
}

TEST(Pairing, AWideGapIsAcceptedOnceBothHaveWaited) {
  EXPECT_EQ(pairs_of({{1500, 1h}, {2100, 9s}}), Pairs{});
  EXPECT_EQ(pairs_of({{1500, 10s}, {2100, 11s}}), (Pairs{{1, 0}}));
}

TEST(Pairing, TheLongestWaitGetsTheNearestRating) {
  EXPECT_EQ(pairs_of({{1610, 2s}, {1600, 1s}, {1500, 9s}}), (Pairs{{2, 1}}));
}

TEST(Pairing, PairsNobodyTwiceAndLeavesNoPossiblePair) {
  support::Dice dice(4);
  for (int round = 0; round < 200; ++round) {
    std::vector<Seeker> seekers(dice.between(2, 20));
    for (Seeker& seeker : seekers) seeker = {1.0 * dice.between(500, 3000), dice.between(0, 8) * 1s};
    const auto fit = [&](std::size_t a, std::size_t b) {
      return std::abs(seekers[a].rating - seekers[b].rating) <=
             accepted_gap(std::min(seekers[a].waited, seekers[b].waited));
    };
    std::set<std::size_t> paired;
    for (const auto [first, second] : pair_up(seekers)) {
      ASSERT_TRUE(paired.insert(first).second && paired.insert(second).second);
      ASSERT_TRUE(fit(first, second));
    }
    for (std::size_t a = 0; a < seekers.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) ASSERT_TRUE(paired.contains(a) || paired.contains(b) || !fit(a, b));
    }
  }
}

TEST(BotLevel, RisesWithTheRatingFromOneToTen) {
  EXPECT_EQ(bot_level_for(-500), 1);
  EXPECT_EQ(bot_level_for(1500), 4);
  EXPECT_EQ(bot_level_for(1e12), 10);
  for (int level = 1; level <= 10; ++level) EXPECT_EQ(bot_level_for(900 + 150 * level), level);
}

}  // namespace
}  // namespace gomoku::rating

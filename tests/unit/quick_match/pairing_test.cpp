#include "features/quick_match/pairing.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "support/dice.h"

namespace gomoku::quick_match {
namespace {

using namespace std::chrono_literals;
using Pairs = std::vector<Pair>;

Pairs pairs_of(const std::vector<Candidate>& seekers) { return pair_up(seekers); }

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
    std::vector<Candidate> seekers(dice.between(2, 20));
    for (Candidate& seeker : seekers) seeker = {1.0 * dice.between(500, 3000), dice.between(0, 8) * 1s};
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

}  // namespace
}  // namespace gomoku::quick_match

// The sequential test: its arithmetic, its error rates, and the matches that it ends.
#include "lab/sprt.h"

#include <gtest/gtest.h>

#include <cmath>

#include "engine/random.h"
#include "lab/match.h"

namespace gomoku::lab {
namespace {

TEST(Sprt, EqualsWaldsTestWhenEveryPairIsWonOrLostWhole) {
  const double ratio = 60 * std::log(score_of_elo(10) / 0.5) + 40 * std::log((1 - score_of_elo(10)) / 0.5);
  EXPECT_NEAR(Sprt({}, {40, 0, 0, 0, 60}).log_likelihood_ratio(), ratio, 1e-9);
}

TEST(Sprt, AgreesWithTheNormalApproximationOverManyPairs) {
  // These 10,000 pairs have a mean of 0.5125 and a mean square of 0.346875.
  const double variance = 0.346875 - 0.5125 * 0.5125;
  const double ratio =
      10'000 * (score_of_elo(10) - 0.5) * (2 * 0.5125 - 0.5 - score_of_elo(10)) / (2 * variance);
  EXPECT_NEAR(Sprt({}, {1250, 1400, 4300, 1700, 1350}).log_likelihood_ratio(), ratio, 0.1);
}

TEST(Sprt, IsNotSwayedByAFewPairsThatEndedAlike) {
  EXPECT_EQ(Sprt({}).log_likelihood_ratio(), 0);
  EXPECT_EQ(Sprt({}, {0, 0, 0, 0, 20}).verdict(), Verdict::undecided);
  EXPECT_EQ(Sprt({}, {0, 0, 20, 0, 0}).verdict(), Verdict::undecided);
  EXPECT_EQ(Sprt({}, {20, 0, 0, 0, 0}).verdict(), Verdict::undecided);
  EXPECT_EQ(Sprt({}, {0, 0, 0, 0, 110}).verdict(), Verdict::accepted);
  // A change that does nothing gives level pairs for ever.
  EXPECT_EQ(Sprt({}, {0, 0, 110, 0, 0}).verdict(), Verdict::rejected);
}

/// How many of 400 tests accept a player that is `elo` stronger. Half the openings are won by their first
/// player whoever that is, and a tenth of the other games are drawn.
int acceptances(const Hypotheses& hypotheses, double elo) {
  engine::Random random(1);
  const double open_score = 2 * score_of_elo(elo) - 0.5;
  const auto game = [&] {
    const double draw = static_cast<double>(random.next() % 1'000'000) / 1e6;
    return draw < 0.1 ? 0.5 : draw < 0.05 + open_score ? 1 : 0;
  };
  int accepted = 0;
  for (int run = 0; run < 400; ++run) {
    Sprt test(hypotheses);
    while (test.verdict() == Verdict::undecided) test.add_pair(random.next() % 2 == 0 ? 1 : game() + game());
    accepted += static_cast<int>(test.verdict() == Verdict::accepted);
  }
  return accepted;
}

TEST(Sprt, ErrsAboutAsOftenAsItIsAllowedTo) {
  const Hypotheses hypotheses{.elo0 = 0, .elo1 = 30, .alpha = 0.05, .beta = 0.2};
  // Three standard deviations around 5% and 80% of 400.
  EXPECT_NEAR(acceptances(hypotheses, 0), 20, 13);
  EXPECT_NEAR(acceptances(hypotheses, 30), 320, 24);
}

TEST(Sprt, RefusesFiguresThatMakeNoTest) {
  for (const Hypotheses wrong :
       {Hypotheses{.elo0 = 10}, {.elo1 = 5000}, {.elo0 = NAN}, {.alpha = 0}, {.beta = 0.5}, {.beta = NAN}}) {
    EXPECT_THROW(Sprt{wrong}, std::runtime_error);
  }
  EXPECT_THROW(Sprt({}, {0, -1, 0, 0, 0}), std::runtime_error);
}

TEST(Sprt, SaysAllThatIsNeededToResume) {
  EXPECT_EQ(
      Sprt({}, {0, 0, 25, 0, 25}).summary(),
      "undecided after 100 games: LLR 1.42 (-2.94 to 2.94), Elo +191 (+127 to +255), pairs 0,0,25,0,25");
}

int games_played(const std::string& first, const std::string& second, int games, Sprt& test) {
  return play_until_verdict(*make_player(first), *make_player(second), {.games = games}, test, [] {})
      .tally.games();
}

TEST(SequentialMatch, EndsEarlyEitherWay) {
  Sprt stronger({.elo1 = 150});
  EXPECT_LT(games_played("bot:level=5", "bot:level=1", 200, stronger), 40);
  EXPECT_EQ(stronger.verdict(), Verdict::accepted);
  Sprt weaker({.elo1 = 150});
  EXPECT_LT(games_played("bot:level=1", "bot:level=5", 200, weaker), 40);
  EXPECT_EQ(weaker.verdict(), Verdict::rejected);
}

TEST(SequentialMatch, GivesTheSameResultWhenResumed) {
  Sprt whole({});
  EXPECT_EQ(games_played("bot:level=2", "bot:level=2", 40, whole), 40);
  Sprt parts({});
  for (int games = 10; games <= 40; games += 10)
    EXPECT_EQ(games_played("bot:level=2", "bot:level=2", games, parts), 10);
  EXPECT_EQ(parts.summary(), whole.summary());
  EXPECT_EQ(whole.verdict(), Verdict::undecided);
}

}  // namespace
}  // namespace gomoku::lab

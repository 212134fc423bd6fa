#include <gtest/gtest.h>

#include "bots/fallback.h"
#include "bots/schedule.h"

namespace gomoku::bots {
namespace {

using namespace std::chrono_literals;

constexpr Instant kStart{1h};
constexpr Demand kFullStrength{kStart + 900ms, 900ms};

auto allowed(const std::vector<Demand>& waiting, int threads = 1, const Demand& running = kFullStrength) {
  const Instant stop = stop_time(kStart, running, waiting, threads);
  return std::chrono::round<std::chrono::milliseconds>(stop - kStart).count();
}

TEST(Schedule, ASearchKeepsItsTimeWhileNobodyWouldBeLate) {
  EXPECT_EQ(allowed({}), 900);
  EXPECT_EQ(allowed({{kStart + 1000ms, 20ms}}), 900);
}

TEST(Schedule, ASearchGivesUpOnlyWhatThoseBehindItNeed) {
  const std::vector<Demand> waiting(4, {kStart + 900ms, 50ms});
  EXPECT_EQ(allowed(waiting), 650);
  EXPECT_EQ(allowed(waiting, 2), 750);
}

TEST(Schedule, WhenNotAllCanFinishTheLongSearchesShareWhatTheShortOnesLeave) {
  std::vector<Demand> waiting(4, kFullStrength);
  EXPECT_EQ(allowed(waiting), 170);
  waiting.insert(waiting.end(), 100, {kStart + 900ms, 2ms});
  EXPECT_EQ(allowed(waiting), 130);
}

TEST(Schedule, AnAskerWithManySearchesGetsNoMoreTimeThanOneWithASingleSearch) {
  constexpr Demand kOneOfFifty{kStart + 900ms, 900ms, 50};
  std::vector<Demand> waiting(50, kOneOfFifty);
  EXPECT_EQ(allowed(waiting), 425);
  waiting.back() = kFullStrength;
  EXPECT_EQ(allowed(waiting, 1, kOneOfFifty), 8);
}

TEST(Schedule, EverySearchGetsAMoment) { EXPECT_EQ(allowed(std::vector(5000, kFullStrength)), 1); }

TEST(Fallback, PlaysEveryOpeningToTheEndOfTheGame) {
  for (const char* opening : kNames<game::Opening>) {
    game::Game game({rules::Rule::renju, 9, *from_name<game::Opening>(opening)}, game::Seat::first);
    while (!game.result()) ASSERT_FALSE(game.play(game.turn(), any_legal_action(game))) << opening;
  }
}

}  // namespace
}  // namespace gomoku::bots

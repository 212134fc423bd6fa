#include <gtest/gtest.h>

#include "bots/fallback.h"
#include "bots/schedule.h"

namespace gomoku::bots {
namespace {

using namespace std::chrono_literals;

constexpr Instant kStart{1h};
constexpr Demand kFullStrength{kStart + 900ms, 900ms};

auto allowed(const Demand& running, const std::vector<Demand>& waiting, int threads = 1) {
  return std::chrono::round<std::chrono::milliseconds>(stop_time(kStart, running, waiting, threads) - kStart)
      .count();
}

TEST(Schedule, ASearchKeepsItsTimeWhileNobodyWouldBeLate) {
  EXPECT_EQ(allowed(kFullStrength, {}), 900);
  EXPECT_EQ(allowed(kFullStrength, {{kStart + 1000ms, 20ms}}), 900);
}

TEST(Schedule, ASearchGivesUpOnlyWhatThoseBehindItNeed) {
  EXPECT_EQ(allowed({kStart + 900ms, 50ms}, std::vector<Demand>(4, {kStart + 900ms, 50ms})), 700);
  EXPECT_EQ(allowed({kStart + 900ms, 50ms}, std::vector<Demand>(4, {kStart + 900ms, 50ms}), 2), 800);
}

TEST(Schedule, SearchesThatCannotAllFinishShareAlike) {
  EXPECT_EQ(allowed(kFullStrength, std::vector(2, kFullStrength)), 300);
  EXPECT_EQ(allowed(kFullStrength, std::vector(99, kFullStrength)), 9);
}

TEST(Fallback, PlaysEveryOpeningToTheEndOfTheGame) {
  for (const char* opening : kNames<game::Opening>) {
    game::Game game({rules::Rule::renju, 9, *from_name<game::Opening>(opening)}, game::Seat::first);
    while (!game.result()) ASSERT_FALSE(game.play(game.turn(), any_legal_action(game))) << opening;
  }
}

}  // namespace
}  // namespace gomoku::bots

#include <gtest/gtest.h>

#include "loop/calendar.h"
#include "loop/rate_limit.h"
#include "support/fake_loop.h"

namespace gomoku::loop {
namespace {

using namespace std::chrono_literals;

TEST(Allowance, GivesAMinutesWorthAtOnceAndThenRefillsEvenly) {
  const loop::Instant start{1h};
  Allowance allowance;
  for (int i = 0; i < 6; ++i) EXPECT_TRUE(allowance.take(6, start));
  EXPECT_FALSE(allowance.take(6, start + 9s));
  EXPECT_TRUE(allowance.take(6, start + 10s));
}

TEST(Calendar, AJumpOfTheClockAgesNothingAndIsThenForgotten) {
  testing::FakeLoop loop;
  Calendar calendar(loop);
  const std::int64_t before = loop.wall_ms();
  loop.jump_wall_clock(24h * 400);
  EXPECT_LT(calendar.ago(1h), before);
  loop.advance(1h);
  EXPECT_EQ(calendar.ago(1h), loop.wall_ms() - 3'600'000);

  loop.jump_wall_clock(24h * -800);
  EXPECT_EQ(loop.stamp_ms(), before + 3'600'000);
  EXPECT_EQ(calendar.ago(1h), before);
}

}  // namespace
}  // namespace gomoku::loop

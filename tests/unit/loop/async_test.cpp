#include "loop/async.h"

#include <gtest/gtest.h>

namespace gomoku {
namespace {

/// Work that ends when the test says.
template <class T>
Async<T> held_in(Callback<T>& slot) {
  return Async<T>([&slot](Callback<T> done) { slot = std::move(done); });
}

struct Adder : std::enable_shared_from_this<Adder> {
  Async<int> add(Expected<int> first, std::shared_ptr<int> steps) {
    const int sum = co_await first;
    ++*steps;
    const int more = co_await held_in(second);
    ++*steps;
    co_return sum + more;
  }

  Callback<int> second;
};

class Coroutine : public ::testing::Test {
 protected:
  void start(Expected<int> first) {
    adder->add(std::move(first), steps).start([&](Expected<int> given) { outcome = std::move(given); });
  }

  std::shared_ptr<Adder> adder = std::make_shared<Adder>();
  std::shared_ptr<int> steps = std::make_shared<int>();
  std::optional<Expected<int>> outcome;
};

TEST_F(Coroutine, GoesOnWithEachValue) {
  start(2);
  EXPECT_FALSE(outcome);
  adder->second(3);
  EXPECT_EQ(outcome.value().value(), 5);
}

TEST_F(Coroutine, EndsAtTheFirstRefusal) {
  start(refuse(Code::stale, ""));
  EXPECT_EQ(outcome.value().error().code, Code::stale);
  EXPECT_EQ(*steps, 0);
  start(2);
  adder->second(refuse(Code::banned, ""));
  EXPECT_EQ(outcome.value().error().code, Code::banned);
  EXPECT_EQ(*steps, 1);
}

TEST_F(Coroutine, StopsIfItsObjectGoesAndIsFreedWithItsCallback) {
  start(2);
  Callback<int> late = std::move(adder->second);
  adder.reset();
  late(3);
  EXPECT_FALSE(outcome);
  EXPECT_EQ(steps.use_count(), 2);
  late = nullptr;
  EXPECT_EQ(steps.use_count(), 1);
}

TEST(AttemptAll, KeepsTheOrderAndEveryRefusal) {
  std::array<Callback<int>, 2> slots;
  std::vector<Expected<int>> outcomes;
  attempt_all<int>({held_in(slots[0]), held_in(slots[1])}).start([&](const auto& all) { outcomes = *all; });
  slots[1](7);
  EXPECT_TRUE(outcomes.empty());
  slots[0](refuse(Code::stale, ""));
  EXPECT_FALSE(outcomes.at(0));
  EXPECT_EQ(outcomes.at(1).value(), 7);
}

}  // namespace
}  // namespace gomoku

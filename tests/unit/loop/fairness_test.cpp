#include <gtest/gtest.h>

#include <future>

#include "loop/holdings.h"
#include "loop/workers.h"
#include "support/fake_loop.h"

namespace gomoku::loop {
namespace {

TEST(FairQueue, ServesAskersInTurnAndEachInOrder) {
  FairQueue<char> queue;
  for (const char item : {'a', 'b', 'c', 'd'}) queue.push("greedy", item);
  for (const char item : {'1', '2'}) queue.push("modest", item);
  EXPECT_EQ(queue.held_by("greedy"), 4U);
  std::string served;
  while (!queue.is_empty()) served += queue.pop();
  EXPECT_EQ(served, "a1b2cd");
  EXPECT_EQ(queue.held_by("greedy"), 0U);
}

TEST(Holdings, EachAskerLeavesHalfOfWhatIsFreeAndTheServerMayTakeTheRest) {
  Holdings places;
  const auto take_all = [&](const Asker& asker) {
    while (places.has_room_for(asker, 64)) places.add(asker);
    return places.of(asker);
  };
  EXPECT_EQ(take_all("first"), 32U);
  EXPECT_EQ(take_all("second"), 16U);
  take_all({});
  EXPECT_EQ(places.total(), 64U);
}

TEST(Workers, OneAskerCanNeitherFillTheQueueNorKeepAnotherWaiting) {
  testing::FakeLoop loop;
  Workers workers(loop, 1, 20);
  std::promise<void> started;
  std::promise<void> gate;
  std::string served;
  const auto note = [&](char asker) { served += asker; };
  ASSERT_TRUE(workers.run(
      {}, [&] { return started.set_value(), gate.get_future().wait(), '.'; }, note));
  started.get_future().wait();
  while (workers.run(
      "greedy", [] { return 'g'; }, note))
    continue;
  ASSERT_TRUE(workers.run(
      "modest", [] { return 'm'; }, note));
  gate.set_value();
  loop.run_until([&] { return workers.pending() == 0; });
  EXPECT_EQ(served, ".gmggggggggg");
}

TEST(Workers, AJobThatThrowsIsRefused) {
  testing::FakeLoop loop;
  Workers workers(loop, 1, 1);
  EXPECT_EQ(loop.await(workers.run({}, []() -> Expected<int> { throw std::bad_alloc(); })).error().code,
            Code::unavailable);
}

}  // namespace
}  // namespace gomoku::loop

#include "bots/search_pool.h"

#include <gtest/gtest.h>

#include <latch>

#include "support/fake_loop.h"

namespace gomoku::bots {
namespace {

using namespace std::chrono_literals;

class Pool : public ::testing::Test {
 protected:
  void start(const SearchPool::Options& options) { pool_.emplace(loop_, metrics_, options); }

  /// `work` stands for the search. `name` is noted when its answer comes.
  void submit(const std::string& name, Search search,
              const std::function<void(const engine::Limits&)>& work) {
    search.run = [=, this](engine::Engine&, const engine::Limits& limits) -> loop::Task {
      work(limits);
      return [=, this] { told.push_back(name); };
    };
    search.on_hurried = [=, this] { told.push_back(name + " was hurried"); };
    tickets_.push_back(pool_->submit(std::move(search)));
  }

  /// Keeps a thread busy until `release`, and gives the number of threads that the search was allowed.
  int occupy(std::uint64_t nodes = 0) {
    std::atomic<int> threads = 0;
    submit("blocker", {.time = 1h, .nodes = nodes}, [&threads, this](const engine::Limits& limits) {
      threads = limits.threads;
      gate_.wait();
    });
    while (threads == 0) std::this_thread::yield();
    return threads;
  }

  void release() {
    gate_.count_down();
    loop_.run_until([&] { return metrics_.searches == tickets_.size(); });
  }

  std::vector<std::string> told;

 private:
  testing::FakeLoop loop_;
  metrics::Metrics metrics_;
  std::latch gate_{1};
  std::vector<Ticket> tickets_;
  std::optional<SearchPool> pool_;
};

void finish_at_once(const engine::Limits& /*limits*/) {}

TEST_F(Pool, AShortSearchPassesALongOneThatCanWait) {
  start({.threads = 1});
  occupy();
  submit("long", {.time = 1min, .patience = 1h}, finish_at_once);
  submit("short", {.time = 1min, .patience = 1h, .nodes = 100}, finish_at_once);
  release();
  EXPECT_EQ(told, (std::vector<std::string>{"blocker", "short", "long"}));
}

TEST_F(Pool, ALongSearchStopsLettingOthersPassWhileItCanStillFinish) {
  start({.threads = 1});
  occupy();
  submit("long", {.time = 1min, .patience = 1ms}, finish_at_once);
  std::this_thread::sleep_for(5ms);
  submit("prompt", {.time = 1s}, finish_at_once);
  release();
  EXPECT_EQ(told, (std::vector<std::string>{"blocker", "long", "prompt"}));
}

TEST_F(Pool, ALateSearchKeepsItsTimeOnlyIfItMayWait) {
  start({.threads = 1});
  occupy();
  // Each looks once whether it must stop, after the moment that every search gets.
  const auto look = [](const engine::Limits& limits) {
    std::this_thread::sleep_for(5ms);
    limits.stop();
  };
  submit("impatient", {.time = 500ms}, look);
  submit("patient", {.time = 500ms, .patience = 1h}, look);
  std::this_thread::sleep_for(600ms);
  release();
  EXPECT_EQ(told, (std::vector<std::string>{"blocker", "impatient was hurried", "impatient", "patient"}));
}

TEST_F(Pool, ASearchThatIsStarvedOfTheProcessorCountsAsHurried) {
  start({.threads = 1});
  submit("starved", {.time = 200ms, .patience = 1h}, [](const engine::Limits& limits) {
    while (!limits.stop()) std::this_thread::sleep_for(50ms);
  });
  release();
  EXPECT_EQ(told, (std::vector<std::string>{"starved was hurried", "starved"}));
}

TEST_F(Pool, AnUrgentSearchNeitherWaitsForAnOrdinaryOneNorStopsIt) {
  start({.threads = 1});
  std::latch started(1);
  std::latch urgent_ones(2);
  bool stopped = true;
  submit("ordinary", {.time = 1h}, [&](const engine::Limits& limits) {
    started.count_down();
    urgent_ones.wait();
    stopped = limits.stop();
  });
  started.wait();
  std::this_thread::sleep_for(5ms);
  for (int i = 0; i < 2; ++i)
    submit("urgent", {.time = 0ms, .urgent = true}, [&](const engine::Limits&) { urgent_ones.count_down(); });
  release();
  EXPECT_FALSE(stopped);
}

TEST_F(Pool, AnUrgentSearchTakesIdleOrdinaryThreadsFirst) {
  start({.threads = 2, .threads_per_search = 2});
  int threads = 0;
  submit("urgent", {.time = 1s, .urgent = true},
         [&](const engine::Limits& limits) { threads = limits.threads; });
  release();
  EXPECT_EQ(threads, 2);
}

TEST_F(Pool, OnlyASearchWithNoNodeLimitTakesIdleThreads) {
  start({.threads = 6, .threads_per_search = 3});
  EXPECT_EQ(occupy(1000), 1);
  EXPECT_EQ(occupy(), 3);
  EXPECT_EQ(occupy(), 2);
  EXPECT_EQ(occupy(), 1);
  release();
}

}  // namespace
}  // namespace gomoku::bots

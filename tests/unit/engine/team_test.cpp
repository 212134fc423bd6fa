#include "engine/team.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "engine/bot.h"
#include "engine/positions.h"
#include "engine/proof.h"

namespace gomoku::engine {
namespace {

constexpr const char* kMiddleGameMoves = "h8 i9 k8 h10 g11 j10 e5";

TEST(Threads, HelpUntilTheCallerStopsAndNeverCallIt) {
  const Position position = position_of(game_after(kMiddleGameMoves));
  const auto caller = std::this_thread::get_id();
  const auto stop = [&] {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    std::this_thread::yield();
    return false;
  };
  const auto progress = [&](const Analysis&) { return !stop(); };
  Engine engine;
  std::uint64_t help = 0;
  // On a busy machine a short search may end before another thread has started.
  for (int round = 0; round < 1000 && help == 0; ++round) {
    const Analysis analysis = engine.analyse(position, {.nodes = 5000, .stop = stop, .threads = 3},
                                             {.lines = 2, .progress = progress});
    ASSERT_EQ(analysis.lines.size(), 2);
    ASSERT_TRUE(is_legal(position, analysis.lines[0].moves[0]));
    help = analysis.nodes - 5000;
  }
  EXPECT_GT(help, 0);
}

TEST(Threads, LeaveLaterSearchesAndTheBoundedLevelsReproducible) {
  const game::Game game = game_after(kMiddleGameMoves);
  const Variation alone = Engine().analyse(position_of(game), {.nodes = 3000}).lines[0];
  Engine engine;
  engine.analyse(position_of(game), {.nodes = 3000, .threads = 2});
  engine.set_memory(Engine::kDefaultMemory);
  engine.analyse(position_of(game), {.nodes = 3000, .threads = 2});
  EXPECT_EQ(engine.analyse(position_of(game), {.nodes = 3000}).lines[0].moves, alone.moves);
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    EXPECT_EQ(std::get<game::Move>(choose_action(engine, game, {7}, {.seed = seed, .threads = 4})).at,
              std::get<game::Move>(choose_action(engine, game, {7}, {.seed = seed})).at);
  }
}

TEST(Threads, ClaimOnlyWinsThatTheProverConfirms) {
  support::Dice dice(8);
  Engine engine(1 << 12);
  Engine prover;
  int claims = 0;
  for (int round = 0; round < 200; ++round) {
    const Position position = strewn(dice, kRules[round % kRules.size()], 10, 36);
    const Variation best = engine.analyse(position, {.nodes = 1500, .threads = 2}).lines[0];
    if (best.win_in < 3 || best.win_in > 5) continue;
    ASSERT_EQ(prove_move(prover, position, best.moves[0], best.win_in).verdict, Verdict::win)
        << support::drawing_of(position.board, best.moves[0]);
    ++claims;
  }
  EXPECT_GT(claims, 10);
}

TEST(Threads, ComeBackToTheMovesThatAnotherHasClaimed) {
  const Position position = position_of(game_after("h8 a1 i8 a15 h9 o1 i10 o15"));
  const auto search = [&](const Position& from, bool all_claimed) {
    const auto searcher = std::make_unique<Searcher>(Engine::kDefaultMemory);
    const auto claims = std::make_unique<Claims>();
    const Limits limits{.nodes = 200'000};
    Budget budget(limits);
    Outcome outcome = searcher->begin(from, {}, limits.nodes);
    Grid& grid = searcher->load(from);
    for (const RootMove& move : outcome.moves) {
      if (all_claimed) claims->take(grid.key_after(move.cell));
    }
    // With the best move last, a search that dropped what it put off would miss it.
    std::ranges::reverse(outcome.moves);
    searcher->deepen(outcome, {}, budget, claims.get());
    return outcome.moves[0].score;
  };
  const int score = search(position, false);
  EXPECT_TRUE(is_win(score));
  EXPECT_EQ(search(position, true), score);
}

TEST(Table, NeverGivesAFindingThatWasStoredForAnotherKey) {
  Table table(0);
  table.clear(0);
  std::atomic<int> found = 0;
  std::atomic<int> wrong = 0;
  const auto hammer = [&](std::uint64_t seed) {
    Random random(seed);
    for (int i = 0; i < 100'000; ++i) {
      const auto number = static_cast<std::int16_t>(random.below(300));
      const auto negative = static_cast<std::int16_t>(-number);
      const auto bound = static_cast<Bound>(number % 3);
      const auto doubt = static_cast<std::int8_t>(number % 64 - 32);
      if (const auto old = table.find(scramble(number))) {
        ++found;
        wrong += old->move != number || old->score != negative || old->evaluation != negative ||
                 old->depth != number || old->bound != bound || old->doubt != doubt;
      }
      table.store(scramble(number), {number, negative, negative, number, bound, doubt});
    }
  };
  {
    const std::jthread other(hammer, 1);
    hammer(2);
  }
  EXPECT_GT(found, 10'000);
  EXPECT_EQ(wrong, 0);
}

}  // namespace
}  // namespace gomoku::engine

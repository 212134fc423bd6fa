#include "lab/self_play.h"

#include <atomic>
#include <thread>

#include "engine/tactics.h"

namespace gomoku::lab {
namespace {

using engine::Grid;
using game::Opening;
using rules::Rule;

constexpr std::size_t kMemory = std::size_t{1} << 20;
constexpr int kMaxMoves = 90;
/// A search also meets positions after poor moves, so some are played on purpose.
constexpr int kStrayPercent = 12;

/// Spelled out, so that tuning the search for play leaves the training run as it is.
constexpr engine::Tuning kTuning{.deepening = 115,
                                 .defence_cost = 35,
                                 .four_cost = 100,
                                 .novelty_cost = 45,
                                 .reduction = 100,
                                 .allowance = 115,
                                 .principal_allowance = 110,
                                 .defence_reduction = 35,
                                 .slack = 135,
                                 .table_slack = 0,
                                 .futility_base = 60,
                                 .futility_per_ply = 65,
                                 .damping = 48,
                                 .correction = 0,
                                 .killer_bonus = 130,
                                 .reply_bonus = 100,
                                 .history_bonus = 500,
                                 .fours = 10,
                                 .aspiration = 50,
                                 .sharp_depth = 230,
                                 .doubt_depth = 0,
                                 .doubt_margin = 100,
                                 .lopsided = engine::kMaxEvaluation};

Rule draw_rule(engine::Random& random) {
  const int kind = random.below(100);
  if (kind < 50) return Rule::freestyle;
  if (kind < 74) return Rule::renju;
  if (kind < 87) return Rule::standard;
  return kind < 97 ? Rule::caro : Rule::caro_exact;
}

Start draw_start(engine::Searcher& searcher, engine::Random& random, std::uint64_t nodes) {
  const Rule rule = draw_rule(random);
  const int size = random.percent(76)   ? 15
                   : random.percent(50) ? random.between(19, 20)
                                        : random.between(rules::kMinSize, rules::kMaxSize);
  if (random.percent(2)) return {rule, size, {rules::Board(size).centre()}};
  const bool offers = rule == Rule::renju && size == 15 && random.percent(40);
  if (!offers && random.percent(88)) return level_start(searcher, rule, size, random, 0, 100, 12);

  const Opening opening = !offers              ? Opening::swap2
                          : random.percent(50) ? Opening::soosyrv8
                                               : Opening::taraguchi10;
  Start start = opening_start(searcher, {rule, size, opening}, random, nodes);
  // The stones that a bot turns down have to be judged as well.
  if (random.percent(30)) start.moves.pop_back();
  return start;
}

PlayedGame play_game(engine::Searcher& searcher, Grid& grid, std::uint64_t nodes, std::uint64_t seed) {
  engine::Random random(seed);
  // A table empties itself when its count of searches runs over, which would tie a game to those before it.
  searcher.table() = engine::Table(kMemory);
  PlayedGame game{draw_start(searcher, random, nodes)};
  grid.load(game.start.position());
  while (grid.ply() < kMaxMoves && engine::plies_to_end(grid) == 0) {
    const bool forced = grid.has(grid.side() ^ 1, engine::Prospect::five);
    const engine::Limits limits{.nodes = nodes};
    engine::Budget budget(limits);
    const engine::Position position{grid.board(), grid.rule(), static_cast<rules::Color>(grid.side())};
    const engine::Request request{.depth = forced ? 1 : 0, .remember = grid.ply() > 0, .settle = 0};
    const auto moves = searcher.run(position, request, budget).moves;
    if (moves.empty()) break;

    const int score = moves[0].score;
    const int choices = std::min(static_cast<int>(moves.size()), 2 << random.below(5));
    int pick = random.percent(kStrayPercent) && !engine::is_proven(score) ? random.below(choices) : 0;
    if (engine::is_loss(moves[pick].score)) pick = 0;
    game.turns.push_back({static_cast<std::int16_t>(moves[pick].cell),
                          static_cast<std::int16_t>(moves[0].cell), static_cast<std::int16_t>(score)});
    grid.play(moves[pick].cell);
  }
  return game;
}

}  // namespace

std::vector<PlayedGame> play_games(const engine::Weights& weights, const SelfPlay& plan,
                                   const std::function<void()>& chore) {
  std::vector<PlayedGame> games(plan.games);
  std::atomic<int> next = 0;
  const auto work = [&] {
    const auto searcher = std::make_unique<engine::Searcher>(kMemory, weights, kTuning);
    const auto grid = std::make_unique<Grid>();
    for (int game = next++; game < plan.games; game = next++) {
      games[game] = play_game(*searcher, *grid, plan.nodes, engine::scramble(plan.seed) + game);
    }
  };
  {
    std::vector<std::jthread> threads;
    for (int i = 1; i < plan.threads; ++i) threads.emplace_back(work);
    chore();
    work();
  }
  return games;
}

}  // namespace gomoku::lab

#include "lab/self_play.h"

#include <atomic>
#include <optional>
#include <thread>

#include "engine/tactics.h"
#include "lab/openings.h"

namespace gomoku::lab {
namespace {

using engine::Cell;
using engine::Grid;
using rules::Rule;

constexpr std::size_t kMemory = std::size_t{1} << 20;
constexpr int kMaxMoves = 90;
/// How much of a label comes from the rest of the game, as in TD(λ).
constexpr float kLambda = 0.6F;
/// A search also meets positions after poor moves, so some are played on purpose.
constexpr int kStrayPercent = 12;

/// Spelled out, so that tuning the search for play leaves the training run as it is.
constexpr engine::Tuning kTuning{.defence_cost = 50,
                                 .four_cost = 90,
                                 .reduction = 102,
                                 .allowance = 60,
                                 .principal_allowance = 90,
                                 .slack = 120,
                                 .futility_base = 110,
                                 .futility_per_ply = 70,
                                 .damping = 50,
                                 .killer_bonus = 400,
                                 .history_bonus = 550,
                                 .fours = 10,
                                 .aspiration = 50,
                                 .sharp_depth = 250};

struct Turn {
  std::optional<Example> example;
  float win_chance;
  bool played_best;
};

Example example_of(const Grid& grid, Cell best) {
  engine::CellList moves;
  engine::CellList live;
  engine::collect_moves(grid, moves);
  grid.collect(live, engine::Prospect::foul, engine::Prospect::foul);
  std::array<bool, engine::kCells> is_move{};
  for (const Cell cell : moves) is_move[cell] = true;

  Example example{.head = engine::head_of(grid.rule(), grid.side())};
  example.points.reserve(live.size());
  example.offsets.reserve(moves.size());
  for (const bool candidates : {true, false}) {
    for (const Cell cell : live) {
      if (is_move[cell] != candidates) continue;
      const engine::Shapes shapes = grid.shapes(cell);
      example.points.push_back(grid.side() == 0 ? shapes
                                                : (shapes & 0x0F0F0F0F) << 4 | (shapes >> 4 & 0x0F0F0F0F));
      if (!candidates) continue;
      if (cell == best) example.best = static_cast<int>(example.offsets.size());
      example.offsets.push_back({static_cast<std::uint8_t>(engine::offset_class(cell, grid.recent(1))),
                                 static_cast<std::uint8_t>(engine::offset_class(cell, grid.recent(2)))});
    }
  }
  return example;
}

Start draw_start(engine::Searcher& searcher, engine::Random& random) {
  const int kind = random.below(100);
  const Rule rule = kind < 65 ? Rule::freestyle : kind < 88 ? Rule::renju : Rule::standard;
  const int size = random.percent(88) ? 15 : random.between(10, 20);
  return level_start(searcher, rule, size, random, 0, 100, 12);
}

std::vector<Example> label(std::vector<Turn>& turns) {
  std::vector<Example> examples;
  std::optional<float> later;
  for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
    float chance = turn->win_chance;
    if (later && turn->played_best && chance > 0 && chance < 1) {
      chance = turn->example ? (1 - kLambda) * chance + kLambda * (1 - *later) : 1 - *later;
    }
    later = chance;
    if (!turn->example) continue;
    turn->example->win_chance = chance;
    examples.push_back(std::move(*turn->example));
  }
  return examples;
}

std::vector<Example> play_game(engine::Searcher& searcher, Grid& grid, std::uint64_t nodes,
                               std::uint64_t seed) {
  engine::Random random(seed);
  grid.load(draw_start(searcher, random).position());
  std::vector<Turn> turns;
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
    turns.push_back({std::nullopt, static_cast<float>(engine::win_chance_of(score)) / 1000, pick == 0});
    if (!forced)
      turns.back().example = example_of(grid, engine::is_loss(score) ? engine::kNoCell : moves[0].cell);
    grid.play(moves[pick].cell);
  }
  return label(turns);
}

}  // namespace

std::vector<Example> play_games(const engine::Weights& weights, const SelfPlay& plan) {
  std::vector<std::vector<Example>> games(plan.games);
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
    work();
  }
  std::vector<Example> examples;
  for (auto& game : games) std::ranges::move(game, std::back_inserter(examples));
  return examples;
}

}  // namespace gomoku::lab

#include "engine/engine.h"

#include "engine/random.h"
#include "engine/team.h"

namespace gomoku::engine {
namespace {

/// A proven line is already in the table, so each of its moves takes few nodes to find again.
constexpr std::uint64_t kNodesPerLineMove = 20'000;

Variation variation_of(const RootMove& move) {
  Variation variation{.score = move.score, .win_chance = win_chance_of(move.score)};
  for (const Cell cell : move.line) variation.moves.push_back(point_of(cell));
  if (is_win(move.score)) variation.win_in = (kWin - move.score + 1) / 2;
  if (is_loss(move.score)) variation.win_in = -(kWin + move.score) / 2;
  return variation;
}

Analysis analysis_of(const Outcome& outcome, int lines, const Budget& budget) {
  Analysis analysis{.depth = outcome.depth, .nodes = budget.used()};
  for (const RootMove& move : outcome.moves) {
    if (std::ssize(analysis.lines) >= std::max(lines, 1)) break;
    Variation variation = variation_of(move);
    // Only a search that was cut short leaves its lines out of order.
    const auto worse =
        std::ranges::find_if(analysis.lines, [&](const Variation& line) { return line.score < move.score; });
    analysis.lines.insert(worse, std::move(variation));
  }
  return analysis;
}

/// The search ends a line where the result is certain; this plays it out to the five.
void complete(Variation& variation, Position position, Searcher& searcher, Budget& budget) {
  auto& moves = variation.moves;
  for (std::size_t played = 0;; ++played) {
    if (played == moves.size()) {
      budget.allow(kNodesPerLineMove);
      const Outcome next = searcher.run(position, {.remember = true, .settle = 1}, budget);
      const bool winner_moves = (played % 2 == 0) == (variation.win_in > 0);
      if (next.moves.empty() || !(winner_moves ? is_win(next.moves[0].score) : is_loss(next.moves[0].score)))
        return;
      moves.push_back(point_of(next.moves[0].cell));
    }
    if (!winning_line(position.board, position.rule, moves[played], position.turn).empty()) break;
    position = position.after(moves[played]);
  }
  const int length = static_cast<int>(moves.size() + 1) / 2;
  variation.win_in =
      variation.win_in > 0 ? std::max(variation.win_in, length) : std::min(variation.win_in, -length);
}

}  // namespace

Engine::Engine(std::size_t memory) : team_(std::make_unique<Team>(memory)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Searcher& Engine::searcher() { return team_->leader(); }

void Engine::set_memory(std::size_t memory) { searcher().table() = Table(memory); }

Analysis Engine::analyse(const Position& position, const Limits& limits, const Query& query) {
  Budget budget(limits);
  Request request{
      .lines = query.lines, .depth = limits.depth, .only = query.only, .remember = query.remember};
  request.bias = [&](const Grid&, Cell cell) {
    return static_cast<int>(scramble(scramble(limits.seed) + cell) & 1);
  };
  if (query.progress) {
    request.progress = [&](const Outcome& so_far) {
      return query.progress(analysis_of(so_far, query.lines, budget));
    };
  }
  Analysis analysis = analysis_of(team_->run(position, request, budget, limits.threads), query.lines, budget);
  for (Variation& variation : analysis.lines) {
    if (variation.win_in != 0) complete(variation, position, searcher(), budget);
  }
  analysis.nodes = budget.used_by_all();
  return analysis;
}

}  // namespace gomoku::engine

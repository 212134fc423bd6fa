#include "engine/bot.h"

#include "engine/bot_levels.h"
#include "engine/bot_opening.h"
#include "engine/tactics.h"
#include "engine/team.h"

namespace gomoku::engine {
namespace {

using rules::Point;

/// In the first moves even the strongest levels accept a slightly worse one, so that games differ.
constexpr int kEarlyStones = 6;
constexpr int kEarlyNoise = 20;

/// From this level up, a bot that has found a win is never careless.
constexpr int kTakesWins = 3;

constexpr std::uint64_t kDrawNodes = 20'000;
constexpr int kDrawWhenBelow = -100;
constexpr int kLongGame = 50;

/// What a point is worth to a player who looks no further, by `Prospect`.
constexpr std::array<int, kProspects> kAppeal{0, 0, 10, 20, 40, 60, 35, 40, 70, 100, 200};

int appeal(const Grid& grid, int side, Cell cell) {
  return kAppeal[static_cast<int>(grid.prospect(side, cell))];
}

/// What a style adds to a move's score.
int liking(Style style, const Grid& grid, Cell cell) {
  // A four that leads nowhere wastes a threat, so even the attacker is not paid for it.
  const int own = grid.prospect(grid.side(), cell) == Prospect::four ? 0 : appeal(grid, grid.side(), cell);
  switch (style) {
    case Style::attacking: return own * 3;
    case Style::defensive: return (appeal(grid, grid.side() ^ 1, cell) - own) * 3 / 2;
    case Style::balanced: break;
  }
  return 0;
}

int neighbours(const rules::Board& board, Point at) {
  int count = 0;
  for (const rules::Direction direction : rules::kDirections) {
    for (const int sign : {-1, 1})
      count += static_cast<int>(board.color_at(step(at, direction, sign)).has_value());
  }
  return count;
}

/// As a beginner plays: next to the stones, for a longer row of their own, blind to the other side's threes.
Cell careless_move(const Grid& grid, Style style, Random& random) {
  CellList cells;
  grid.collect_empty(cells);
  Cell best = kNoCell;
  int most = -kInfinite;
  for (const Cell cell : cells) {
    if (neighbours(grid.board(), point_of(cell)) == 0 || grid.is_forbidden(grid.side(), cell)) continue;
    const int worth = appeal(grid, grid.side(), cell) + liking(style, grid, cell) / 4 + random.below(30);
    if (worth > most) {
      most = worth;
      best = cell;
    }
  }
  return best;
}

Point first_move(const rules::Board& board, Random& random) {
  if (random.percent(60)) return board.centre();
  // Compilers differ in the order of arguments, so each draw gets its own statement.
  const rules::Direction direction = rules::kDirections[random.below(4)];
  return step(board.centre(), direction, random.percent(50) ? 1 : -1);
}

Point choose_move(Team& team, const Position& position, Bot bot, Budget& budget, int threads,
                  Random& random) {
  if (position.board.stone_count() == 0) return first_move(position.board, random);
  const Level& level = level_of(bot.level);
  const Grid& grid = team.leader().load(position);
  CellList cells;
  collect_root_moves(grid, cells);
  if (cells.empty()) return rules::kPass;
  if (cells.size() == 1 || grid.has(grid.side(), Prospect::five)) return point_of(cells[0]);

  const int noise = std::max(level.noise, position.board.stone_count() < kEarlyStones ? kEarlyNoise : 0);
  Request request;
  request.bias = [&](const Grid& root, Cell cell) {
    // A weak player errs among the stones, not out in the open.
    const int remoteness = neighbours(root.board(), point_of(cell)) == 0 ? level.noise : 0;
    return liking(bot.style, root, cell) + random.between(-noise, noise) - remoteness;
  };
  const RootMove best = team.run(position, request, budget, level.nodes == 0 ? threads : 1).moves[0];
  const bool alert =
      grid.has(grid.side() ^ 1, Prospect::five) || (is_win(best.score) && bot.level >= kTakesWins);
  const Cell lapse =
      !alert && random.percent(level.careless) ? careless_move(grid, bot.style, random) : kNoCell;
  return point_of(lapse != kNoCell ? lapse : best.cell);
}

}  // namespace

std::uint64_t node_budget(int level) { return level_of(level).nodes; }

int rating_of_level(int level) { return level_of(level).rating; }

int level_for_rating(double rating) {
  int level = kMinLevel;
  while (level < kMaxLevel && 2 * rating >= rating_of_level(level) + rating_of_level(level + 1)) ++level;
  return level;
}

game::Action choose_action(Engine& engine, const game::Game& game, Bot bot, const Limits& limits) {
  Budget budget(limits, node_budget(bot.level));
  Random random(scramble(limits.seed) + game.moves().size());
  if (game.step() != nullptr) return choose_opening_action(engine.searcher(), game, budget, random);
  return game::Move{choose_move(engine.team(), position_of(game), bot, budget, limits.threads, random)};
}

bool accepts_draw(Engine& engine, const game::Game& game, game::Seat seat, const Limits& limits) {
  if (game.step() != nullptr) return false;
  Budget budget(limits, kDrawNodes);
  const Outcome outcome = engine.searcher().run(position_of(game), {.settle = 0}, budget);
  if (outcome.moves.empty()) return true;
  const int score =
      game.color_of(seat) == game.next_color() ? outcome.moves[0].score : -outcome.moves[0].score;
  const int stones = game.board().stone_count();
  // White starts out worse, which is no reason to stop before the game has begun.
  if (stones < 2 * kEarlyStones) return is_loss(score);
  return score < (stones >= kLongGame ? -kDrawWhenBelow / 2 : kDrawWhenBelow);
}

}  // namespace gomoku::engine

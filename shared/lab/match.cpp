#include "lab/match.h"

#include <chrono>
#include <iomanip>
#include <sstream>

#include "lab/openings.h"

namespace gomoku::lab {
namespace {

constexpr std::uint64_t kOpeningNodes = 3000;
constexpr int kOpeningMargin = 60;
constexpr int kOpeningTries = 1000;

class Referee {
 public:
  Referee(Player& first, Player& second, const Match& match)
      : players_{&first, &second}, match_(match), random_(match.seed) {}

  MatchResult run() {
    while (result_.tally.games() < match_.games) {
      const Start start = level_start(engine_.searcher(), match_.rule, match_.size, random_, kOpeningNodes,
                                      kOpeningMargin, kOpeningTries);
      const double as_black = play(start, game::Seat::first);
      result_.tally.add_pair(as_black, play(start, game::Seat::second));
    }
    return result_;
  }

 private:
  /// The first player's points.
  double play(const Start& start, game::Seat black) {
    game::Game game({start.rule, start.size}, black);
    for (const rules::Point at : start.moves) game.apply(game::Move{at});
    for (Player* player : players_) player->start(game.terms(), random_.next());
    while (!game.result()) {
      const int mover = index_of(game.turn());
      Conduct& conduct = result_.conduct[mover];
      const auto asked = std::chrono::steady_clock::now();
      const rules::Point at = players_[mover]->move(game);
      const double ms =
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - asked).count();
      ++conduct.moves;
      conduct.total_ms += ms;
      conduct.longest_ms = std::max(conduct.longest_ms, ms);
      conduct.threats += static_cast<int>(makes_threat(game, at));
      if (game.play(game.turn(), game::Move{at})) {
        ++conduct.illegal;
        return mover;
      }
    }
    const auto winner = game.result()->winner;
    return winner ? 1 - index_of(game.seat_of(*winner)) : 0.5;
  }

  bool makes_threat(const game::Game& game, rules::Point at) {
    if (!game.board().is_empty(at)) return false;
    grid_->load(engine::position_of(game));
    const engine::Prospect made = grid_->prospect(grid_->side(), engine::cell_of(at));
    return made >= engine::Prospect::three && made < engine::Prospect::five;
  }

  std::array<Player*, 2> players_;
  Match match_;
  engine::Random random_;
  engine::Engine engine_;
  std::unique_ptr<engine::Grid> grid_ = std::make_unique<engine::Grid>();
  MatchResult result_;
};

}  // namespace

std::string MatchResult::summary() const {
  std::ostringstream text;
  text << std::fixed << std::setprecision(1) << tally.summary();
  for (const Conduct& player : conduct) {
    const double moves = std::max(player.moves, 1);
    text << (&player == conduct.data() ? "\n  first:  " : "\n  second: ")
         << 1.0 * player.threats / tally.games() << " threats a game (" << 100 * player.threats / moves
         << "% of moves), " << player.total_ms / moves << " ms a move, " << player.longest_ms << " at most, "
         << player.illegal << " illegal";
  }
  return text.str();
}

MatchResult play_match(Player& first, Player& second, const Match& match) {
  return Referee(first, second, match).run();
}

}  // namespace gomoku::lab

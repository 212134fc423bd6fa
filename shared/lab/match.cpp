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

  /// Plays the next opening with both colours, and gives the first player's points.
  double play_pair() {
    const Pair pair = next_pair();
    const double as_black = play(pair.start, game::Seat::first, pair.seeds[0]);
    const double as_white = play(pair.start, game::Seat::second, pair.seeds[1]);
    result_.tally.add_pair(as_black, as_white);
    return as_black + as_white;
  }

  void skip_pair() { next_pair(); }
  const MatchResult& result() const { return result_; }

 private:
  /// One for each player.
  using Seeds = std::array<std::uint64_t, 2>;
  /// All that chance decides about two games.
  struct Pair {
    Start start;
    std::array<Seeds, 2> seeds;
  };

  Pair next_pair() {
    return {level_start(engine_.searcher(), match_.rule, match_.size, random_, kOpeningNodes, kOpeningMargin,
                        kOpeningTries),
            {Seeds{random_.next(), random_.next()}, Seeds{random_.next(), random_.next()}}};
  }

  /// The first player's points.
  double play(const Start& start, game::Seat black, const Seeds& seeds) {
    game::Game game({start.rule, start.size}, black);
    for (const rules::Point at : start.moves) game.apply(game::Move{at});
    for (const int i : {0, 1}) players_[i]->start(game.terms(), seeds[i]);
    while (!game.result()) {
      if (game.board().stone_count() >= match_.draw_at) return 0.5;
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
  Referee referee(first, second, match);
  while (referee.result().tally.games() < match.games) referee.play_pair();
  return referee.result();
}

MatchResult play_until_verdict(Player& first, Player& second, const Match& match, Sprt& test,
                               const std::function<void()>& progress) {
  Referee referee(first, second, match);
  for (int pair = 0; test.verdict() == Verdict::undecided && 2 * test.pairs() < match.games; ++pair) {
    if (pair < test.pairs()) {
      referee.skip_pair();
    } else {
      test.add_pair(referee.play_pair());
      progress();
    }
  }
  return referee.result();
}

}  // namespace gomoku::lab

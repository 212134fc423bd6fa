// The protocol's commands that need a search.
#include <stdexcept>
#include <utility>

#include "engine/bot.h"
#include "gomocup/brain.h"

namespace gomoku::gomocup {
namespace {

using rules::Color;
using rules::Point;

std::vector<Point> points_of(const rules::Board& board, std::optional<Color> color) {
  std::vector<Point> points;
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (board.color_at({column, row}) == color) points.emplace_back(column, row);
    }
  }
  return points;
}

/// The stones of `own` become `color`, and the others the other colour.
rules::Board recoloured(const rules::Board& board, Color own, Color color) {
  rules::Board result(board.size());
  for (const Point at : points_of(board, own)) result.place(at, color);
  for (const Point at : points_of(board, other(own))) result.place(at, other(color));
  return result;
}

}  // namespace

engine::Position Brain::position() const {
  const bool second = points_of(*stones_, Color::black).size() < points_of(*stones_, Color::white).size();
  const Color color = second ? Color::white : Color::black;
  return {recoloured(*stones_, Color::black, color), settings_.rule, color};
}

engine::Limits Brain::limits() const {
  const auto deadline =
      asked_at_ + settings_.thinking_time(stones_->size() * stones_->size() - stones_->stone_count());
  return {.nodes = static_cast<std::uint64_t>(settings_.max_node),
          .seed = static_cast<std::uint64_t>(settings_.seed),
          .stop = [this, deadline] { return clock_() >= deadline || interrupted_(); },
          .depth = static_cast<int>(settings_.max_depth)};
}

void Brain::move() {
  if (stones_->is_full()) throw std::invalid_argument("the board is full");
  const engine::Position now = position();
  engine::Query query{.remember = std::exchange(same_game_, true)};
  if (settings_.has_match_clock()) {
    // A depth that starts after half the time seldom ends, and the clock keeps what is saved.
    const auto half =
        asked_at_ + settings_.thinking_time(static_cast<int>(points_of(*stones_, std::nullopt).size())) / 2;
    query.progress = [this, half](const engine::Analysis&) { return clock_() < half; };
  }
  const engine::Analysis analysis = engine_.analyse(now, limits(), query);
  if (interrupted_()) return;
  // The protocol has no pass, so black must play a forbidden point when nothing else is left.
  const Point at = analysis.lines.empty() ? points_of(*stones_, std::nullopt)[0] : analysis.lines[0].moves[0];
  if (!analysis.lines.empty()) report(analysis);
  stones_->place(at, Color::black);
  if (settings_.has_match_clock()) {
    const auto spent = std::chrono::ceil<std::chrono::milliseconds>(clock_() - asked_at_).count();
    settings_.set("TIME_LEFT", settings_.time_left.value_or(settings_.timeout_match) - spent);
  }
  reply(text_of(at));
}

void Brain::report(const engine::Analysis& analysis) {
  const engine::Variation& best = analysis.lines[0];
  const std::string score = best.win_in > 0   ? "+M" + std::to_string(2 * best.win_in - 1)
                            : best.win_in < 0 ? "-M" + std::to_string(-2 * best.win_in)
                                              : std::to_string(best.score);
  std::string line = "MESSAGE depth " + std::to_string(analysis.depth) + " eval " + score + " nodes " +
                     std::to_string(analysis.nodes) + " line";
  for (const Point at : best.moves) line += " " + to_string(at);
  reply(line);
}

void Brain::open_swap2() {
  const std::size_t given = listed_.size();
  if (given != 0 && given != 3 && given != 5)
    throw std::invalid_argument("SWAP2BOARD takes 0, 3 or 5 stones");
  const game::Terms terms{settings_.rule, stones_->size(), game::Opening::swap2};
  if (const auto fault = find_fault(terms)) throw std::invalid_argument(*fault);
  game::Game game(terms, game::Seat::first);
  for (const Point at : listed_) {
    if (game.moves().size() == 3) game.apply(game::Choose{game::Choice::place_two});
    game.apply(game::Move{at});
  }
  const game::Seat seat = game.turn();
  std::string placed;
  const engine::Limits all = limits();
  while (game.turn() == seat && !interrupted_()) {
    const game::Action action = choose_action(engine_, game, {}, all);
    game.apply(action);
    if (const auto* stone = std::get_if<game::Move>(&action))
      placed += (placed.empty() ? "" : " ") + text_of(stone->at);
  }
  stones_ = recoloured(game.board(), game.color_of(seat), Color::black);
  if (!interrupted_()) reply(placed.empty() ? "SWAP" : placed);
}

}  // namespace gomoku::gomocup

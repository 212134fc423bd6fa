#include "bots/fallback.h"

#include <algorithm>
#include <cstdlib>

namespace gomoku::bots {
namespace {

using rules::Point;

std::vector<Point> empty_points_by_nearness(const game::Game& game) {
  const rules::Board& board = game.board();
  const bool has_last = !game.moves().empty() && game.moves().back() != rules::kPass;
  const Point focus = has_last ? game.moves().back() : board.centre();
  std::vector<Point> points;
  for (int i = 0; i < board.size() * board.size(); ++i) {
    const Point at{i % board.size(), i / board.size()};
    if (board.is_empty(at)) points.push_back(at);
  }
  std::ranges::sort(points, {}, [&](Point at) {
    return std::abs(at.column - focus.column) + std::abs(at.row - focus.row);
  });
  return points;
}

game::Propose distinct_offers(const game::Game& game) {
  game::Propose offers;
  for (const Point at : empty_points_by_nearness(game)) {
    if (std::ssize(offers.points) == game.offer_count()) break;
    const auto mirrors = [&](Point offered) { return game::are_symmetric(game.board(), offered, at); };
    if (std::ranges::none_of(offers.points, mirrors)) offers.points.push_back(at);
  }
  return offers;
}

}  // namespace

game::Action any_legal_action(const game::Game& game) {
  const game::StepKind kind = game.step() != nullptr ? game.step()->kind : game::StepKind::place;
  if (kind == game::StepKind::choose) return game::Choose{game::Choice::white};
  if (kind == game::StepKind::declare) return game::Declare{1};
  if (kind == game::StepKind::propose) return distinct_offers(game);
  for (const Point at : empty_points_by_nearness(game)) {
    if (!game.check(game.turn(), game::Move{at})) return game::Move{at};
  }
  return game::Move{rules::kPass};
}

}  // namespace gomoku::bots

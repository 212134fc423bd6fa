// Drives a game in a few words. Seat A starts as black.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "game/game.h"
#include "support/boards.h"

namespace gomoku::game {

using rules::Color;
using rules::Rule;
using support::point;
using support::points;

inline constexpr Seat kA = Seat::first;
inline constexpr Seat kB = Seat::second;

inline Move move(std::string_view at) { return {point(at)}; }

class Table {
 public:
  explicit Table(Terms terms) : game(std::move(terms), kA) {}

  Game game;

  /// The action must be accepted, and refused to the other seat.
  Table& act(Seat seat, const Action& action) {
    EXPECT_EQ(refusal(other(seat), action), "not_your_turn") << "after move " << game.moves().size();
    const auto refused = game.play(seat, action);
    EXPECT_FALSE(refused) << name_of(*refused) << " after move " << game.moves().size();
    return *this;
  }

  /// One seat makes all these moves.
  Table& place(Seat seat, std::string_view moves) {
    for (const rules::Point at : points(moves)) act(seat, Move{at});
    return *this;
  }

  /// The seats take turns, starting with `seat`.
  Table& alternate(Seat seat, std::string_view moves) {
    for (const rules::Point at : points(moves)) act(std::exchange(seat, other(seat)), Move{at});
    return *this;
  }

  Table& choose(Seat seat, Choice choice) { return act(seat, Choose{choice}); }

  /// What an action would meet, tried on a copy; `accepted` if nothing.
  std::string_view refusal(Seat seat, const Action& action) const {
    Game copy = game;
    const auto refused = copy.play(seat, action);
    EXPECT_EQ(refused.has_value(), copy == game);
    return refused ? name_of(*refused) : "accepted";
  }

  /// The opening is over, `black` holds black, and `next` is to move as that colour's holder.
  void expect_open_play(Seat black, Color next) const {
    EXPECT_EQ(game.step(), nullptr);
    EXPECT_EQ(game.seat_of(Color::black), black);
    EXPECT_EQ(game.next_color(), next);
    EXPECT_EQ(refusal(game.seat_of(next), move("a2")), "accepted");
    EXPECT_EQ(refusal(game.seat_of(next), Choose{Choice::black}), "opening_rule");
  }
};

}  // namespace gomoku::game

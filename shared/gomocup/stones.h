// The board as the protocol sees it: stones that have an owner and no colour, on points named `x,y`.
#pragma once

#include <string>
#include <vector>

#include "engine/position.h"
#include "gomocup/command.h"

namespace gomoku::gomocup {

enum class Owner : std::uint8_t { engine, opponent };

/// What cannot be done throws `std::invalid_argument` with the cause.
class Stones {
 public:
  explicit Stones(int size) : board_(size) {}
  /// The stones of a game in which the engine has `color`.
  Stones(const engine::Position& position, rules::Color color);

  int size() const { return board_.size(); }
  std::vector<rules::Point> empty_points() const;

  /// The point that the first two of `count` numbers name.
  rules::Point point_at(const Numbers& numbers, std::size_t count = 2) const;
  std::string text_of(rules::Point at) const;

  /// Passes the turn to the other side.
  void place(rules::Point at, Owner owner);
  /// Gives the turn to the stone's owner.
  void take_back(rules::Point at);
  void give_turn(Owner owner) { turn_ = owner; }

  /// The side to move is white if it has fewer stones, and otherwise black.
  engine::Position position(rules::Rule rule) const;

 private:
  /// Black stands for the engine, and white for its opponent.
  rules::Board board_;
  Owner turn_ = Owner::engine;
};

}  // namespace gomoku::gomocup

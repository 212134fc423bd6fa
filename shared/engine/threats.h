// The threats on a board, and the reason for a move, by the names that players use.
#pragma once

#include <vector>

#include "engine/engine.h"

namespace gomoku::engine {

BOOST_DEFINE_FIXED_ENUM_CLASS(ThreatKind, std::uint8_t, open_three, four, open_four, four_three, double_three,
                              double_four)

struct Threat {
  ThreatKind kind;
  rules::Color color;
  std::vector<rules::Point> stones;
  /// The empty points that make a five of a four, or an open four of a three.
  std::vector<rules::Point> points;

  friend bool operator==(const Threat&, const Threat&) = default;
};

/// The threats that stand on the board, for both colours, most urgent first. Two shapes that share a stone
/// are reported once, as `double_four`, `four_three` or `double_three`. A shape that black could complete
/// only on a forbidden point is no threat. It takes no search.
std::vector<Threat> find_threats(const rules::Board& board, rules::Rule rule);

BOOST_DEFINE_FIXED_ENUM_CLASS(MoveReason, std::uint8_t, five, block_five, open_four, double_four, four_three,
                              double_three, forced_win, block_three, block_win, four, open_three, develop)

/// The first reason, in the order above, that fits the legal move `at`. `forced_win` and `block_win` take
/// searches: `limits.nodes` in all, or 20,000 if that is 0. Pass `proven` if the move is known to win.
MoveReason explain_move(Engine& engine, const Position& position, rules::Point at, const Limits& limits = {},
                        bool proven = false);

}  // namespace gomoku::engine

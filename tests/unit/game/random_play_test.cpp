// Seeded players try anything, on every rule and opening.
#include <map>

#include "game/table.h"
#include "rules/naive_judge.h"
#include "support/dice.h"

namespace gomoku::game {
namespace {

using support::Dice;

rules::Point any_point(Dice& dice, const Game& game) {
  const int reach = dice.percent(60) ? 2 : game.board().size() / 2 + 1;
  const rules::Point centre = game.board().centre();
  return {centre.column + dice.between(-reach, reach), centre.row + dice.between(-reach, reach)};
}

Action any_action(Dice& dice, const Game& game) {
  switch (dice.between(0, 15)) {
    case 0: return Choose{static_cast<Choice>(dice.between(0, 3))};
    case 1: return Declare{dice.between(-1, 10)};
    case 2: return Move{rules::kPass};
    case 3: {
      Propose propose;
      const int count = dice.percent(80) ? game.offer_count() : dice.between(0, 11);
      for (int i = 0; i < count; ++i) propose.points.emplace_back(dice.between(0, 8), dice.between(0, 8));
      return propose;
    }
    default: return Move{any_point(dice, game)};
  }
}

/// Holds a stone that was accepted on `before` to the naive judge.
void expect_fair_verdict(const Game& before, rules::Point at, const Game& after) {
  const Color color = before.next_color();
  const Rule rule = before.terms().rule;
  const auto ended_by = [&](Reason reason) { return after.result() && after.result()->reason == reason; };
  EXPECT_EQ(ended_by(Reason::five), rules::naive::wins(before.board(), rule, at, color));
  const bool fouls = rule == Rule::renju && color == Color::black && rules::naive::foul(before.board(), at);
  EXPECT_EQ(ended_by(Reason::forbidden), fouls);
}

struct Tally {
  std::map<Refusal, int> refusals;
  std::map<Reason, int> endings;
};

void play_out(const Terms& terms, Dice& dice, Tally& tally) {
  Game game(terms, dice.one_of(kSeats));
  Game replayed = game;
  for (int tries = 0; !game.result(); ++tries) {
    ASSERT_LT(tries, 100'000) << "no action is accepted";
    const Game before = game;
    const Seat seat = dice.percent(90) ? game.turn() : other(game.turn());
    const Action action = any_action(dice, game);
    if (const auto refusal = game.play(seat, action)) {
      ASSERT_EQ(game, before);
      ++tally.refusals[*refusal];
      continue;
    }
    replayed.apply(action);
    const auto* placed = std::get_if<Move>(&action);
    if (placed != nullptr && placed->at != rules::kPass) expect_fair_verdict(before, placed->at, game);
    if (before.step() != nullptr) continue;
    Game undone = game;
    undone.take_back(game.takeback_length(seat));
    ASSERT_EQ(undone, before);
  }
  replayed.end(*game.result());
  EXPECT_EQ(replayed, game);
  ++tally.endings[game.result()->reason];
}

TEST(RandomPlay, RefusalsChangeNothingAndAcceptedActionsReplayAndUndo) {
  Dice dice(3);
  Tally tally;
  for (std::size_t opening = 0; opening < kNames<Opening>.size(); ++opening) {
    for (int round = 0; round < 40; ++round) {
      const Rule rule = round % 2 == 0 ? Rule::renju : static_cast<Rule>(round / 2 % 4);
      SCOPED_TRACE(std::string(kNames<Opening>[opening]) + ", round " + std::to_string(round));
      play_out({rule, dice.one_of(std::array{9, 11, 15}), static_cast<Opening>(opening), round % 4 == 0},
               dice, tally);
    }
  }
  for (const Refusal refusal : {Refusal::not_your_turn, Refusal::off_board, Refusal::occupied,
                                Refusal::forbidden, Refusal::opening_rule, Refusal::no_passing}) {
    EXPECT_GT(tally.refusals[refusal], 0) << name_of(refusal);
  }
  for (const Reason reason : {Reason::five, Reason::forbidden, Reason::passes}) {
    EXPECT_GT(tally.endings[reason], 0) << name_of(reason);
  }
}

}  // namespace
}  // namespace gomoku::game

// Rulings on what a seat does in a game: its actions, and the ways to end the game early.
#include <algorithm>

#include "room/ruling.h"

namespace gomoku::room {
namespace {

std::string describe_step(const game::Game& game, const game::Action& action) {
  const game::Step* step = game.step();
  if (step == nullptr) {
    return std::holds_alternative<game::Move>(action) ? "there is no pass in the first three moves"
                                                      : "the opening is over";
  }
  switch (step->kind) {
    case game::StepKind::place:
      return "the opening wants a stone " + std::to_string(step->min_distance) + " to " +
             std::to_string(step->max_distance) + " lines from the centre";
    case game::StepKind::choose: return "the opening wants one of the step's choices";
    case game::StepKind::declare: return "the opening wants a count from 1 to 8";
    case game::StepKind::propose:
      return "the opening wants " + std::to_string(game.offer_count()) + " fifth moves, no two symmetric";
    case game::StepKind::keep: return "the opening wants one of the offered fifth moves";
  }
  return {};
}

std::vector<rules::Point> symmetric_pair(const game::Game& game, const game::Action& action) {
  const auto* offers = std::get_if<game::Propose>(&action);
  if (offers == nullptr || std::ssize(offers->points) != game.offer_count()) return {};
  return game::first_symmetric_pair(game.board(), offers->points);
}

Error explain(game::Refusal refusal, const game::Game& game, const game::Action& action) {
  const auto* move = std::get_if<game::Move>(&action);
  const std::string point = move != nullptr ? to_string(move->at) : "an offered point";
  switch (refusal) {
    case game::Refusal::not_playing: return {Code::not_playing, "the game is over"};
    case game::Refusal::not_your_turn: return {Code::not_your_turn, "it is the other seat's turn"};
    case game::Refusal::off_board: return {Code::off_board, point + " is off the board"};
    case game::Refusal::occupied: return {Code::occupied, point + " already holds a stone"};
    case game::Refusal::forbidden: {
      const auto foul = move != nullptr ? rules::foul_at(game.board(), move->at) : std::nullopt;
      return {Code::forbidden,
              point + " is forbidden to black" + (foul ? ": " + std::string(name_of(*foul)) : "")};
    }
    case game::Refusal::opening_rule:
      return {Code::opening_rule, describe_step(game, action), symmetric_pair(game, action)};
    case game::Refusal::no_passing: return {Code::not_allowed, "only renju has passes"};
  }
  return {};
}

/// The part of the turn that is put down to the network.
Millis lag_of(const Act& act, const Moment& now) {
  return act.thought ? std::clamp(now.turn_length - *act.thought, Millis{}, kMaxLag) : Millis{};
}

}  // namespace

Decision rule_on(const Context& at, const Act& act) {
  if (auto running = check_running(at); !running) return refuse(running.error());
  const Room& room = at.room;
  const Round& round = room.round;
  const Seat seat = *at.seat;
  const Millis lag = lag_of(act, at.now);
  const Millis due = std::max(at.now.uncharged - lag, Millis{});
  if (room.clock_runs() && round.game.turn() == seat && due > round.clocks[seat]) {
    return refuse(Code::not_playing, "your time has run out");
  }
  if (act.seen < room.position_seq || act.seen > room.seq) {
    return refuse(Code::stale, "the position is not the one at seq " + text_of(act.seen));
  }
  if (const auto refusal = round.game.check(seat, act.action))
    return refuse(explain(*refusal, round.game, act.action));

  Events events = charge(room, due);
  events.emplace_back(Played{act.action, room.clock_runs() ? round.spent + due : at.now.turn_length - lag});
  if (auto result = round.game.outcome_of(act.action)) {
    const bool counts = round.acted[other(seat)] && (round.acted[seat] || !room.seats[seat]->stand_in);
    events.push_back(ending(std::move(*result), counts, at.now));
  }
  return events;
}

Decision rule_on(const Context& at, const Resign& /*resign*/) {
  return check_playing(at).map([&] { return finish(at, at.seat, game::Reason::resign); });
}

Decision rule_on(const Context& at, const Abort& /*abort*/) {
  if (auto playing = check_playing(at); !playing) return refuse(playing.error());
  if (!at.room.policy.aborts) return refuse(Code::not_allowed, "this room's games cannot be aborted");
  if (at.room.round.counts()) return refuse(Code::not_allowed, "both sides have played, so the game counts");
  return finish(at, std::nullopt, game::Reason::aborted);
}

std::optional<Millis> time_to_claim(const Room& room, Seat claimant, const Moment& now) {
  const Seat opponent = other(claimant);
  const Settings& settings = room.settings;
  const bool stand_in_comes_first = settings.stand_in && settings.stand_in->after <= settings.grace;
  if (!settings.claims || !room.is_playing() || room.round.paused || stand_in_comes_first ||
      room.bot_at(opponent) || !now.away[opponent]) {
    return std::nullopt;
  }
  Millis absent = std::min(*now.away[opponent], now.unchanged_for);
  if (room.round.counts()) {
    // Nobody owes their presence while the other side thinks.
    if (room.round.game.turn() != opponent) return std::nullopt;
    absent = std::min(absent, now.turn_length);
  }
  return std::max(settings.grace - absent, Millis{});
}

Decision rule_on(const Context& at, const Claim& /*claim*/) {
  if (auto running = check_running(at); !running) return refuse(running.error());
  if (!at.room.settings.claims) return refuse(Code::not_allowed, "this room has no claims");
  if (time_to_claim(at.room, *at.seat, at.now) != Millis{}) {
    return refuse(Code::not_allowed, "the opponent has not been absent for the grace period of their turn");
  }
  return finish(at, other(*at.seat), game::Reason::abandoned);
}

Decision rule_on(const Context& at, const AskHint& /*hint*/) {
  if (auto running = check_running(at); !running) return refuse(running.error());
  const Room& room = at.room;
  if (!room.settings.hints && !room.settings.grants(*at.seat, &Handicap::hints)) {
    return refuse(Code::not_allowed, "this room gives your seat no hints");
  }
  if (room.round.game.turn() != at.seat) return refuse(Code::not_your_turn, "hints are for your own turn");
  if (room.round.game.step() != nullptr)
    return refuse(Code::opening_rule, "there are no hints in the opening");
  return Events{HintUsed{*at.seat}};
}

}  // namespace gomoku::room

// Rulings on what a seat does in a game: moves, offers and giving up.
#include <algorithm>

#include "room/ruling.h"

namespace gomoku::room {
namespace {

Expected<> check_seated(const Case& at) {
  if (!at.seat) return refuse(Code::not_seated, "only a seated player can do this");
  return {};
}

Expected<> check_playing(const Case& at) {
  if (at.seat && !at.room.is_playing()) return refuse(Code::not_playing, "no game is being played");
  return check_seated(at);
}

std::string describe_step(const game::Game& game) {
  const game::Step* step = game.step();
  if (step == nullptr) return "the opening is over";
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
      return {Code::opening_rule, describe_step(game), symmetric_pair(game, action)};
    case game::Refusal::no_passing: return {Code::not_allowed, "only renju has passes"};
  }
  return {};
}

Millis time_taken(const Act& act, const Moment& now) {
  if (!act.thought) return now.uncharged;
  return now.uncharged - std::clamp(now.turn_length - *act.thought, Millis{}, kMaxLag);
}

/// What agreeing to `asker`'s proposal does.
Events grant(const Case& at, Proposal what, Seat asker) {
  if (what == Proposal::rematch) return rematch(at);
  if (what == Proposal::draw) return finish(at, std::nullopt, game::Reason::agreement);
  Events events = charge(at.room, at.now.uncharged);
  events.emplace_back(TookBack{at.room.round.game.takeback_length(asker)});
  return events;
}

}  // namespace

Decision rule_on(const Case& at, const Act& act) {
  if (auto playing = check_playing(at); !playing) return refuse(playing.error());
  const Room& room = at.room;
  const game::Game& game = room.round.game;
  const Millis taken = time_taken(act, at.now);
  if (room.clock_runs() && game.turn() == at.seat && taken > room.round.clocks[*at.seat]) {
    return refuse(Code::not_playing, "your time has run out");
  }
  if (act.seen < room.position_seq || act.seen > room.seq) {
    return refuse(Code::stale, "the position is not the one at seq " + text_of(act.seen));
  }
  if (at.from_bot && room.offer) return refuse(Code::stale, "the bot must answer the offer first");
  if (const auto refusal = game.check(*at.seat, act.action))
    return refuse(explain(*refusal, game, act.action));

  Events events = charge(room, taken);
  events.emplace_back(Acted{act.action});
  if (auto result = game.outcome_of(act.action))
    events.emplace_back(Ended{std::move(*result), at.now.wall_ms});
  return events;
}

Decision rule_on(const Case& at, const Resign& /*resign*/) {
  return check_playing(at).map([&] { return finish(at, at.seat, game::Reason::resign); });
}

Decision rule_on(const Case& at, const Claim& /*claim*/) {
  if (auto playing = check_playing(at); !playing) return refuse(playing.error());
  const Seat opponent = other(*at.seat);
  const auto& away = at.now.away[opponent];
  if (at.room.bot_at(opponent) || !away || *away < at.room.settings.grace) {
    return refuse(Code::not_allowed, "the opponent has not been absent for the grace period");
  }
  return finish(at, opponent, game::Reason::abandoned);
}

Decision rule_on(const Case& at, const Offer& offer) {
  const Room& room = at.room;
  const bool is_rematch = offer.what == Proposal::rematch;
  if (auto allowed = is_rematch ? check_seated(at) : check_playing(at); !allowed)
    return refuse(allowed.error());
  if (is_rematch && room.round.status != Status::ended) {
    return refuse(Code::not_allowed, "a rematch follows a finished game");
  }
  const Seat asker = *at.seat;
  const bool is_takeback = offer.what == Proposal::takeback;
  if (is_takeback && room.round.game.takeback_length(asker) == 0) {
    return refuse(Code::not_allowed, "you have no move to take back");
  }
  // A bot agrees to these at once; only a draw needs its judgement.
  const bool bot_agrees = offer.what != Proposal::draw && room.bot_at(other(asker));
  const bool agreed = is_takeback ? room.settings.grants(asker, &Handicap::takebacks)
                                  : room.offer == Offered{offer.what, other(asker)};
  if (bot_agrees || agreed) return grant(at, offer.what, asker);
  const Offered offered{offer.what, asker};
  return room.offer == offered ? Events{} : Events{offered};
}

Decision rule_on(const Case& at, const Answer& answer) {
  if (auto seated = check_seated(at); !seated) return refuse(seated.error());
  const Seat asker = other(*at.seat);
  if (at.room.offer != Offered{answer.what, asker}) {
    return refuse(Code::not_allowed, "the other seat has not offered a " + std::string(name_of(answer.what)));
  }
  return answer.accept ? grant(at, answer.what, asker) : Events{Declined{}};
}

Decision rule_on(const Case& at, const AskHint& /*hint*/) {
  if (auto playing = check_playing(at); !playing) return refuse(playing.error());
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

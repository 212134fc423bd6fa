#include "service/bot_driver.h"

#include "bots/fallback.h"
#include "logging/log.h"
#include "service/secrets.h"

namespace gomoku::service {
namespace {

using loop::Millis;

/// Two bots play slowly enough to follow.
constexpr Millis kExhibitionPace{600};
constexpr Millis kRetryDelay{500};
constexpr std::uint64_t kDrawNodes = 20'000;

engine::Bot engine_bot(const room::Bot& bot) {
  return {bot.level, *from_name<engine::Style>(name_of(bot.style))};
}

/// The most that a seat can spend on a move and still finish a long game.
Millis affordable(const room::Room& room, room::Seat seat) {
  const auto& clock = room.settings.clock_of(seat);
  if (!clock) return Millis::max();
  const Millis left = room.round.clocks[seat];
  return clock->per_move ? left / 2 : std::min(left / 2, left / 20 + clock->increment);
}

}  // namespace

BotDriver::BotDriver(loop::Loop& loop, const BotStable& stable, const room::Room& room, Submit submit)
    : stable_(stable), room_(room), submit_(std::move(submit)), pause_(loop, [this] { search(); }) {}

std::optional<BotDriver::Duty> BotDriver::due(bool watched) const {
  if (!room_.is_playing()) return std::nullopt;
  if (room_.offer && room_.bot_at(other(room_.offer->by))) {
    return Duty{room_.position_seq, other(room_.offer->by), true};
  }
  const room::Seat turn = room_.round.game.turn();
  // With nobody there, two bots wait, unless a clock would punish that.
  const bool waits = room_.bot_at(other(turn)) && !watched && !room_.settings.clock;
  if (!room_.bot_at(turn) || waits) return std::nullopt;
  return Duty{room_.position_seq, turn};
}

void BotDriver::update(bool watched) {
  const auto duty = due(watched);
  if (duty == duty_) return;
  duty_ = duty;
  ticket_.reset();
  pause_.cancel();
  if (!duty) return;
  if (!room_.bot_at(other(duty->seat))) return search();
  pause_.start(std::min(kExhibitionPace, affordable(room_, duty->seat) / 2));
}

void BotDriver::search() {
  const Duty duty = *duty_;
  const engine::Bot bot = engine_bot(*room_.bot_at(duty.seat));
  const auto run = [this, duty, bot, choose = stable_.choose, game = room_.round.game, offer = room_.offer,
                    seed = random_bits()](engine::Engine& engine,
                                          const std::function<bool()>& stop) -> loop::Task {
    const engine::Limits limits{.seed = seed, .stop = stop};
    room::Request request;
    if (duty.answers_draw) {
      request = room::Answer{
          offer->what, offer->what == room::Proposal::draw && accepts_draw(engine, game, duty.seat, limits)};
    } else {
      request = room::Act{duty.position, choose(engine, game, bot, limits)};
    }
    return [this, duty, request = std::move(request)] { send(duty, request); };
  };
  ticket_ = stable_.pool.submit({.time = std::min(stable_.reply_time, affordable(room_, duty.seat)),
                                 .nodes = duty.answers_draw ? kDrawNodes : engine::node_budget(bot.level),
                                 .run = run});
  if (!ticket_) pause_.start(kRetryDelay);
}

void BotDriver::send(const Duty& duty, room::Request request) {
  if (auto* answer = std::get_if<room::Answer>(&request);
      answer != nullptr && room_.seats[duty.seat]->stand_in) {
    answer->accept = false;  // A stand-in minds the seat, and agrees to nothing in its owner's name.
  }
  submit_({.request = std::move(request), .bot_seat = duty.seat}, [this, duty](const Expected<>& outcome) {
    if (outcome || duty != duty_) return;
    const Code code = outcome.error().code;
    const bool illegal = code == Code::off_board || code == Code::occupied || code == Code::forbidden ||
                         code == Code::opening_rule || (code == Code::not_allowed && !duty.answers_draw);
    if (!illegal) return pause_.start(kRetryDelay);
    logging::write(logging::Level::warning, "bot_action_refused", {{"cause", outcome.error().message}});
    send(duty, room::Act{duty.position, bots::any_legal_action(room_.round.game)});
  });
}

}  // namespace gomoku::service

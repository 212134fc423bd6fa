#include "live/bot_driver.h"

#include "base/secrets.h"
#include "bots/fallback.h"
#include "live/command_queue.h"
#include "logging/log.h"

namespace gomoku::live {
namespace {

using loop::Millis;

/// Two bots play slowly enough to follow.
constexpr Millis kExhibitionPace{600};
constexpr Millis kRetryDelay{500};
/// Kept on the clock for storing and sending the moves of a long game.
constexpr Millis kReserve{1000};
constexpr std::uint64_t kDrawNodes = 20'000;

engine::Bot engine_bot(const room::Bot& bot) {
  return {bot.level, *from_name<engine::Style>(name_of(bot.style))};
}

/// The most that a seat can spend on a move and still finish a long game.
Millis affordable(const room::Room& room, room::Seat seat) {
  const auto& clock = room.settings.clock_of(seat);
  if (!clock) return Millis::max();
  const Millis left = room.round.clocks[seat];
  return clock->per_move ? left / 2
                         : std::min(left / 2, std::max(left - kReserve, Millis{}) / 20 + clock->increment);
}

}  // namespace

BotDriver::BotDriver(loop::Loop& loop, const BotSetup& setup, const room::Room& room, CommandQueue& queue,
                     const loop::Asker& sponsor, std::function<void(room::Seat)> on_hurried)
    : setup_(setup),
      room_(room),
      queue_(queue),
      sponsor_(sponsor),
      on_hurried_(std::move(on_hurried)),
      acting_{.delay{loop, [this] { search(acting_); }}},
      answering_{.delay{loop, [this] { search(answering_); }}} {}

std::optional<BotDriver::Duty> BotDriver::action_due(bool watched) const {
  const room::Seat turn = room_.round.game.turn();
  if (!room_.is_playing() || room_.round.paused || !room_.bot_at(turn)) return std::nullopt;
  if (room_.is_exhibition() && !watched) return std::nullopt;
  return Duty{room_.position_seq, turn};
}

std::optional<BotDriver::Duty> BotDriver::answer_due() const {
  if (!room_.offer || !room_.is_playing() || !room_.bot_at(other(room_.offer->by))) return std::nullopt;
  return Duty{room_.position_seq, other(room_.offer->by), room_.offer->what};
}

void BotDriver::update(bool watched) {
  assign(answering_, answer_due());
  assign(acting_, action_due(watched));
}

void BotDriver::assign(Job& job, std::optional<Duty> duty) {
  if (duty == job.duty) return;
  job.duty = duty;
  job.ticket.reset();
  job.delay.cancel();
  if (!duty) return;
  if (!room_.bot_at(other(duty->seat))) return search(job);
  job.delay.start(std::min(kExhibitionPace, affordable(room_, duty->seat) / 2));
}

void BotDriver::search(Job& job) {
  const Duty duty = *job.duty;
  const engine::Bot bot = engine_bot(*room_.bot_at(duty.seat));
  // A stand-in minds the seat, and agrees to nothing in its owner's name.
  const bool may_draw = duty.offer == room::Proposal::draw && !room_.seats[duty.seat]->stand_in;
  const auto run = [this, &job, duty, bot, may_draw, choose = setup_.choose, game = room_.round.game,
                    seed = random_bits()](engine::Engine& engine, engine::Limits limits) -> loop::Task {
    limits.seed = seed;
    room::Request request;
    if (duty.offer) {
      request = room::Answer{*duty.offer, may_draw && accepts_draw(engine, game, duty.seat, limits)};
    } else {
      request = room::Act{duty.position, choose(engine, game, bot, limits)};
    }
    return [this, &job, duty, request = std::move(request)] { send(job, duty, request); };
  };
  bots::Search search{.asker = sponsor_, .run = run};
  if (duty.offer) {
    // An answer is due later than a move, so that waiting for it never cuts the search for one short.
    search.time = 2 * setup_.reply_time;
    search.patience = setup_.patience;
    search.nodes = kDrawNodes;
  } else {
    const Millis most = affordable(room_, duty.seat);
    search.time = std::min(setup_.reply_time, most);
    search.patience = std::min(setup_.patience, most - search.time);
    search.urgent = most < setup_.reply_time + std::min(setup_.patience, setup_.reply_time);
    search.nodes = engine::node_budget(bot.level);
    search.on_hurried = [&job] { job.was_hurried = true; };
  }
  job.was_hurried = false;
  job.ticket = setup_.pool.submit(std::move(search));
  if (!job.ticket) job.delay.start(kRetryDelay);
}

void BotDriver::send(Job& job, const Duty& duty, room::Request request) {
  const auto done = [this, &job, duty, was_hurried = job.was_hurried](const Expected<>& outcome) {
    if (outcome && was_hurried) on_hurried_(duty.seat);
    if (outcome || duty != job.duty) return;
    const Code code = outcome.error().code;
    const bool illegal = code == Code::off_board || code == Code::occupied || code == Code::forbidden ||
                         code == Code::opening_rule || (code == Code::not_allowed && !duty.offer);
    if (!illegal) return job.delay.start(kRetryDelay);
    logging::write(logging::Level::warning, "bot_action_refused", {{"cause", outcome.error().message}});
    send(job, duty, room::Act{duty.position, bots::any_legal_action(room_.round.game)});
  };
  queue_.submit({{room::Actor::bot(duty.seat), std::move(request)}, done});
}

}  // namespace gomoku::live

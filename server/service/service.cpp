#include "service/service.h"

namespace gomoku::service {
namespace {

constexpr loop::Millis kLagCheckPeriod{250};

}  // namespace

Service::Service(loop::Loop& event_loop, metrics::Metrics& figures, store::Store& storage, Options chosen,
                 Site address, ChooseAction choose)
    : loop(event_loop),
      metrics(figures),
      store(storage),
      options(chosen),
      site(std::move(address)),
      clock(loop, store),
      authenticator(loop, store, options),
      chat_rate(loop, options.limits, &Limits::chats_per_minute, "chat messages"),
      hint_rate(loop, options.limits, &Limits::hints_per_minute, "hints"),
      search_pool(loop, metrics, options.search),
      bot_stable{search_pool, loop::Millis(options.bot_time_ms), choose},
      adviser(search_pool, bot_stable.reply_time),
      nodes(loop, store, [this](Nodes::Change change) { follow(change); }),
      relay(store.channel() != nullptr ? std::make_unique<Relay>(loop, store, nodes, rooms) : nullptr),
      rooms({loop, clock, store, metrics, bot_stable, options.limits, relay.get()}),
      lobby(loop, store, nodes, rooms),
      matchmaker(loop, store, nodes, rooms, options),
      janitor_(loop, clock, store, nodes, rooms, matchmaker, options),
      next_lag_check_(loop.now() + kLagCheckPeriod),
      lag_check_(loop, kLagCheckPeriod, [this] {
        metrics.loop_lag.record(std::max(loop.now(), next_lag_check_) - next_lag_check_);
        next_lag_check_ = loop.now() + kLagCheckPeriod;
      }) {}

void Service::wind_up() {
  rooms.for_each([](LiveRoom& room) {
    if (room.state().clock_runs()) room.submit({{.request = room::SaveClock{}}, [](const Expected<>&) {}});
  });
  nodes.leave();
}

void Service::follow(Nodes::Change change) {
  relay->follow(change);
  if (change != Nodes::Change::left) janitor_.adopt_clocks();
  if (change == Nodes::Change::arrived) matchmaker.close_all();
}

}  // namespace gomoku::service

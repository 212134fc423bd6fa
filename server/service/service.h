// Puts the service's parts together. Sessions and HTTP routes reach them through this.
#pragma once

#include "service/advice.h"
#include "service/identity.h"
#include "service/janitor.h"
#include "service/lobby.h"
#include "service/matchmaker.h"
#include "service/rate_limit.h"
#include "service/rooms.h"
#include "service/site.h"

namespace gomoku::service {

class Service {
 public:
  Service(loop::Loop& event_loop, metrics::Metrics& figures, store::Store& storage, Options chosen,
          Site address, ChooseAction choose = engine::choose_action);

  /// Stores every running clock, so that a clean restart gives nobody time back, and tells other nodes.
  void wind_up();

  loop::Loop& loop;
  metrics::Metrics& metrics;
  store::Store& store;
  const Options options;
  const Site site;
  PlayClock clock;
  Authenticator authenticator;
  RateLimit chat_rate;
  RateLimit hint_rate;
  bots::SearchPool search_pool;
  const BotStable bot_stable;
  Adviser adviser;
  Nodes nodes;
  std::unique_ptr<Relay> relay;
  Rooms rooms;
  Lobby lobby;
  Matchmaker matchmaker;

 private:
  void follow(Nodes::Change change);

  Janitor janitor_;
  loop::Instant next_lag_check_;
  loop::Ticker lag_check_;
};

}  // namespace gomoku::service

// Plays a room's bots. Their actions go to the referee like anyone's, tagged with the position they answer.
#pragma once

#include <functional>

#include "bots/search_pool.h"
#include "engine/bot.h"
#include "room/command.h"
#include "room/error.h"

namespace gomoku::service {

using ChooseAction = game::Action (*)(engine::Engine&, const game::Game&, engine::Bot, const engine::Limits&);

/// What all rooms' bots share.
struct BotStable {
  bots::SearchPool& pool;
  loop::Millis reply_time;
  ChooseAction choose = engine::choose_action;
};

class BotDriver {
 public:
  /// Submits a command to the room and reports its refusal, if any.
  using Submit = std::function<void(room::Command, std::function<void(Expected<>)>)>;

  BotDriver(loop::Loop& loop, const BotStable& stable, const room::Room& room, Submit submit);

  /// Call after any change to the room or its audience. Starts the search that is now due, and drops one
  /// that has been overtaken.
  void update(bool watched);

 private:
  struct Duty {
    room::Seq position{};
    room::Seat seat{};
    bool answers_draw = false;

    friend bool operator==(const Duty&, const Duty&) = default;
  };

  std::optional<Duty> due(bool watched) const;
  void search();
  void send(const Duty& duty, room::Request request);

  const BotStable& stable_;
  const room::Room& room_;
  Submit submit_;
  std::optional<Duty> duty_;
  bots::Ticket ticket_;
  loop::Timer pause_;
};

}  // namespace gomoku::service

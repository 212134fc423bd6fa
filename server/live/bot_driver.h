// Plays a room's bots. Their actions go to the referee like anyone's, tagged with the position they answer.
#pragma once

#include <functional>

#include "bots/search_pool.h"
#include "engine/bot.h"
#include "loop/async.h"
#include "room/command.h"

namespace gomoku::live {

using ChooseAction = game::Action (*)(engine::Engine&, const game::Game&, engine::Bot, const engine::Limits&);

/// What all rooms' bots share.
struct BotSetup {
  bots::SearchPool& pool;
  loop::Millis reply_time;
  /// How much later a reply may come from a busy server.
  loop::Millis patience;
  ChooseAction choose = engine::choose_action;
};

class CommandQueue;

class BotDriver {
 public:
  /// `on_hurried` runs after a seat's action for which a busy server left too little time.
  BotDriver(loop::Loop& loop, const BotSetup& setup, const room::Room& room, CommandQueue& queue,
            const loop::Asker& sponsor, std::function<void(room::Seat)> on_hurried);

  /// Call after any change to the room or its audience. Starts the searches that are now due, and drops those
  /// that have been overtaken.
  void update(bool watched);

 private:
  struct Duty {
    room::Seq position{};
    room::Seat seat{};
    /// The offer to answer. With none, the duty is to act.
    std::optional<room::Proposal> offer;

    friend bool operator==(const Duty&, const Duty&) = default;
  };

  struct Job {
    std::optional<Duty> duty;
    bots::Ticket ticket;
    loop::Timer delay;
    bool was_hurried = false;
  };

  std::optional<Duty> action_due(bool watched) const;
  std::optional<Duty> answer_due() const;
  void assign(Job& job, std::optional<Duty> duty);
  void search(Job& job);
  void send(Job& job, const Duty& duty, room::Request request);

  const BotSetup& setup_;
  const room::Room& room_;
  CommandQueue& queue_;
  const loop::Asker& sponsor_;
  std::function<void(room::Seat)> on_hurried_;
  // Apart, so that an offer does not restart the search for a move.
  Job acting_;
  Job answering_;
};

}  // namespace gomoku::live

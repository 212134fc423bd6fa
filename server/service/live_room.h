// A room in memory: its stored state, its sockets, its timers and its bots. One command is in flight at a
// time, and nothing is applied or told until the store has it.
#pragma once

#include <memory>
#include <vector>

#include "room/decide.h"
#include "service/audience.h"
#include "service/bot_driver.h"
#include "service/options.h"
#include "store/store.h"

namespace gomoku::service {

class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  /// What every room works with.
  struct Means {
    loop::Loop& loop;
    PlayClock& clock;
    store::Store& store;
    metrics::Metrics& metrics;
    const BotStable& bots;
    const Limits& limits;
  };

  struct Submission {
    room::Command command;
    /// Runs after everyone has been told.
    std::function<void(Expected<>)> done;
    /// On the play clock. Waiting in a queue costs the sender no time.
    std::optional<loop::Instant> arrived;
    /// The name of whoever the command may seat.
    std::string name;
  };

  /// A running clock starts from now: time that the room spent out of memory is charged to nobody.
  LiveRoom(const Means& means, room::RoomCode code, store::LoadedRoom loaded);

  void submit(Submission submission);

  void enter(Member& member);
  void leave(Member& member);
  void follow_change(const store::PlayerChange& change);

  room::RoomCode code() const { return code_; }
  const room::Room& state() const { return room_; }
  std::string state_message() const;
  Audience& audience() { return audience_; }

  /// Whether anyone is here, a clock runs, or anything has happened since `since`.
  bool is_in_use(loop::Instant since) const;

 private:
  room::Moment moment_at(loop::Instant time) const;
  void run_queue();
  void finish_first(Expected<> outcome);
  void publish(const room::Events& events);
  void plan_ahead();
  void note_name(const protocol::Person& person);

  const Means& means_;
  const room::RoomCode code_;
  room::Room room_;
  room::PerSeat<std::string> names_;
  Audience audience_;
  BotDriver bots_;
  loop::Timer chore_;

  std::vector<Submission> queue_;
  /// The first submission's events, while the store has them.
  room::Events storing_;
  bool running_ = false;

  // On the play clock.
  loop::Instant turn_began_;
  loop::Instant charged_until_;
  loop::Instant table_changed_;
  std::optional<loop::Instant> last_used_;
};

}  // namespace gomoku::service

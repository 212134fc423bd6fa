// A room in memory: a copy of its log's state, with its sockets, timers and bots. It has one thing in flight
// at a time, a command or a look at what other nodes have done, and applies or tells nothing until the
// store has it.
#pragma once

#include <memory>
#include <vector>

#include "room/decide.h"
#include "service/audience.h"
#include "service/bot_driver.h"
#include "service/options.h"
#include "service/relay.h"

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
    /// Null on SQLite, where this copy of a room is the only one.
    Relay* relay;
  };

  using Done = std::function<void(Expected<>)>;

  struct Submission {
    room::Command command;
    /// Runs after everyone here has been told.
    Done done;
    /// On the play clock. Waiting in a queue costs the sender no time.
    std::optional<loop::Instant> arrived;
    /// Whoever the command may seat.
    room::Person sitter;
  };

  /// A running clock starts from now: time that the room spent out of memory is charged to nobody.
  LiveRoom(const Means& means, room::RoomCode code, store::LoadedRoom loaded);

  void submit(Submission submission);
  Expected<> chat(const Member& sender, const protocol::Chat& chat);

  void enter(Member& member);
  void leave(Member& member);
  void follow_change(const store::PlayerChange& change);

  /// Calls `done` once this copy holds all that was stored before now: at once, if it is the only one.
  void when_current(Done done);
  // For the relay.
  void look_for_news();
  /// Looks for news if the room has had none, and stored nothing, since the last poll.
  void poll();
  void take_news(Expected<store::News> news);

  room::RoomCode code() const { return code_; }
  const room::Room& state() const { return room_; }
  std::string state_message() const;
  Audience& audience() { return audience_; }

  /// Whether anyone is here, a clock runs, or anything has happened since `since`.
  bool is_in_use(loop::Instant since) const;
  /// Notes in the store that the room is in use, if it is and that was last done before `since`.
  /// False if there was no need.
  bool keep_awake(loop::Instant since);

 private:
  struct Queued : Submission {
    /// The room has looked for news since the command came.
    bool is_checked = false;
    /// Where in the log it last lost to another node's command.
    std::optional<room::Seq> lost_at;
  };

  room::Moment moment_at(loop::Instant time) const;
  bool is_busy() const { return !storing_.empty() || looking_; }
  void run_queue();
  void decide_first();
  void take_outcome(const Expected<store::Appended>& outcome);
  void finish_first(Expected<> outcome);
  void publish(const room::Events& events, std::span<const room::Person> seated);
  void plan_ahead();
  void do_chore();
  void note_name(const room::Person& person);
  void touch();

  const Means& means_;
  const room::RoomCode code_;
  room::Room room_;
  room::PerSeat<std::string> names_;
  Audience audience_;
  BotDriver bots_;
  loop::Timer chore_;

  std::vector<Queued> queue_;
  /// The first command's events, while the store has them.
  room::Events storing_;
  bool running_ = false;

  /// A look for news that is under way, and how many of the commands and waiters came before it.
  struct Look {
    std::size_t commands = 0;
    std::size_t waiters = 0;
  };
  std::optional<Look> looking_;
  std::vector<Done> waiters_;
  bool wants_news_ = false;
  bool has_heard_ = false;
  bool has_put_off_chore_ = false;

  // On the play clock.
  loop::Instant turn_began_;
  loop::Instant charged_until_;
  loop::Instant table_changed_;
  std::optional<loop::Instant> touched_;
  std::optional<loop::Instant> last_used_;
};

}  // namespace gomoku::service

// How features hear that a game has ended: inside the transaction that ends it, or from a durable feed.
#pragma once

#include "room/summary.h"
#include "store/deadlines.h"

namespace gomoku::live {

class Results {
 public:
  /// Runs on the store's thread, with both players' rows locked. It may fill in the game for later recorders.
  using Recorder = std::function<void(store::Database&, room::FinishedGame&)>;
  using Filter = std::function<bool(const room::Origin&, const room::FinishedGame&)>;
  using Reader = std::function<Async<>(room::RoomCode, room::GameId)>;

  Results(loop::Loop& loop, store::Deadlines& deadlines) : loop_(loop), deadlines_(deadlines) {}

  // Call these two before the loop runs.

  /// For what must be stored before anyone is told of the result. Recorders run in the order that they are
  /// added.
  void record_with(Recorder recorder) { listeners_->recorders.push_back(std::move(recorder)); }
  /// `reader` hears soon of each game that `wants` accepts: on some node, at least once, whatever crashes.
  /// `name` is stored, and so must stay the same from one release to the next.
  void feed(const std::string& name, Filter wants, Reader reader);

  /// What must be stored with a room's new events: its row in the register, any game that they end, and now
  /// and then a snapshot. Null if there is nothing, as for most moves.
  std::unique_ptr<store::Effects> effects_of(room::RoomCode code, const room::Room& before,
                                             const room::Events& events) const;

 private:
  struct Feed {
    std::string kind;
    Filter wants;
  };

  struct Listeners {
    std::vector<Recorder> recorders;
    std::vector<Feed> feeds;

    void tell(store::Database& db, const room::Consequences& consequences, std::int64_t now) const;
  };

  loop::Loop& loop_;
  store::Deadlines& deadlines_;
  /// Shared with the store's thread, which may still be committing when the server is taken apart.
  std::shared_ptr<Listeners> listeners_ = std::make_shared<Listeners>();
};

}  // namespace gomoku::live

// Quick match. Seeks are rows in the store, so that any node's seekers can meet; each lasts as long as its
// socket.
#pragma once

#include <map>

#include "service/nodes.h"
#include "service/rooms.h"

namespace gomoku::service {

class Matchmaker {
 public:
  struct Seeker {
    Peer* peer = nullptr;
    room::PlayerId player{};
    std::string digest;
    rules::Rule rule{};
    double rating = 0;
  };

  Matchmaker(loop::Loop& loop, store::Store& store, const Nodes& nodes, Rooms& rooms, const Options& options);

  /// Replaces any other seek by the same player. `done` runs later, once the seek is stored.
  store::SeekId add(Seeker seeker, LiveRoom::Done done);
  /// The peer is not used after this call. `done` runs once no node can answer the seek.
  void cancel(store::SeekId id, const LiveRoom::Done& done = {});

  void follow_change(const store::PlayerChange& change);
  /// Sends every seeker away to seek again, after their rows have been lost.
  void close_all();

 private:
  struct Waiting : Seeker {
    loop::Instant since;
    /// The number of the first round that can see its row; nothing until that is stored.
    std::optional<std::uint64_t> first_round;
    bool bot_offered = false;
    /// Its room is being stored.
    bool paired = false;
  };

  void start_round();
  void follow_rows(const std::vector<store::Seek>& rows, std::uint64_t round);
  void pair_all(const std::vector<store::Seek>& rows);
  void open_room(const store::Seek& host, const store::Seek& guest);

  loop::Loop& loop_;
  store::Store& store_;
  const Nodes& nodes_;
  Rooms& rooms_;
  const loop::Millis bot_offer_wait_;
  std::map<store::SeekId, Waiting> waiting_;
  std::uint64_t rounds_ = 0;
  bool reading_ = false;
  loop::Throttle round_;
};

}  // namespace gomoku::service

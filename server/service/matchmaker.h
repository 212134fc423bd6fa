// Quick match. A seek lives as long as its socket, so seeks are not stored.
#pragma once

#include <map>

#include "service/rooms.h"

namespace gomoku::service {

class Matchmaker {
 public:
  struct Seek {
    Peer* peer = nullptr;
    room::PlayerId player{};
    std::string digest;
    rules::Rule rule{};
    double rating = 0;
    loop::Instant since;
    bool bot_offered = false;
    /// Its room is being stored.
    bool paired = false;
  };

  Matchmaker(loop::Loop& loop, Rooms& rooms, const Options& options);

  /// Replaces any other seek by the same socket or player. Returns a handle for `cancel`.
  std::uint64_t add(Seek seek);
  void cancel(std::uint64_t handle) { seeks_.erase(handle); }
  void follow_change(const store::PlayerChange& change);

 private:
  void pair_all();
  void open_room(std::uint64_t first, std::uint64_t second);

  loop::Loop& loop_;
  Rooms& rooms_;
  const loop::Millis bot_offer_wait_;
  std::map<std::uint64_t, Seek> seeks_;
  std::uint64_t last_handle_ = 0;
  loop::Throttle round_;
};

}  // namespace gomoku::service

// Finds rooms by code, bringing them into memory from the store when asked for, and opens new ones.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "service/live_room.h"

namespace gomoku::service {

class Rooms {
 public:
  using Found = std::function<void(Expected<std::shared_ptr<LiveRoom>>)>;
  using Created = std::function<void(Expected<room::RoomCode>)>;

  /// Two seekers, of whom `guest` holds the second seat from the start.
  struct Match {
    room::PlayerId guest{};
    store::SeekPair seeks{};
  };

  explicit Rooms(const LiveRoom::Means& means) : means_(means) {}

  /// Gives the room as it is now, whatever other nodes have done. `done` may run before this returns.
  void find(std::optional<room::RoomCode> code, Found done);

  /// `settings` must have no fault.
  void create(const room::Settings& settings, room::PlayerId host, std::optional<Match> match, Created done);

  LiveRoom* in_memory(room::RoomCode code) const;
  /// Whether the room is in memory or on its way there.
  bool is_live(room::RoomCode code) const { return live_.contains(code) || loading_.contains(code); }
  void for_each(const std::function<void(LiveRoom&)>& visit) const;

  /// Drops from memory the rooms that have not been in use since then.
  void evict_unused(loop::Instant since);

 private:
  void load(room::RoomCode code, Found done);
  void try_code(const room::Events& events, std::optional<store::SeekPair> seeks, int digits, int attempt,
                Created done);
  Expected<> check_capacity() const;

  const LiveRoom::Means means_;
  std::unordered_map<room::RoomCode, std::shared_ptr<LiveRoom>> live_;
  std::unordered_map<room::RoomCode, std::vector<Found>> loading_;
};

}  // namespace gomoku::service

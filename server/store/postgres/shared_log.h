// Rooms' logs in PostgreSQL, where any node may append. The primary key is a room and a place in its log,
// so of two nodes that decided from the same state exactly one gets its events in.
#pragma once

#include "store/room_log.h"

namespace gomoku::store {

class SharedLog final : public RoomLog {
 public:
  explicit SharedLog(Database& db) : db_(db) {}

  std::vector<Damage> recover() override { return {}; }
  void append(std::span<Entry* const> entries) override;
  bool can_append_alone(std::size_t /*entries*/) const override { return false; }
  bool holds(const Entry& entry) override;
  Tail tail(room::RoomCode /*code*/) override { return {}; }
  void fold(room::RoomCode /*code*/) override {}
  bool erase(room::RoomCode code) override;
  void probe() override;

 private:
  Database& db_;
};

}  // namespace gomoku::store

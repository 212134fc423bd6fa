// Rooms' logs in PostgreSQL, where any node may append. The primary key is a room and a place in its log,
// so of two nodes that decided from the same state exactly one gets its events in.
#pragma once

#include "store/room_log.h"

namespace gomoku::store {

class SharedLog final : public RoomLog {
 public:
  explicit SharedLog(Database& db) : db_(db) {}

  void recover() override {}
  void append(std::span<Entry* const> entries) override;
  bool holds(const Entry& entry) override;
  std::string read(room::RoomCode code) override;
  void erase(room::RoomCode code) override;
  void probe() override;

 private:
  Database& db_;
};

}  // namespace gomoku::store

// Those who wait for a quick match, on every node. A seek counts only while its node is alive.
#pragma once

#include <vector>

#include "room/ids.h"
#include "rules/win.h"
#include "store/database.h"
#include "store/node.h"

namespace gomoku::store {

enum class SeekId : std::int64_t {};
using SeekPair = std::array<SeekId, 2>;

struct Seek {
  SeekId id{};
  room::PlayerId player{};
  NodeId node{};
  rules::Rule rule{};
  double rating = 0;
  std::int64_t since = 0;
  /// Once it is answered.
  std::optional<room::RoomCode> room;
};

/// Replaces the player's other seek, if any.
void put_seek(Database& db, const Seek& seek);
void delete_seek(Database& db, SeekId id);
void delete_all_seeks(Database& db);

/// The oldest first.
std::vector<Seek> all_seeks(Database& db);

/// Gives both the room; or, if either is gone or answered, changes nothing and returns false.
bool answer_seeks(Database& db, const SeekPair& seeks, room::RoomCode code);

}  // namespace gomoku::store

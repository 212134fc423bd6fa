// A room's whole state at one place in its log, so that loading it need not start from the first event. It is
// only a short cut: the log stays, and is read instead when the snapshot cannot be.
#pragma once

#include "room/room.h"
#include "store/database.h"

namespace gomoku::store {

/// A snapshot in any other format is passed over.
inline constexpr int kSnapshotFormat = 1;
/// In events. Most games are shorter, so most rooms never have a snapshot.
inline constexpr std::int64_t kSnapshotInterval = 256;

/// Whether the command that takes a log from one length to the other should store a snapshot.
constexpr bool is_snapshot_due(room::Seq before, room::Seq after) {
  return static_cast<std::int64_t>(before) / kSnapshotInterval !=
         static_cast<std::int64_t>(after) / kSnapshotInterval;
}

std::string encode_snapshot(const room::Room& room);
/// Nothing if it is in another format. Throws `Damage` unless it is a room that can be played in.
std::optional<room::Room> decode_snapshot(std::string_view bytes);

/// Replaces the room's snapshot. Fold the room's log first.
void put_snapshot(Database& db, room::RoomCode code, room::Seq seq, std::string_view bytes);
/// Throws `Damage`.
std::optional<room::Room> read_snapshot(Database& db, room::RoomCode code);

}  // namespace gomoku::store

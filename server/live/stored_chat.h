// The last lines of each room's chat. They go with their room, and with their speaker.
#pragma once

#include <vector>

#include "cluster/replica.h"
#include "protocol/incoming.h"
#include "store/database.h"

namespace gomoku::live {

/// Of asides, and as many of the rest, so that what players cannot see does not push out what they can.
inline constexpr int kKeptChatLines = 30;

struct Remark {
  room::PlayerId speaker{};
  std::optional<room::Seat> seat;
  protocol::Chat chat;
  bool is_aside = false;
};

/// Does nothing if the room or the speaker is gone.
void store_remark(store::Database& db, room::RoomCode code, const Remark& remark);

/// Oldest first, under the speakers' present names, and without banned players' lines.
std::vector<cluster::ChatLine> recent_chat(store::Database& db, room::RoomCode code);

}  // namespace gomoku::live

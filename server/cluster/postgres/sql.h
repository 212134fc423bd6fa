// What nodes learn of each other through PostgreSQL: which are alive, who is in a room on each, and what
// the others have added to a room's log.
#pragma once

#include <map>

#include "cluster/cluster.h"

namespace gomoku::cluster {

struct Heartbeat {
  std::int64_t count = 0;
  NodeAddress address;
};

using Heartbeats = std::map<NodeId, Heartbeat>;

/// Adds one to the node's count of heartbeats, and gives every node's. The counts, and no clock, tell which
/// nodes are alive.
Heartbeats add_heartbeat(store::Database& db, const NodeAddress& own);

/// Removes a node, with its rows in each of `tables`.
void forget_node(store::Database& db, NodeId node, const std::vector<std::string>& tables);

/// Those in which somebody is present on one of `nodes`, in order.
std::vector<room::RoomCode> attended_rooms(store::Database& db, const std::vector<NodeId>& nodes);

/// On `nodes`, together.
std::map<room::RoomCode, int> count_spectators(store::Database& db, const std::vector<room::RoomCode>& rooms,
                                               const std::vector<NodeId>& nodes);

using PresenceRows = std::vector<std::pair<room::RoomCode, Presence>>;

void put_presence(store::Database& db, NodeId node, const PresenceRows& rooms);

/// Completes each, given its `code` and `known`.
std::vector<Update> read_updates(store::Database& db, NodeId asker, std::vector<Update> rooms);

}  // namespace gomoku::cluster

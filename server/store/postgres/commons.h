// What nodes learn of each other through PostgreSQL: which are alive, who is in a room on each, and what
// the others have added to a room's log.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "room/event.h"
#include "store/database.h"
#include "store/node.h"

namespace gomoku::store {

/// Adds one to the node's count of heartbeats, and gives every node's. The counts, and no clock, tell which
/// nodes are alive.
std::map<NodeId, std::int64_t> beat(Database& db, NodeId node);

/// Removes a node with its presence and seeks.
void forget_node(Database& db, NodeId node);

/// Rooms with a running clock in which nobody is present on any of these nodes.
std::vector<room::RoomCode> unattended_clocks(Database& db, std::span<const NodeId> alive);

struct Review {
  /// Of two nodes' reviews, the later turn holds.
  std::int64_t turn = 0;
  room::PlayerId leader{};
  /// As clients get it. Empty if the review is over.
  std::string message;

  friend auto operator<=>(const Review&, const Review&) = default;
};

/// One node's part of a room's audience. It counts only while that node is alive.
struct Presence {
  NodeId node{};
  int spectators = 0;
  /// The players, and the first few spectators who have a name.
  std::vector<room::Person> people;
  Review review;

  friend bool operator==(const Presence&, const Presence&) = default;
};

/// One node's, in at least one room.
void put_presence(Database& db, std::span<const std::pair<room::RoomCode, Presence>> rooms);

/// Fills in `rooms[code][node]` with the number of spectators.
void count_spectators(Database& db, std::map<room::RoomCode, std::map<NodeId, int>>& rooms);

struct News {
  room::RoomCode code{};
  /// How much of the log the asker has.
  room::Seq known{};
  /// The rest, command by command.
  std::vector<room::Events> commands;
  /// Those whom the commands seat.
  std::vector<room::Person> seated;
  std::vector<Presence> presence;
};

/// Completes each, given its `code` and `known`. The presence is at least as new as the commands.
void read_news(Database& db, NodeId asker, std::span<News> rooms);

}  // namespace gomoku::store

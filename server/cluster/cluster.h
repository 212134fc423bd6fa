// All that the server needs to know about other nodes. There are none on SQLite; on PostgreSQL any node may
// hold a copy of any room.
#pragma once

#include <map>

#include "cluster/replica.h"
#include "store/store.h"

namespace gomoku::cluster {

using SpectatorCounts = std::map<room::RoomCode, int>;

/// Where other nodes can reach one.
struct NodeAddress {
  NodeId node{};
  /// For this node's own, empty stands for the one that PostgreSQL sees it at.
  std::string host;
  std::string port;
};

class Cluster {
 public:
  virtual ~Cluster() = default;

  // Nodes.

  virtual NodeId node() const = 0;
  virtual bool is_alive(NodeId node) const = 0;
  /// The others that were alive when this node last reached the store.
  virtual std::vector<NodeAddress> other_nodes() const = 0;
  /// Whether no other node can exist, so that a copy of a room is always current.
  virtual bool is_alone() const = 0;
  /// How long before this node notices an outage of the store another node may have met it.
  virtual loop::Millis outage_head_start() const = 0;
  /// For a clean shutdown.
  virtual void leave() = 0;

  // What a node leaves behind when it goes.

  /// Deletes the table's rows once the node in their column `node` has gone. `on_loss` runs if that happens
  /// to this node's rows, because it was silent for too long.
  virtual void own_rows(std::string table, loop::Task on_loss) = 0;
  /// `adopt` runs whenever there may be rooms with a running clock that no node has in memory.
  virtual void on_orphaned_rooms(loop::Task adopt) = 0;
  /// Those in which somebody is present on another node, in order.
  virtual Async<std::vector<room::RoomCode>> rooms_attended_elsewhere() = 0;

  // Rooms.

  /// Call it once, before the loop runs.
  virtual void attach(const Replicas& replicas) = 0;
  /// Leads to one call of the replica's `take`.
  virtual void fetch(std::shared_ptr<Replica> replica) = 0;
  virtual void announce_stored(room::RoomCode code, room::Seq seq) = 0;
  /// Stores the replica's presence as it will be a moment from now, and goes on trying if that fails.
  virtual void publish_presence(Replica& replica) = 0;
  virtual void pass_on_chat(room::RoomCode code, const ChatLine& line) = 0;
  virtual Async<SpectatorCounts> spectators_elsewhere(std::vector<room::RoomCode> codes) = 0;

  // The hub's topics. A line may be lost.

  virtual void pass_on_topic(std::string_view line) = 0;
  virtual void on_topic(std::function<void(std::string_view line)> hear) = 0;
};

/// The kind that suits the store.
std::unique_ptr<Cluster> join_cluster(loop::Loop& loop, store::Store& store, const NodeAddress& address);

}  // namespace gomoku::cluster

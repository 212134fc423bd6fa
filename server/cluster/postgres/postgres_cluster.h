// Keeps this node's rooms in step with other nodes' copies of them. What must be right is read from the
// database; the channel only says when to read, and carries chat and the hub's messages.
#pragma once

#include "cluster/cluster.h"
#include "cluster/postgres/nodes.h"

namespace gomoku::cluster {

class PostgresCluster final : public Cluster {
 public:
  /// The store must have a channel.
  PostgresCluster(loop::Loop& loop, store::Store& store, const NodeAddress& address);

  NodeId node() const override { return store_.node(); }
  bool is_alive(NodeId other) const override { return nodes_.is_alive(other); }
  std::vector<NodeAddress> other_nodes() const override { return nodes_.addresses_of_others(); }
  bool is_alone() const override { return false; }
  loop::Millis outage_head_start() const override { return Nodes::kBeatPeriod; }
  void leave() override { nodes_.leave(); }

  void own_rows(std::string table, loop::Task on_loss) override;
  void on_orphaned_rooms(loop::Task adopt) override { adopt_ = std::move(adopt); }
  Async<std::vector<room::RoomCode>> rooms_attended_elsewhere() override;

  void attach(const Replicas& replicas) override { replicas_ = &replicas; }
  /// All replicas that ask meanwhile share one query.
  void fetch(std::shared_ptr<Replica> replica) override;
  void announce_stored(room::RoomCode code, room::Seq seq) override;
  void publish_presence(Replica& replica) override;
  void pass_on_chat(room::RoomCode code, const ChatLine& line) override;
  Async<SpectatorCounts> spectators_elsewhere(std::vector<room::RoomCode> codes) override;

  void pass_on_topic(std::string_view line) override;
  void on_topic(std::function<void(std::string_view)> hear) override { hear_topic_ = std::move(hear); }

 private:
  void read_asked();
  void write_presence();
  void send(const std::string& line);
  void hear(std::string_view line);
  void poll();
  void start_afresh();
  void follow(Nodes::Change change);
  void follow_silence(NodeId silent, int missed);

  loop::Loop& loop_;
  store::Store& store_;
  const Replicas* replicas_ = nullptr;
  std::vector<loop::Task> on_loss_;
  loop::Task adopt_;
  std::function<void(std::string_view)> hear_topic_;

  Nodes nodes_;
  std::vector<std::shared_ptr<Replica>> asking_;
  bool reading_ = false;
  std::map<room::RoomCode, std::shared_ptr<Replica>> unpublished_;
  bool writing_ = false;
  loop::Timer write_again_;
  std::string unsent_;
  std::int64_t polls_ = 0;
  loop::Ticker poller_;
  loop::Timer adopter_;
};

}  // namespace gomoku::cluster

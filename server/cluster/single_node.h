// A server that has its database to itself. It has nobody to tell, and the only node that can have left
// anything behind is its own last run.
#pragma once

#include "cluster/cluster.h"

namespace gomoku::cluster {

class SingleNode final : public Cluster {
 public:
  explicit SingleNode(store::Store& store) : store_(store) {}

  NodeId node() const override { return store_.node(); }
  bool is_alive(NodeId other) const override { return other == node(); }
  std::vector<NodeAddress> other_nodes() const override { return {}; }
  bool is_alone() const override { return true; }
  loop::Millis outage_head_start() const override { return {}; }
  void leave() override {}

  void own_rows(std::string table, loop::Task /*on_loss*/) override {
    store_.write([table = std::move(table)](store::Database& db) { db.run("DELETE FROM " + table); }).start();
  }
  void on_orphaned_rooms(loop::Task adopt) override { adopt(); }
  Async<std::vector<room::RoomCode>> rooms_attended_elsewhere() override {
    co_return std::vector<room::RoomCode>();
  }

  void attach(const Replicas& /*replicas*/) override {}
  void fetch(std::shared_ptr<Replica> replica) override { replica->take(Update{}); }
  void announce_stored(room::RoomCode /*code*/, room::Seq /*seq*/) override {}
  void publish_presence(Replica& /*replica*/) override {}
  void pass_on_chat(room::RoomCode /*code*/, const ChatLine& /*line*/) override {}
  Async<SpectatorCounts> spectators_elsewhere(std::vector<room::RoomCode> /*codes*/) override {
    co_return SpectatorCounts();
  }

  void pass_on_topic(std::string_view /*line*/) override {}
  void on_topic(std::function<void(std::string_view)> /*hear*/) override {}

 private:
  store::Store& store_;
};

}  // namespace gomoku::cluster

// Which of the nodes that share the database are alive. Each counts its heartbeats in a row of its own, and
// judges the others by its own beats: so no clocks are compared, and an outage kills nobody.
#pragma once

#include "cluster/postgres/sql.h"
#include "store/store.h"

namespace gomoku::cluster {

class Nodes {
 public:
  static constexpr loop::Millis kBeatPeriod{1000};

  enum class Change : std::uint8_t {
    /// Another node has come or gone.
    others,
    /// This node's row is new: it has just started, or was silent for so long that its rows were removed.
    arrived,
    left
  };

  struct Listener {
    std::function<void(Change)> changed;
    /// Another node has missed one more beat, and is not yet taken for dead; or, with zero, beats again.
    std::function<void(NodeId, int missed)> missed;
  };

  Nodes(loop::Loop& loop, store::Store& store, NodeAddress address, Listener listener);

  bool is_alive(NodeId node) const;
  std::vector<NodeId> others_alive() const;
  std::vector<NodeAddress> addresses_of_others() const;
  /// Beats and reads the others' beats now, ahead of time.
  void refresh() { beat(/*counts=*/false); }
  /// The table's rows go when the node in their column `node` does.
  void own_rows(std::string table) { tables_.push_back(std::move(table)); }
  /// For a clean shutdown.
  void leave();

 private:
  struct Pulse {
    std::int64_t beats = 0;
    int missed = 0;
    NodeAddress address;
  };

  void beat(bool counts);
  void judge(const Heartbeats& beats, bool counts);

  store::Store& store_;
  NodeAddress address_;
  Listener listener_;
  std::vector<std::string> tables_{"presence"};
  std::map<NodeId, Pulse> pulses_;
  int beats_pending_ = 0;
  /// Empty once this node has left.
  std::optional<loop::Ticker> ticker_;
};

}  // namespace gomoku::cluster

// Which of the nodes that share the database are alive. Each counts its heartbeats in a row of its own, and
// judges the others by its own beats: so no clocks are compared, and an outage kills nobody.
#pragma once

#include <map>
#include <vector>

#include "store/store.h"

namespace gomoku::service {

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

  /// On SQLite it does nothing, and only this node is alive.
  Nodes(loop::Loop& loop, store::Store& store, std::function<void(Change)> changed);

  bool is_alive(store::NodeId node) const;
  std::vector<store::NodeId> alive() const;
  /// Beats and looks at the others now, ahead of time.
  void look() { beat(/*counts=*/false); }
  /// For a clean shutdown.
  void leave();

 private:
  struct Pulse {
    std::int64_t beats = 0;
    int missed = 0;
  };

  void beat(bool counts);
  void judge(const std::map<store::NodeId, std::int64_t>& beats, bool counts);

  store::Store& store_;
  std::function<void(Change)> changed_;
  std::map<store::NodeId, Pulse> pulses_;
  int beats_pending_ = 0;
  std::optional<loop::Ticker> ticker_;
};

}  // namespace gomoku::service

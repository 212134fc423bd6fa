// A node that has lost PostgreSQL asks the others whether they have too. If it is alone in that, it steps
// aside, so that its players go on elsewhere. If all have lost it there is nowhere better, and sockets stay
// open.
#pragma once

#include "api/router.h"
#include "cluster/cluster.h"

namespace gomoku::handover {

/// What the network does for it.
struct Network {
  /// GETs `target` from a node. Gives the reply's status, or zero if none came in time. Refuses if the node
  /// could not be reached.
  std::function<Async<int>(const cluster::NodeAddress& node, const std::string& target, loop::Millis timeout)>
      ask;
  /// Closes every socket, and tells its client to connect again.
  loop::Task send_sockets_elsewhere;
};

class Handover {
 public:
  /// With an empty `network`, it only answers other nodes.
  Handover(api::Router& router, store::Store& store, const cluster::Cluster& cluster, Network network);

 private:
  Async<api::Response> answer_ping(const api::Call& call);
  void check();
  Async<bool> is_alone_in_outage();
  void step_aside();

  api::Router& router_;
  store::Store& store_;
  const cluster::Cluster& cluster_;
  const Network network_;
  bool is_asking_ = false;
  /// How many times running it has seemed to be alone.
  int findings_ = 0;
  bool is_aside_ = false;
  std::optional<loop::Ticker> ticker_;
};

}  // namespace gomoku::handover

#include "cluster/cluster.h"

#include "cluster/postgres/postgres_cluster.h"
#include "cluster/single_node.h"

namespace gomoku::cluster {

std::unique_ptr<Cluster> join_cluster(loop::Loop& loop, store::Store& store, const NodeAddress& address) {
  if (store.channel() != nullptr) return std::make_unique<PostgresCluster>(loop, store, address);
  return std::make_unique<SingleNode>(store);
}

}  // namespace gomoku::cluster

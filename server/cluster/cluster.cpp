#include "cluster/cluster.h"

#include "cluster/postgres/postgres_cluster.h"
#include "cluster/single_node.h"

namespace gomoku::cluster {

std::unique_ptr<Cluster> join_cluster(loop::Loop& loop, store::Store& store) {
  if (store.channel() != nullptr) return std::make_unique<PostgresCluster>(loop, store);
  return std::make_unique<SingleNode>(store);
}

}  // namespace gomoku::cluster

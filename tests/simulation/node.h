// One real service on a real database, with no threads, and with time and faults that the run decides.
#pragma once

#include "service/service.h"
#include "support/dice.h"
#include "support/fake_loop.h"

namespace gomoku::simulation {

struct Node;

/// What the nodes of one run share.
struct Surroundings {
  support::Dice dice;
  store::Location location;
  /// The PostgreSQL schema that holds this run's tables.
  std::string schema;
  std::vector<std::unique_ptr<Node>> nodes;
  /// Statements fail, commits go unheard and hints are lost, now and then.
  bool has_faults = false;
  bool loses_every_hint = false;
  /// Every statement fails.
  bool store_is_out = false;
  int faults = 0;

  /// A connection that has no faults.
  std::unique_ptr<store::Database> connect() const;
};

/// Destroying it is a crash: what it has posted never runs.
struct Node {
  explicit Node(Surroundings& world);

  /// A frozen node catches up with time when it wakes.
  void pass(loop::Millis time);

  metrics::Metrics metrics;
  testing::FakeLoop loop;
  store::Channel::Listener listener;
  store::Store store;
  service::Service service;
  bool is_frozen = false;
  loop::Millis slept{};
};

}  // namespace gomoku::simulation

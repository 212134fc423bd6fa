#include "node.h"

#include "base/secrets.h"
#include "bots/fallback.h"
#include "store/postgres/connection.h"
#include "store/sqlite/connection.h"

namespace gomoku::simulation {
namespace {

class FaultyDatabase final : public store::Database {
 public:
  explicit FaultyDatabase(Surroundings& world) : world_(world), real_(world.connect()) {}

  std::unique_ptr<store::Cursor> execute(std::string_view sql,
                                         std::span<const store::Value> values) override {
    if (world_.store_is_out || strikes(500)) throw store::Failure("the store is out");
    if (is_postgres() && strikes(300)) throw store::Interruption("a deadlock");
    auto cursor = real_->execute(sql, values);
    if (is_postgres() && sql == "COMMIT" && strikes(50)) {
      world_.store_is_out = world_.dice.percent(10);
      throw store::Interruption("the commit was made, but not heard");
    }
    return cursor;
  }

  bool is_postgres() const override { return real_->is_postgres(); }
  void run_script(const std::string& sql) override { real_->run_script(sql); }
  std::int64_t total_changes() const override { return real_->total_changes(); }
  void roll_back() noexcept override { real_->roll_back(); }

 private:
  bool strikes(int one_in) {
    const bool struck = world_.has_faults && world_.dice.between(1, one_in) == 1;
    world_.faults += struck ? 1 : 0;
    return struck;
  }

  Surroundings& world_;
  std::unique_ptr<store::Database> real_;
};

/// Loses some lines, repeats others, and never says so.
class LossyChannel final : public store::Channel {
 public:
  LossyChannel(Surroundings& world, Node& owner) : world_(world), owner_(owner) {}

  void listen(Listener listener) override { owner_.listener = std::move(listener); }

  void send(std::string_view lines) override {
    if (world_.loses_every_hint) return;
    for (const auto& node : world_.nodes) {
      if (!node || node.get() == &owner_) continue;
      for (int copies = world_.has_faults && world_.dice.percent(20) ? world_.dice.between(0, 1) * 2 : 1;
           copies > 0; --copies)
        node->loop.post([&listener = node->listener, text = std::string(lines)] { listener.hear(text); });
    }
  }

 private:
  Surroundings& world_;
  Node& owner_;
};

store::Connections connections_for(Surroundings& world, Node& node) {
  return {nullptr, std::make_unique<FaultyDatabase>(world), std::make_unique<FaultyDatabase>(world),
          world.schema.empty() ? nullptr : std::make_unique<LossyChannel>(world, node)};
}

game::Action first_legal_action(engine::Engine&, const game::Game& game, engine::Bot, const engine::Limits&) {
  return bots::any_legal_action(game);
}

}  // namespace

std::unique_ptr<store::Database> Surroundings::connect() const {
  // No run cuts the power, so nothing need wait for the disk.
  if (schema.empty()) {
    auto db = store::connect_sqlite(store::database_file(location.data));
    db->run_script("PRAGMA synchronous = OFF");
    return db;
  }
  auto db = std::make_unique<store::PostgresConnection>(location.database,
                                                        store::PostgresConnection::Pace::patient);
  db->run_script(
      "SET synchronous_commit = off; SET plan_cache_mode = force_generic_plan; SET search_path = " + schema);
  return db;
}

Node::Node(Surroundings& world)
    : store(loop, metrics, connections_for(world, *this),
            {.node = room::id_from<store::NodeId>(random_bits()), .has_threads = false, .fold_after = 150}),
      service(loop, metrics, store,
              {.limits = {.lifted = true},
               .search = {.threads = bots::SearchPool::kNoThreads, .memory_mb = 1},
               .match = {.wait_ms = 4000}},
              {.site = {"http://gomoku.test", {}}, .choose_action = first_legal_action}) {}

void Node::pass(loop::Millis time) {
  if (is_frozen) {
    slept += time;
    return;
  }
  // One long step is a gap in the node's own time, which costs nobody anything. Short ones run the clocks.
  loop.advance(std::exchange(slept, {}));
  for (constexpr loop::Millis kStep{900}; time > loop::Millis{}; time -= kStep)
    loop.advance(std::min(time, kStep));
}

}  // namespace gomoku::simulation

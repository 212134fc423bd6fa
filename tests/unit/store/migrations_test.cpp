#include "store/migrations.h"

#include <thread>

#include "support/both_stores.h"

namespace gomoku::store {
namespace {

constexpr std::array kSteps{Migration{"CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (7000000000)"},
                            Migration{"ALTER TABLE t ADD COLUMN b INTEGER DEFAULT 8"}, Migration{"NOT SQL"}};

using Migrations = BothStores;
ON_BOTH_STORES(Migrations);

TEST_P(Migrations, TakeOnlyTheMissingStepsAndKeepTheRows) {
  const auto db = place.connect();
  for (const std::size_t count : {1, 2, 2}) migrate(*db, {}, std::span(kSteps).first(count));
  EXPECT_EQ(db->value<std::int64_t>("SELECT a + b FROM t"), 7'000'000'008);
  EXPECT_THROW(migrate(*db, {}, std::span(kSteps).first(1)), Failure);
}

TEST_P(Migrations, AFailedStepUndoesThoseBeforeIt) {
  const auto db = place.connect();
  migrate(*db, {}, std::span(kSteps).first(1));
  EXPECT_THROW(migrate(*db, {}, kSteps), Failure);
  EXPECT_EQ(schema_version(*db), 1U);
  EXPECT_THROW(db->run("SELECT b FROM t"), Failure);
}

TEST_P(Migrations, OfAPartThatHasGoneFurtherStopOnlyTheCommands) {
  const auto db = place.connect();
  const std::array older{SchemaPart{"toys", std::span(kSteps).first(1)}};
  const std::array newer{SchemaPart{"toys", std::span(kSteps).first(2)}};
  migrate(*db, older);
  EXPECT_THROW(require_current(*db, newer), Failure);
  migrate(*db, newer);
  require_current(*db, newer);
  migrate(*db, older);
  EXPECT_EQ(db->value<std::int64_t>("SELECT a + b FROM t"), 7'000'000'008);
  EXPECT_THROW(require_current(*db, older), Failure);
  EXPECT_THROW(require_current(*db, {}), Failure);
}

TEST_P(Migrations, LeaveAnotherProgramsDatabaseAlone) {
  const auto db = place.connect();
  db->run("CREATE TABLE recipes (name TEXT)");
  EXPECT_THROW(migrate(*db, {}), Failure);
}

TEST_P(Migrations, RunOnceThoughManyStartTogether) {
  migrate(*place.connect(), {}, {});
  {
    std::array<std::jthread, 4> starters;
    for (std::jthread& starter : starters)
      starter = std::jthread([&] { migrate(*place.connect(), {}, std::span(kSteps).first(2)); });
  }
  EXPECT_EQ(place.connect()->value<int>("SELECT count(*) FROM t"), 1);
}

}  // namespace
}  // namespace gomoku::store

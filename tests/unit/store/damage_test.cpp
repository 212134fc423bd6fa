// A room is read back as it was written, or is refused. It is never read as some other room.
#include <map>
#include <set>

#include "room/decide.h"
#include "store/append.h"
#include "store/check.h"
#include "store/event_codec.h"
#include "store/snapshot.h"
#include "store/stored_room.h"
#include "support/both_stores.h"

namespace gomoku::store {
namespace {

using namespace std::chrono_literals;
using namespace room;

constexpr RoomCode kCode{7};

class Logs {
 public:
  explicit Logs(bool is_postgres) : place(is_postgres) {
    if (!is_postgres) db->run_script("PRAGMA synchronous = OFF");
    add_room_row(*db, kCode);
    db->run("UPDATE rooms SET status = 'playing'");
    log->recover();
    add(open_room({.settings = {.clock = Clock{60s}}, .players = {{PlayerId{1}, PlayerId{3}}}}, {}));
    add({Started{1}});
    for (int move = 0; move < 3; ++move) add({Charged{20ms}, Played{game::Move{{move, 7}}, 20ms}});
  }

  void add(const Events& events) {
    const Seq before = written.seq;
    for (const Event& event : events) room::apply(written, event);
    Append one{{kCode, before, written.seq, encode_events(events)}, std::make_unique<Effects>()};
    if (is_snapshot_due(before, written.seq)) one.effects->snapshot = encode_snapshot(written);
    db->transact([&] { store_appends(*db, *log, {&one, 1}); });
  }

  void pass_a_snapshot() {
    add(Events(kSnapshotInterval, Charged{1ms}));
    add({Played{game::Move{{9, 9}}, 256ms}});
  }

  /// As a server that has just started would.
  std::string outcome() {
    log->recover();
    try {
      return read_room(*db, kCode, log->tail(kCode)) == written ? "whole" : "another room";
    } catch (const Damage&) {
      return "refused";
    }
  }

  std::string findings() {
    std::string lines;
    check_store(*db, {}, [&](const std::string& line) { lines += line + '\n'; });
    return lines;
  }

  /// Flips each bit of each value in the column in turn, and gives every outcome that there was.
  std::set<std::string> flip_every_bit(const std::string& table, const std::string& column,
                                       const std::string& key) {
    std::map<std::int64_t, std::string> values;
    const std::string select = "SELECT " + key + ", " + column + " FROM " + table;
    for (Rows rows = db->query(select); rows.next();) rows.into(values[rows.take<std::int64_t>()]);
    std::set<std::string> outcomes;
    const std::string update = "UPDATE " + table + " SET " + column + " = ?2 WHERE " + key + " = ?1";
    db->transact([&] {
      for (const auto& [row, bytes] : values) {
        for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
          std::string hurt = bytes;
          hurt[bit / 8] = static_cast<char>(hurt[bit / 8] ^ (1 << bit % 8));
          db->run(update, row, Blob{hurt});
          outcomes.insert(outcome());
        }
        db->run(update, row, Blob{bytes});
      }
    });
    return outcomes;
  }

  EmptyStore place;
  std::unique_ptr<Database> db = connect_tool(place.location, {}, IfMissing::create);
  std::unique_ptr<RoomLog> log = open_room_log(*db);
  Room written;
  const std::string place_column{db->pick("last_seq", "after_seq")};
};

using Outcomes = std::set<std::string>;

class DamagedLog : public Logs, public ::testing::TestWithParam<bool> {
 protected:
  DamagedLog() : Logs(GetParam()) {}
};
ON_BOTH_STORES(DamagedLog);

TEST_P(DamagedLog, AnyFlippedBitIsRefused) {
  log->fold(kCode);
  db->run_script(std::string(db->pick("DELETE FROM journal", "SELECT")));
  EXPECT_EQ(flip_every_bit("room_log", "events", place_column), Outcomes{"refused"});
  EXPECT_EQ(outcome(), "whole");
  EXPECT_EQ(findings(), "");
}

TEST_P(DamagedLog, WithNoChecksumAFlippedBitIsRefusedOrStillMakesARoom) {
  log->fold(kCode);
  db->run_script(std::string(db->pick("DELETE FROM journal", "SELECT")));
  db->run("UPDATE room_log SET checksum = NULL");
  EXPECT_EQ(outcome(), "whole");
  EXPECT_TRUE(flip_every_bit("room_log", "events", place_column).contains("refused"));
}

TEST_P(DamagedLog, AMissingRowIsRefused) {
  log->fold(kCode);
  add({Offered{Proposal::draw, Seat::first}});
  log->fold(kCode);
  add({Declined{}});
  db->run_script(std::string(
      db->pick("DELETE FROM room_log WHERE last_seq = 11", "DELETE FROM room_log WHERE after_seq = 11")));
  EXPECT_EQ(outcome(), "refused");
  EXPECT_TRUE(findings().starts_with("room 7: "));
}

TEST_P(DamagedLog, ADamagedSnapshotIsPassedOver) {
  pass_a_snapshot();
  EXPECT_EQ(flip_every_bit("room_snapshots", "state", "room"), Outcomes{"whole"});
  db->run("UPDATE room_snapshots SET checksum = 0");
  EXPECT_TRUE(findings().starts_with("snapshot of room 7: "));
}

TEST_P(DamagedLog, WhatCameBeforeASnapshotIsNotRead) {
  pass_a_snapshot();
  db->run("UPDATE room_log SET checksum = 0 WHERE " + place_column + " = (SELECT min(" + place_column +
          ") FROM room_log)");
  EXPECT_EQ(outcome(), "whole");
  EXPECT_TRUE(findings().ends_with("it still opens from its snapshot\n"));
}

class DamagedJournal : public Logs, public ::testing::Test {
 protected:
  DamagedJournal() : Logs(/*is_postgres=*/false) {}
};

TEST_F(DamagedJournal, NoFlippedBitLosesAnything) {
  EXPECT_EQ(flip_every_bit("journal", "entries", "n"), Outcomes{"whole"});
}

TEST_F(DamagedJournal, NoMissingRowLosesAnythingAndTheNextCommitMendsIt) {
  db->run("DELETE FROM journal WHERE n = (SELECT max(n) FROM journal) OR n = 4");
  EXPECT_EQ(outcome(), "whole");
  EXPECT_TRUE(findings().ends_with("nothing is lost\n"));
  add({Renamed{}});
  EXPECT_EQ(findings(), "");
  EXPECT_EQ(outcome(), "whole");
}

TEST_F(DamagedJournal, ACommitThatIsLostTwiceIsReportedAndItsRoomStaysRefusedThroughAFold) {
  db->run("DELETE FROM journal WHERE n / 2 = 4");
  EXPECT_TRUE(findings().starts_with("journal: 1 of its commits cannot be read"));
  EXPECT_EQ(outcome(), "refused");
  log->fold(kCode);
  db->run("DELETE FROM journal");
  EXPECT_EQ(outcome(), "refused");
}

TEST_F(DamagedJournal, ALastCommitWithNoSoundCopyStillNamesItsRoom) {
  db->run("UPDATE journal SET checksum = 0 WHERE n >= (SELECT max(n) - 1 FROM journal)");
  EXPECT_EQ(outcome(), "refused");
}

TEST_F(DamagedJournal, TheLossOfALogsLastFoldedRowIsRefused) {
  log->fold(kCode);
  add({Renamed{}});
  log->fold(kCode);
  db->run_script("DELETE FROM journal; DELETE FROM room_log WHERE last_seq = 12");
  EXPECT_EQ(outcome(), "refused");
}

}  // namespace
}  // namespace gomoku::store

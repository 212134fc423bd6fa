// What each kind of log must do that the other need not.
#include "store/room_log.h"

#include "store/append.h"
#include "store/columns.h"
#include "support/both_stores.h"

namespace gomoku::store {
namespace {

using room::RoomCode;
using room::Seq;

/// The bytes, whatever they are.
std::string bytes_of(Database& db, RoomLog& log, RoomCode code) {
  std::string bytes;
  for (const std::string& row : take_column<std::string>(
           db.query(db.pick("SELECT events FROM room_log WHERE room = ?1 ORDER BY last_seq",
                            "SELECT events FROM room_log WHERE room = ?1 ORDER BY after_seq"),
                    code))) {
    bytes += row;
  }
  return bytes + log.tail(code).events;
}

TEST(Journal, GivesEachRoomItsEventsThroughFoldsRollbacksAndRestarts) {
  constexpr int kRooms = 150;  // More than one step of a fold.
  const auto db = connect_sqlite(":memory:");
  migrate(*db, {});
  for (int code = 1; code <= kRooms; ++code) add_room_row(*db, RoomCode{code});
  std::vector<std::string> expected(kRooms + 1);
  const auto journal = open_room_log(*db, 200);
  for (int i = 0; i < 1500; ++i) {
    const int code = 1 + i * 7 % kRooms;
    const Seq after = Seq{} + expected[code].size();
    Entry entry{RoomCode{code}, after, after + 1, std::string(1, static_cast<char>('a' + i % 26))};
    const auto append = [&] { journal->append(std::array{&entry}); };
    if (i % 301 == 200) {
      EXPECT_THROW(db->transact([&] { append(), throw Failure("the disk is full"); }), Failure);
      journal->recover();
    }
    db->transact(append);
    expected[code] += entry.events;
    if (i % 199 == 1) {
      EXPECT_TRUE(journal->recover().empty());
    }
    if (i % 41 == 0) journal->fold(entry.code);
    if (i % 97 == 0 && i < 500) {
      db->run("DELETE FROM rooms WHERE code = ?1", entry.code);
      journal->erase(entry.code);
      add_room_row(*db, entry.code);
      expected[code].clear();
      journal->recover();
    }
  }
  EXPECT_LT(db->value<int>("SELECT count(*) FROM journal"), 2 * 500);
  for (int code = 1; code <= kRooms; ++code)
    EXPECT_EQ(bytes_of(*db, *journal, RoomCode{code}), expected[code]);
}

// The fixtures are too small to have been folded.
TEST(Journal, ReadsWhatTheFirstReleaseLeftInMidFold) {
  const auto db = connect_sqlite(":memory:");
  migrate(*db, {}, migrations().first(1));
  db->run_script(
      "INSERT INTO rooms (code, listed, rule, size, opening, rated, increment_ms, per_move, touched_at) "
      "VALUES (7, 1, 'freestyle', 15, 'free', 0, 0, 0, 0); "
      "INSERT INTO room_log VALUES (7, 1, x'12'), (7, 2, x'22'); "
      "INSERT INTO journal (entries) VALUES (x'0e040222'), (x'0e06042002')");
  migrate(*db, {});
  const auto journal = open_room_log(*db);
  journal->recover();
  EXPECT_EQ(bytes_of(*db, *journal, RoomCode{7}), std::string({0x12, 0x22, 0x20, 0x02}));
}

class SharedLog : public ::testing::Test {
 protected:
  SharedLog() { add_room_row(*db, RoomCode{1}); }

  Appended append(RoomCode code, const std::string& events, std::int64_t id) {
    Append one{{code, Seq{1}, Seq{2}, events, id}};
    db->transact([&] { store_appends(*db, *log, {&one, 1}); });
    return one.outcome;
  }

  EmptyStore place{/*is_postgres=*/true};
  std::unique_ptr<Database> db = connect_tool(place.location, {}, IfMissing::create);
  std::unique_ptr<RoomLog> log = open_room_log(*db);
};

TEST_F(SharedLog, TakesOneOfTwoEntriesForAPlaceAndKnowsItAgain) {
  EXPECT_EQ(append(RoomCode{1}, "first", 10), Appended::stored);
  EXPECT_EQ(append(RoomCode{1}, "rival", 20), Appended::conflict);
  EXPECT_EQ(append(RoomCode{1}, "first", 10), Appended::stored);
  EXPECT_EQ(bytes_of(*db, *log, RoomCode{1}), "first");
}

TEST_F(SharedLog, TakesNothingForARoomThatIsGone) {
  EXPECT_EQ(append(RoomCode{2}, "late", 10), Appended::conflict);
  EXPECT_EQ(bytes_of(*db, *log, RoomCode{2}), "");
}

TEST_F(SharedLog, ErasesALongLogAPartAtATimeAndItsFirstRowLast) {
  db->run(
      "INSERT INTO room_log (room, after_seq, id, events, format) SELECT 2, n, 0, 'x', 2 FROM "
      "generate_series(0, 4500) n");
  EXPECT_FALSE(log->erase(RoomCode{2}));
  EXPECT_FALSE(log->erase(RoomCode{2}));
  EXPECT_EQ(db->value<int>("SELECT min(after_seq) FROM room_log"), 0);
  EXPECT_TRUE(log->erase(RoomCode{2}));
  EXPECT_EQ(bytes_of(*db, *log, RoomCode{2}), "");
}

}  // namespace
}  // namespace gomoku::store

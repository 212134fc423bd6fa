#include <gtest/gtest.h>

#include "store/event_codec.h"
#include "store/rooms.h"
#include "store/sqlite/journal.h"
#include "store/sqlite/migrations.h"

namespace gomoku::store {
namespace {

using namespace std::chrono_literals;
using room::RoomCode;
using room::Seat;
using room::Seq;

std::string hex(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes)
    text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  return text;
}

// Databases hold these bytes. If this test fails, the code is wrong: give the new shape a new tag.
TEST(StoredEvents, KeepTheirBytes) {
  using namespace room;
  const Settings settings{.terms = {rules::Rule::renju, 9, game::Opening::free, true,
                                    game::Setup{{{1, 2}}, {}, rules::Color::white}},
                          .clock = Clock{5ms, 1ms},
                          .grace = 2ms,
                          .bot = WaitingBot{{4, BotStyle::defensive}, 3ms},
                          .handicap = Handicap{Seat::second, 0, true, false, true}};
  const std::vector<std::pair<Event, std::string>> samples{
      {Opened{settings, PlayerId{5}},
       "00"
       "04120002"
       "02020204"
       "0002"
       "04"
       "020a0200"
       "00"
       "04"
       "02080406"
       "0000"
       "020200020002"
       "000200"
       "0a"},
      {Prepared{GameId{64}, Seat::second}, "02800102"},
      {Started{7}, "040e"},
      {Seated{Seat::first, PlayerId::nobody, Bot{3, BotStyle::balanced}}, "060000020602"},
      {Vacated{Seat::second}, "0802"},
      {Charged{300ms}, "0ad804"},
      {Acted{game::Move{rules::kPass}}, "0c000101"},
      {Acted{game::Choose{game::Choice::offer_ten}}, "0c0206"},
      {Acted{game::Declare{8}}, "0c0410"},
      {Acted{game::Propose{{{7, 8}}}}, "0c06020e10"},
      {Ended{{rules::Color::white, game::Reason::timeout, {}}, 1}, "0e0202060002"},
      {Offered{Proposal::rematch, Seat::second}, "100402"},
      {Declined{}, "12"},
      {TookBack{2}, "1404"},
      {HintUsed{Seat::first}, "1600"},
      {StandInSet{Seat::second, true}, "180202"},
      {TransferOpened{Seat::first, "a", 2}, "1a0002c20104"},
      {Transferred{Seat::second, PlayerId{3}}, "1c0206"},
      {Removed{PlayerId{3}}, "1e06"},
      {ChatSet{true}, "2002"},
      {Renamed{}, "22"}};
  for (const auto& [event, bytes] : samples) {
    const std::string encoded = encode_events({event});
    EXPECT_EQ(hex(encoded), bytes);
    EXPECT_EQ(encode_events(decode_events(encoded)), encoded);
  }
}

TEST(StoredEvents, DamageIsReported) {
  EXPECT_THROW(decode_events("\x7e"), Failure);
  EXPECT_THROW(decode_events("\x0a\xd8"), Failure);
  EXPECT_THROW(decode_events("\x0c\x06\xfe\xff\x7f"), Failure);
}

constexpr std::array<std::string_view, 3> kSteps{"CREATE TABLE t (a); INSERT INTO t VALUES (7)",
                                                 "ALTER TABLE t ADD COLUMN b DEFAULT 8", "NOT SQL"};

TEST(Migrations, TakeOnlyTheMissingStepsAndKeepTheRows) {
  Database db(":memory:");
  for (const std::size_t count : {1, 2, 2}) migrate(db, std::span(kSteps).first(count));
  EXPECT_EQ(db.value<int>("SELECT sum(a + b) FROM t"), 15);
  EXPECT_THROW(migrate(db, std::span(kSteps).first(1)), Failure);
}

TEST(Migrations, AFailedStepUndoesThoseBeforeIt) {
  Database db(":memory:");
  migrate(db, std::span(kSteps).first(1));
  EXPECT_THROW(migrate(db, kSteps), Failure);
  EXPECT_EQ(db.value<int>("PRAGMA user_version"), 1);
  EXPECT_EQ(db.value<int>("SELECT count(*) FROM pragma_table_info('t')"), 1);
}

TEST(Migrations, LeaveAnotherProgramsDatabaseAlone) {
  Database db(":memory:");
  db.run("CREATE TABLE recipes (name)");
  EXPECT_THROW(migrate(db), Failure);
}

TEST(Journal, GivesEachRoomItsEventsThroughFoldsRollbacksAndRestarts) {
  constexpr int kRooms = 150;  // More than one step of a fold.
  Database db(":memory:");
  migrate(db);
  for (int code = 1; code <= kRooms; ++code) register_room(db, {.code = RoomCode{code}}, 0);
  std::vector<std::string> expected(kRooms + 1);
  Journal journal(db, 200);
  for (int i = 0; i < 1500; ++i) {
    const int code = 1 + i * 7 % kRooms;
    const std::string event(1, static_cast<char>('a' + i % 26));
    const auto append = [&] {
      journal.append(RoomCode{code}, Seq{} + (expected[code].size() + 1), event);
      journal.fold_some();
    };
    if (i % 301 == 200) {
      EXPECT_THROW(db.transact([&] { append(), throw Failure("the disk is full"); }), Failure);
      journal.recover();
    }
    db.transact(append);
    expected[code] += event;
    if (i % 199 == 1) journal.recover();
  }
  EXPECT_LT(db.value<int>("SELECT count(*) FROM journal"), 500);
  for (int code = 1; code <= kRooms; ++code) EXPECT_EQ(journal.read(RoomCode{code}), expected[code]);
  journal.fold_all();
  EXPECT_EQ(db.value<int>("SELECT count(*) FROM journal"), 0);
  EXPECT_EQ(journal.read(RoomCode{1}), expected[1]);
}

}  // namespace
}  // namespace gomoku::store

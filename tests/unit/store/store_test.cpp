// What both stores must do alike.
#include "store/store.h"

#include "both_stores.h"
#include "room/decide.h"
#include "store/copy.h"
#include "store/games.h"
#include "store/migrations.h"
#include "store/players.h"
#include "store/rooms.h"
#include "store/standings.h"

namespace gomoku::store {
namespace {

using room::RoomCode;
using room::Seat;

constexpr PlayerId kAna{1};
constexpr PlayerId kBo{7'000'000'000'000'000'001};
constexpr RoomCode kCode{1234'5678'9012'3456};
constexpr rules::Rule kRule = rules::Rule::freestyle;

class Stores : public BothStores {
 protected:
  Stores() {
    restart();
    db = connect_tool(place.location);
    add_guest(*db, kAna, "Ana", 1);
    add_guest(*db, kBo, "小波'; --?1", 1);
  }

  void restart() {
    store.reset();
    store.emplace(loop, metrics, connect_server(loop, place.location),
                  Store::Options{NodeId{++starts * 1000}});
  }

  /// Waits for what `start` gives to its callback.
  template <class T, class Start>
  Expected<T> await(Start start) {
    std::optional<Expected<T>> outcome;
    start([&](Expected<T> given) { outcome = std::move(given); });
    loop.run_until([&] { return store->is_idle(); });
    return *outcome;
  }

  Appended append(RoomCode code, const room::Room& before, const room::Events& events,
                  std::optional<SeekPair> seeks = {}) {
    return await<Appended>([&](auto done) { store->append(code, before, events, done, seeks); }).value();
  }

  Expected<LoadedRoom> load(RoomCode code) {
    return await<LoadedRoom>([&](auto done) { store->load(code, done); });
  }

  static room::Events opening(std::uint64_t game = 2) {
    return room::open_room({.color = room::FirstColor::black, .rated = true}, kAna, kBo,
                           {.random = game * 4});
  }

  /// Ana plays h8 and wins.
  room::Room play_game(RoomCode code, std::uint64_t game = 2) {
    room::Events all = opening(game);
    EXPECT_EQ(append(code, {}, all), Appended::stored);
    for (const room::Event& event :
         room::Events{room::Acted{game::Move{{7, 7}}},
                      room::Ended{{rules::Color::black, game::Reason::resign}, loop.wall_ms()}}) {
      EXPECT_EQ(append(code, replay(all), {event}), Appended::stored);
      all.push_back(event);
    }
    return replay(all);
  }

  metrics::Metrics metrics;
  testing::FakeLoop loop;
  std::int64_t starts = 0;
  std::optional<Store> store;
  std::unique_ptr<Database> db;
};
ON_BOTH_STORES(Stores);

TEST_P(Stores, ValuesComeBackAsTheyWent) {
  const std::string bytes("\0\xff", 2);
  Rows rows = db->query(db->pick("SELECT ?1, ?2, ?3, ?4, ?5, ?6", "SELECT ?1, ?2, ?3, ?4::bytea, ?5, ?6"), -5,
                        0.1, "五?1", Blob{bytes}, std::optional<int>(), "");
  ASSERT_TRUE(rows.next());
  EXPECT_EQ(rows.take<int>(), -5);
  EXPECT_EQ(rows.take<double>(), 0.1);
  EXPECT_EQ(rows.take<std::string>(), "五?1");
  EXPECT_EQ(rows.take<std::string>(), bytes);
  EXPECT_EQ(rows.take<std::optional<int>>(), std::nullopt);
  EXPECT_EQ(rows.take<std::optional<std::string>>(), "");
}

TEST_P(Stores, ARoomComesBackWholeAfterARestart) {
  const room::Room played = play_game(kCode);
  restart();
  const auto loaded = load(kCode);
  ASSERT_TRUE(loaded);
  EXPECT_TRUE(loaded->room == played);
  EXPECT_EQ(loaded->names[Seat::second], "小波'; --?1");
  EXPECT_EQ(load(RoomCode{5}).error().code, Code::no_such_room);
}

TEST_P(Stores, ATakenCodeIsAConflictUntilItsRoomExpires) {
  const room::GameId game = play_game(kCode).round.id;
  EXPECT_EQ(append(kCode, {}, opening(3)), Appended::conflict);
  store->expire_room(kCode, loop.wall_ms());
  EXPECT_TRUE(load(kCode));
  store->expire_room(kCode, loop.wall_ms() + 1);
  EXPECT_FALSE(load(kCode));
  EXPECT_TRUE(find_game(*db, game));

  EXPECT_EQ(append(kCode, {}, opening(3)), Appended::stored);
  restart();
  EXPECT_TRUE(load(kCode)->room == replay(opening(3)));
}

TEST_P(Stores, AResultIsArchivedCountedAndRatedWithItsEvent) {
  play_game(kCode);
  const auto games = games_of(*db, kBo, {}).items;
  ASSERT_EQ(games.size(), 1U);
  EXPECT_EQ(games[0].black.sitter.name, "Ana");
  EXPECT_EQ(games[0].black.rating, 1500);
  EXPECT_EQ(games[0].white.rating_change, -162);
  EXPECT_EQ(find_player(*db, kAna)->wins, 1);
  EXPECT_EQ(rivals_of(*db, kBo).at(0).losses, 1);
  for (const auto friends_of : {std::optional<PlayerId>(), std::optional(kBo)}) {
    const auto ranked = leaderboard(*db, kRule, friends_of, loop.wall_ms());
    ASSERT_EQ(ranked.size(), 2U);
    EXPECT_EQ(ranked[0].id, kAna);
  }
}

TEST_P(Stores, ListsComeInPagesNewestFirst) {
  for (int i = 1; i <= 3; ++i) {
    play_game(RoomCode{i}, i);
    append(RoomCode{10 + i}, {}, opening(10 + i));
  }
  const auto lobby = lobby_page(*db, {.limit = 2});
  ASSERT_EQ(lobby.items.size(), 2U);
  EXPECT_EQ(lobby.items[0].code, RoomCode{13});
  EXPECT_EQ(lobby.items[0].seats[Seat::first]->name, "Ana");
  EXPECT_EQ(lobby_page(*db, {*lobby.next, 2}).items.size(), 1U);
  put_room_to_sleep(*db, RoomCode{13}, kEndOfTime);
  EXPECT_EQ(lobby_page(*db, {}).items.size(), 2U);
  EXPECT_EQ(rooms_untouched_since(*db, /*awake=*/false, kEndOfTime, 9), std::vector{RoomCode{13}});
  touch_room(*db, RoomCode{13}, 0);
  EXPECT_EQ(lobby_page(*db, {}).items.size(), 3U);

  const auto history = games_of(*db, kAna, {.limit = 2});
  const auto rest = games_of(*db, kAna, {*history.next, 2});
  ASSERT_EQ(rest.items.size(), 1U);
  EXPECT_EQ(rest.items[0].black.rating, 1500);
  EXPECT_FALSE(rest.next);
}

TEST_P(Stores, AccountNamesIgnoreOnlyAsciiCase) {
  EXPECT_TRUE(make_account(*db, kAna, "Émile", "hash"));
  EXPECT_FALSE(make_account(*db, kBo, "ÉMILE", "hash"));
  EXPECT_TRUE(make_account(*db, kBo, "émile", "hash"));
  EXPECT_FALSE(rename_player(*db, kBo, "ÉmiLe"));
  EXPECT_EQ(find_account(*db, "ÉMILE")->id, kAna);
}

TEST_P(Stores, TokensEndWithSignOutBanExpiryAndDeletion) {
  for (const char* digest : {"a", "b"}) add_token(*db, kAna, digest);
  add_token(*db, kBo, "c");
  revoke_token(*db, kAna, "a");
  const PlayerChanges first = player_changes(*db, 0);
  EXPECT_EQ(first.changes.at(0).digests, std::vector<std::string>{"b"});
  set_banned(*db, kAna, true);
  EXPECT_TRUE(player_changes(*db, first.last).changes.at(0).digests.empty());
  delete_player(*db, kAna);
  EXPECT_FALSE(find_player_by_token(*db, "b"));
  EXPECT_EQ(guests_unseen_since(*db, 2, 9), std::vector{kBo});
  expire_guest(*db, kBo, 1);
  EXPECT_TRUE(find_player_by_token(*db, "c"));
  expire_guest(*db, kBo, 2);
  EXPECT_FALSE(find_player(*db, kBo));
}

TEST_P(Stores, ASeekIsAnsweredOnce) {
  for (const std::int64_t id : {1, 2, 3}) put_seek(*db, {.id = SeekId{id}, .player = PlayerId{id}});
  EXPECT_EQ(append(RoomCode{1}, {}, opening(), SeekPair{SeekId{1}, SeekId{2}}), Appended::stored);
  EXPECT_EQ(append(RoomCode{2}, {}, opening(), SeekPair{SeekId{3}, SeekId{2}}), Appended::seek_gone);
  const auto seeks = all_seeks(*db);
  EXPECT_EQ(seeks.at(1).room, RoomCode{1});
  EXPECT_FALSE(seeks.at(2).room);
  EXPECT_FALSE(load(RoomCode{2}));
  EXPECT_EQ(lobby_page(*db, {}).items.size(), 1U);
}

TEST_P(Stores, AFailedCommitKeepsNothingAndTheNextOneWorks) {
  store->write([](Database&) { throw Failure("the disk is full"); });
  EXPECT_FALSE(await<Appended>([&](auto done) { store->append(kCode, {}, opening(), done); }));
  EXPECT_FALSE(store->is_healthy());
  EXPECT_FALSE(load(kCode));
  loop.advance(loop::Millis(250));
  loop.run_until([&] { return store->is_idle(); });
  EXPECT_TRUE(store->is_healthy());
  const room::Room played = play_game(kCode);
  EXPECT_TRUE(load(kCode)->room == played);
}

TEST_P(Stores, CopyToTheOtherKindWithEverythingAndGoOnFromThere) {
  const room::Room played = play_game(kCode);
  for (int id = 2; id < 450; ++id) add_guest(*db, PlayerId{id}, "Guest", id);
  const EmptyStore other(!GetParam());
  const auto target = other.connect();
  migrate(*target);
  const auto quietly = [](std::string_view, std::int64_t, std::int64_t) {};
  copy_store(*db, *target, quietly);
  EXPECT_THROW(copy_store(*db, *target, quietly), Failure);

  store.emplace(loop, metrics, connect_server(loop, other.location), Store::Options{});
  EXPECT_TRUE(load(kCode)->room == played);
  EXPECT_EQ(standing_of(*target, kAna, kRule, 0).rating.value, standing_of(*db, kAna, kRule, 0).rating.value);
  EXPECT_EQ(target->value<int>("SELECT count(*) FROM players"), 450);
  play_game(RoomCode{2}, 3);
  EXPECT_EQ(games_of(*target, kAna, {}).items.size(), 2U);
  store.reset();
}

}  // namespace
}  // namespace gomoku::store

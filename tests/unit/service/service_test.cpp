// The real service and store, under fake time, with sockets that record what they are sent.
#include "service/service.h"

#include <gtest/gtest.h>

#include <future>

#include "logging/log.h"
#include "service/secrets.h"
#include "service/session.h"
#include "support/fake_loop.h"

namespace gomoku::service {
namespace {

using namespace std::chrono_literals;
using room::PlayerId;
using room::Seat;

struct Phone final : Peer {
  void send(std::string_view message) override { heard += message; }
  void close(CloseCode /*code*/, std::string_view /*reason*/) override {}
  bool has_heard(std::string_view part) const { return heard.find(part) != std::string::npos; }

  std::string heard;
  std::shared_ptr<Session> session;
};

game::Action always_h8(engine::Engine&, const game::Game&, engine::Bot, const engine::Limits&) {
  return game::Move{{7, 7}};
}

game::Action think_until_stopped(engine::Engine&, const game::Game&, engine::Bot,
                                 const engine::Limits& limits) {
  while (!limits.stop()) std::this_thread::yield();
  return game::Move{{0, 0}};
}

class Table : public ::testing::Test {
 protected:
  void open(const room::Settings& settings, ChooseAction choose = always_h8) {
    logging::set_level(logging::Level::off);
    service.emplace(loop, metrics, store, Options{.bot_time_ms = 60'000}, Site("http://gomoku.test", {}),
                    choose);
    store.write([now = loop.wall_ms()](store::Database& db) {
      for (const int id : {1, 2}) {
        add_guest(db, PlayerId{id}, "Player", now);
        add_token(db, PlayerId{id}, digest_of(std::to_string(id)));
      }
    });
    service->rooms.create(settings, PlayerId{1}, std::nullopt, [&](const auto& made) { code = *made; });
    settle();
    join(ana, "1");
    if (!settings.bot) join(bo, "2");
    pass(250ms);
  }

  void join(Phone& phone, const std::string& token) {
    phone.session = open_room_session(*service, phone, text_of(code), "");
    say(phone, R"({"type":"join","as":"player","token":")" + token + "\"}");
  }

  void settle() {
    loop.run_until([&] { return store.is_idle(); });
  }

  void pass(loop::Millis time) {
    for (; time > 0ms; time -= 250ms) {
      loop.advance(250ms);
      settle();
    }
  }

  /// Lets time pass while a commit hangs.
  void stall(loop::Millis time) {
    for (; time > 0ms; time -= 250ms) {
      while (loop.run_one()) continue;
      loop.advance(250ms);
    }
  }

  void say(Phone& phone, const std::string& message) {
    phone.session->receive(message);
    settle();
  }

  std::string move(const std::string& at) {
    return R"({"type":"move","seq":)" + text_of(state().seq) + R"(,"at":")" + at + "\"}";
  }

  const room::Room& state() {
    const room::Room* found = nullptr;
    service->rooms.for_each([&](LiveRoom& room) { found = &room.state(); });
    return *found;
  }

  std::size_t move_count() { return state().round.game.moves().size(); }

  static room::Settings timed(loop::Millis time) {
    return {.color = room::FirstColor::black, .clock = room::Clock{time}};
  }
  static room::Settings against_bot() {
    return {.color = room::FirstColor::black, .bot = room::WaitingBot{{10}}};
  }

  testing::ScratchFolder folder;
  metrics::Metrics metrics;
  testing::FakeLoop loop;
  store::Store store{loop, metrics, store::connect_server(loop, {folder.path}), {}};
  std::optional<Service> service;
  room::RoomCode code{};
  Phone ana;
  Phone bo;
};

TEST_F(Table, AnEngineThatAnswersWithAnOccupiedPointIsRefusedAndALegalMoveIsPlayed) {
  open(against_bot());
  say(ana, move("h8"));
  loop.run_until([&] { return move_count() == 2; });
  EXPECT_EQ(state().round.game.board().stone_count(), 2);
  EXPECT_EQ(game::distance_from_centre(state().round.game.board(), state().round.game.moves().back()), 1);
}

TEST_F(Table, ATakebackDropsTheBotsSearchAndATapMeanwhilePlacesNothing) {
  open(against_bot(), think_until_stopped);
  say(ana, move("h8"));
  say(ana, move("i9"));
  EXPECT_TRUE(ana.has_heard("not_your_turn"));
  say(ana, R"({"type":"offer","what":"takeback"})");
  loop.run_until([&] { return service->search_pool.is_idle() && store.is_idle(); });
  EXPECT_EQ(move_count(), 0U);
  EXPECT_EQ(metrics.searches, 0U);
}

TEST_F(Table, NothingIsToldBeforeItIsStoredAndAStalledStoreCostsNoTime) {
  open(timed(5s));
  std::promise<void> disk;
  store.write([wait = disk.get_future().share()](store::Database&) { wait.wait(); });
  ana.session->receive(move("h8"));
  stall(20s);
  EXPECT_FALSE(bo.has_heard("moved"));
  EXPECT_FALSE(store.is_healthy());
  bo.session->receive(R"({"type":"resign"})");
  EXPECT_TRUE(bo.has_heard("unavailable"));
  disk.set_value();
  pass(3s);
  EXPECT_TRUE(bo.has_heard("moved"));
  EXPECT_TRUE(state().is_playing());
  EXPECT_EQ(state().round.clocks[Seat::first], 4750ms);
}

TEST_F(Table, AMoveThatAStallRefusesLosesNoTimeThoughTheStallTookLongerToNotice) {
  open(timed(2s));
  std::promise<void> disk;
  store.write([wait = disk.get_future().share()](store::Database&) { wait.wait(); });
  stall(1s);
  ana.session->receive(move("h8"));
  stall(10s);
  EXPECT_TRUE(ana.has_heard("unavailable"));
  disk.set_value();
  pass(1s);
  say(ana, move("h8"));
  EXPECT_EQ(move_count(), 1U);
  EXPECT_EQ(state().round.clocks[Seat::first], 1750ms);
}

TEST_F(Table, WhileWritesFailMovesAreRefusedAndNoClockRunsOut) {
  open(timed(2s));
  const auto other = store::connect_tool({folder.path});
  other->run("CREATE TRIGGER broken BEFORE INSERT ON journal BEGIN SELECT raise(FAIL, 'disk full'); END");
  say(ana, move("h8"));
  EXPECT_TRUE(ana.has_heard("unavailable"));
  pass(10s);
  EXPECT_FALSE(store.is_healthy());
  other->run("DROP TRIGGER broken");
  pass(1s);
  EXPECT_TRUE(store.is_healthy());
  say(ana, move("h8"));
  EXPECT_EQ(move_count(), 1U);
  pass(5s);
  EXPECT_TRUE(ana.has_heard(R"("winner":"black","reason":"timeout")"));
}

TEST_F(Table, TheSystemClockJumpingHarmsNoGame) {
  open(timed(5s));
  for (const auto jump : {24h * 400, 24h * -800}) {
    loop.jump_wall_clock(jump);
    pass(1s);
  }
  say(ana, move("h8"));
  EXPECT_EQ(state().round.clocks[Seat::first], 2750ms);
}

TEST_F(Table, ALongThinkIsSavedAsItGoesAndChargedOnce) {
  open(timed(60s));
  pass(24750ms);
  EXPECT_EQ(state().round.clocks[Seat::first], 40s);
  say(ana, move("h8"));
  EXPECT_EQ(state().round.clocks[Seat::first], 35s);
}

TEST_F(Table, ARenameReachesTheOpponent) {
  open({});
  store.write([](store::Database& db) { rename_player(db, PlayerId{1}, "小明"); });
  pass(1s);
  EXPECT_TRUE(bo.has_heard("小明"));
}

TEST(Allowance, GivesAMinutesWorthAtOnceAndThenRefillsEvenly) {
  const loop::Instant start{1h};
  Allowance allowance;
  for (int i = 0; i < 6; ++i) EXPECT_TRUE(allowance.take(6, start));
  EXPECT_FALSE(allowance.take(6, start + 9s));
  EXPECT_TRUE(allowance.take(6, start + 10s));
}

TEST(Calendar, AJumpOfTheClockAgesNothingAndIsThenForgotten) {
  testing::FakeLoop loop;
  Calendar calendar(loop);
  const std::int64_t before = loop.wall_ms();
  loop.jump_wall_clock(24h * 400);
  EXPECT_LT(calendar.ago(1h), before);
  loop.advance(1h);
  EXPECT_EQ(calendar.ago(1h), loop.wall_ms() - 3'600'000);

  loop.jump_wall_clock(24h * -800);
  EXPECT_EQ(loop.stamp_ms(), before + 3'600'000);
  EXPECT_EQ(calendar.ago(1h), before);
}

TEST(Site, AnInviteMadeOnLocalhostCarriesTheLanAddress) {
  const std::vector<std::string> lan{"http://192.168.178.23:9595", "http://172.17.0.1:9595"};
  const auto adapters = [&] { return std::vector(lan); };
  for (const char* host : {"localhost:9595", "127.0.0.1:9595", "[::1]:9595", "<script>"}) {
    EXPECT_EQ(Site("", adapters).urls_for(host), lan);
  }
  EXPECT_EQ(Site("", adapters).urls_for("laptop.local:9595").front(), "http://laptop.local:9595");
  EXPECT_EQ(Site("https://gomoku.example", adapters).urls_for("localhost").front(), "https://gomoku.example");
}

}  // namespace
}  // namespace gomoku::service

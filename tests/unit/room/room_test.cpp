#include <gtest/gtest.h>

#include <random>
#include <set>

#include "room/decide.h"
#include "store/event_codec.h"

namespace gomoku::room {
namespace {

using namespace std::chrono_literals;

constexpr PlayerId kAna{11};
constexpr PlayerId kBo{12};

/// Makes settings, commands and moments by chance. Most commands are sensible; many are not.
class Chaos {
 public:
  explicit Chaos(unsigned seed) : random_(seed) {}

  Settings settings() {
    for (;;) {
      Settings made{.terms = {pick<rules::Rule>(4), 9, pick<game::Opening>(7), chance(4)}};
      if (chance(2)) made.clock = Clock{30s, 1s, chance(3)};
      if (chance(3)) made.bot = WaitingBot{};
      if (chance(3)) made.stand_in = WaitingBot{.after = 1s};
      if (chance(3)) made.handicap = Handicap{pick<Seat>(2), below(3), true, true, chance(2)};
      made.rated = chance(2);
      if (!find_fault(made)) return made;
    }
  }

  Command command(const Room& room) {
    const Seat turn = room.round.game.turn();
    if (room.is_playing() && !chance(4)) {
      const Act act{chance(20) ? Seq{} : room.seq, action(room.round.game), Millis(below(900))};
      return {room.seats[turn]->driver, act, room.bot_at(turn) ? std::optional(turn) : std::nullopt};
    }
    const auto what = pick<Proposal>(3);
    const std::array<Request, 18> requests{Resign{},
                                           Claim{},
                                           Offer{what},
                                           Offer{what},
                                           Answer{what, true},
                                           Answer{what, false},
                                           AskHint{},
                                           Sit{},
                                           Leave{},
                                           OpenTransfer{"code"},
                                           RedeemTransfer{"code"},
                                           AddBot{},
                                           GiveSeat{pick<Seat>(2), player()},
                                           chance(8) ? Request(Remove{player()}) : Sit{},
                                           SetChat{chance(2)},
                                           Tick{},
                                           SaveClock{},
                                           AnnounceRename{}};
    return {chance(2) ? room.host : player(), requests[below(requests.size())]};
  }

  Moment moment() {
    const Millis spent(below(chance(20) ? 40'000 : 1500));
    Moment now{
        .wall_ms = 1000, .turn_length = spent, .uncharged = spent, .watched_for = 1s, .random = random_()};
    if (chance(3)) now.away[pick<Seat>(2)] = Millis(below(90'000));
    return now;
  }

 private:
  game::Action action(const game::Game& game) {
    const game::StepKind kind = game.step() != nullptr ? game.step()->kind : game::StepKind::place;
    if (kind == game::StepKind::choose) return game::Choose{pick<game::Choice>(4)};
    if (kind == game::StepKind::declare) return game::Declare{below(4)};
    if (kind == game::StepKind::keep) return game::Move{game.offers().back()};
    if (kind == game::StepKind::place) return game::Move{chance(30) ? rules::kPass : point(1 + below(10))};
    game::Propose offers;
    while (std::ssize(offers.points) < game.offer_count()) offers.points.push_back(point(9));
    return offers;
  }

  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  bool chance(int one_in) { return below(one_in) == 0; }
  template <class Enum>
  Enum pick(int count) {
    return static_cast<Enum>(below(count));
  }
  PlayerId player() { return static_cast<PlayerId>(11 + below(5)); }
  rules::Point point(int spread) { return {4 - spread / 2 + below(spread), 4 - spread / 2 + below(spread)}; }

  std::mt19937_64 random_;
};

void expect_sound(const Room& room) {
  if (room.round.status != Status::waiting) {
    ASSERT_TRUE(room.seats[Seat::first] && room.seats[Seat::second]);
    const PlayerId driver = room.seats[Seat::first]->driver;
    EXPECT_TRUE(driver == PlayerId::nobody || driver != room.seats[Seat::second]->driver);
  }
  EXPECT_EQ(room.round.status == Status::ended, room.round.game.result().has_value());
  EXPECT_GE(std::min(room.round.clocks[Seat::first], room.round.clocks[Seat::second]), 0ms);
  EXPECT_LE(room.position_seq, room.seq);
}

TEST(RandomRooms, ReplayingTheStoredEventsGivesTheStateAndRefusalsChangeNothing) {
  std::set<std::size_t> kinds_of_event;
  std::set<Code> kinds_of_refusal;
  for (unsigned seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Chaos chaos(seed);
    const Events opening = open_room(chaos.settings(), kAna, std::nullopt, chaos.moment());
    Room room = replay(opening);
    std::string log = store::encode_events(opening);
    for (int step = 1; step <= 400; ++step) {
      const Room before = room;
      const Decision decision = decide(room, chaos.command(room), chaos.moment());
      ASSERT_TRUE(room == before);
      if (!decision) {
        kinds_of_refusal.insert(decision.error().code);
        EXPECT_FALSE(decision.error().message.empty());
      } else {
        log += store::encode_events(*decision);
        for (const Event& event : *decision) {
          kinds_of_event.insert(event.index());
          room::apply(room, event);
        }
      }
      expect_sound(room);
      if (step % 50 == 0) {
        ASSERT_TRUE(replay(store::decode_events(log)) == room) << "after step " << step;
      }
    }
  }
  EXPECT_EQ(kinds_of_event.size(), std::variant_size_v<Event> - 1) << "every event but Opened should occur";
  EXPECT_GE(kinds_of_refusal.size(), 10U);
}

class TimedRoom : public ::testing::Test {
 protected:
  Decision run(const Command& command, Millis spent) {
    Decision decision = decide(room, command, {.turn_length = spent, .uncharged = spent});
    for (const Event& event : decision.value_or(Events{})) room::apply(room, event);
    return decision;
  }

  Decision move(Millis spent, std::optional<Millis> thought) {
    return run({kAna, Act{room.seq, game::Move{{7, 7}}, thought}}, spent);
  }

  Room room = replay(open_room({.color = FirstColor::black, .clock = Clock{5s, 1s}}, kAna, kBo, {}));
};

TEST_F(TimedRoom, LagIsNotCharged) {
  ASSERT_TRUE(move(2100ms, 2000ms));
  EXPECT_EQ(room.round.clocks[Seat::first], 4000ms);
}

TEST_F(TimedRoom, AClaimOfLagIsBelievedOnlyUpToItsBound) {
  ASSERT_TRUE(move(3000ms, 0ms));
  EXPECT_EQ(room.round.clocks[Seat::first], 3000ms + kMaxLag);
}

TEST_F(TimedRoom, ALateMoveIsRefusedAndTheTickEndsTheGameWithTheClockAtZero) {
  EXPECT_EQ(move(5001ms, std::nullopt).error().code, Code::not_playing);
  EXPECT_EQ(time_to_next_chore(room, {.uncharged = 5001ms}), kMaxLag - 1ms);
  ASSERT_TRUE(run({.request = Tick{}}, 5s + kMaxLag));
  EXPECT_EQ(room.round.game.result()->reason, game::Reason::timeout);
  EXPECT_EQ(room.round.clocks[Seat::first], 0ms);
}

TEST_F(TimedRoom, ATransferCodeExpires) {
  ASSERT_TRUE(run({kAna, OpenTransfer{"code"}}, 0ms));
  const Command redeem{PlayerId{13}, RedeemTransfer{"code"}};
  EXPECT_TRUE(decide(room, redeem, {.wall_ms = kTransferLifetime.count()}));
  EXPECT_EQ(decide(room, redeem, {.wall_ms = kTransferLifetime.count() + 1}).error().code, Code::not_found);
}

}  // namespace
}  // namespace gomoku::room

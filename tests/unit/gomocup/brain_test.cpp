// The Gomocup protocol's commands and clocks.
#include <algorithm>
#include <thread>

#include "gomocup/protocol.h"

namespace gomoku::gomocup {
namespace {

TEST_F(Protocol, PlaysAGameWithAnyLineEndingAndCase) {
  EXPECT_EQ(say("INFO MAX_NODE 200\rINFO folder C:\\x\r\nstart 20\n\nBEGIN\r\n"), "OK;10,9;");
  EXPECT_EQ(say("TAKEBACK 10,9\nPLAY 10,9\nRESTART\nRECTSTART 9,9\nBEGIN\nEND\nABOUT\n"),
            "OK;10,9;OK;OK;4,4;");
  EXPECT_TRUE(say("ABOUT").starts_with("name=\"gomoku\", version=\""));
}

TEST_F(Protocol, ReadsOwnersInAnyOrderAndReportsAProvenWin) {
  EXPECT_EQ(say("START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,2\nDONE\n"),
            "OK;4,0;");
  EXPECT_NE(message.find("eval +M1"), std::string::npos) << message;
}

TEST_F(Protocol, FollowsTheRule) {
  const std::string overline =
      "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,2\nDONE\n";
  say("START 15\nINFO max_node 300\n");
  for (const auto& [rule, reply] : {std::pair{"0", "3,0;"}, {"1", "4,5;"}, {"4", "4,5;"}, {"8", "3,0;"}}) {
    EXPECT_EQ(say(std::string("INFO rule ") + rule + "\n" + overline), reply) << rule;
  }
  EXPECT_NE(say("INFO rule 9\n" + overline), "3,0;");
}

TEST_F(Protocol, NamesWhatIsWrongAndCarriesOn) {
  EXPECT_EQ(say("TURN 1,1\nSTART 99\nDANCE\n"),
            "ERROR START must come first;ERROR the size must be from 5 to 22;UNKNOWN command DANCE;");
  EXPECT_EQ(say("START 9\nTURN 9,0\nTURN 1\nTAKEBACK 1,1\n"),
            "OK;ERROR 9,0 is off the board;ERROR expected x,y;ERROR there is no stone on 1,1;");
  EXPECT_EQ(say("BOARD\n1,1,1\n1,1,2\nx\nDONE\nRECTSTART 9,10\nRESTART\n"),
            "ERROR 1,1 is occupied;ERROR the board must be square;OK;");
}

TEST_F(Protocol, KeepsToTheTurnAndMatchClocks) {
  say("START 15\nINFO max_memory 1000\nINFO timeout_turn 100\n");
  const auto turn = time_for(kMiddleGame);
  EXPECT_GT(turn, 80ms);
  EXPECT_LT(turn, 100ms);
  say("INFO timeout_match 9000\nINFO time_left 400\n");
  EXPECT_LT(time_for(kMiddleGame), 30ms);
  say("INFO time_left -5\n");
  EXPECT_LT(time_for(kMiddleGame), 5ms);
  say("INFO timeout_match 0\nINFO timeout_turn 0\n");
  EXPECT_LT(time_for(kMiddleGame), 5ms);
}

TEST_F(Protocol, KeepsToTheTimeLeftThoughNoMatchLimitWasGiven) {
  say("START 15\nINFO time_left 400\n");
  EXPECT_LT(time_for(kMiddleGame), 30ms);
  // Nobody says what is left, and yet the moves together stay within it.
  auto total = 0ms;
  for (int i = 0; i < 30; ++i) total += time_for(kMiddleGame);
  EXPECT_LT(total, 370ms);
}

TEST_F(Protocol, IgnoresTheTimeLeftInAMatchWithNoLimit) {
  say("START 15\nINFO timeout_turn 100\nINFO time_left 2147483647\n");
  EXPECT_GT(time_for(kMiddleGame), 80ms);
  say("INFO timeout_match 0\nINFO time_left 0\n");
  EXPECT_GT(time_for(kMiddleGame), 80ms);
}

TEST_F(Protocol, TakesTimeLeftThatComesBeforeStartForTheNewGame) {
  say(std::string("START 15\nINFO timeout_match 4000\n") + kMiddleGame + "INFO time_left 200\nSTART 15\n");
  EXPECT_LT(time_for(kMiddleGame), 20ms);
  say("RESTART\n");
  EXPECT_GT(time_for(kMiddleGame), 80ms);
}

TEST(Settings, SpendTheIncrementButNeverMoreThanHalfOfWhatIsLeft) {
  Settings settings{.time_increment = 1000, .time_left = 20'000};
  EXPECT_EQ(settings.thinking_time(200), 2000ms - 103ms);
  settings.spend(1500ms);
  EXPECT_EQ(settings.time_left, 19'500);
  settings.set("TIME_LEFT", 200);
  EXPECT_EQ(settings.thinking_time(200), 100ms - 8ms);
}

TEST(Settings, KeepTheThreadsInRangeAndWithinTheMemory) {
  Settings settings{.max_memory = 64 << 20};
  const std::size_t alone = settings.table_memory();
  settings.set("THREAD_NUM", 0);
  EXPECT_EQ(settings.threads, 1);
  settings.set("THREAD_NUM", 5);
  EXPECT_EQ(settings.table_memory(), alone - (8 << 20));
  settings.set("THREAD_NUM", std::int64_t{1} << 40);
  EXPECT_EQ(settings.threads, engine::kMaxThreads);
}

TEST(Timer, StartsNoMoreThreadsThanThereAreProcessors) {
  const Signals signals;
  Settings settings{.threads = engine::kMaxThreads};
  EXPECT_EQ(Timer(signals, settings, {}, 225).limits().threads,
            std::min<int>(std::thread::hardware_concurrency(), engine::kMaxThreads));
}

TEST_F(Protocol, KeepsToItsTimeOnSeveralThreads) {
  say("START 15\nINFO thread_num 2\nINFO timeout_turn 30\n");
  EXPECT_LE(time_for(kMiddleGame), 40ms);
  EXPECT_TRUE(message.starts_with("MESSAGE depth"));
}

TEST_F(Protocol, ObeysATimeLimitThatArrivesDuringTheSearch) {
  say("START 15\n");
  for (const char* line : {"INFO timeout_turn 0", "info TIME_LEFT 100", "YXSTOP"}) {
    say("INFO timeout_turn 5000\nINFO time_left 900000\n");
    send_later(50ms, line);
    const auto time = time_for(kMiddleGame);
    EXPECT_GE(time, 50ms) << line;
    EXPECT_LT(time, 60ms) << line;
    EXPECT_TRUE(message.starts_with("MESSAGE depth")) << line;
  }
}

TEST_F(Protocol, LeavesOtherSettingsUntilTheSearchIsOver) {
  say("START 15\nINFO timeout_turn 100\n");
  send_later(10ms, "INFO max_node 1");
  send_later(20ms, "INFO timeout_turn soon");
  EXPECT_GT(time_for(kMiddleGame), 80ms);
}

TEST_F(Protocol, StopsASwap2OpeningToo) {
  say("START 15\nINFO timeout_turn 5000\n");
  send_later(5ms, "INFO timeout_turn 0");
  EXPECT_LT(time_for("SWAP2BOARD\nDONE\n"), 50ms);
}

TEST_F(Protocol, SaysNothingOnceEndHasArrived) {
  say("START 15\n");
  ended = true;
  EXPECT_EQ(say(kMiddleGame), "");
}

TEST_F(Protocol, PlaysSwap2OnEitherSide) {
  say("START 15\nINFO max_node 2000\n");
  EXPECT_EQ(std::ranges::count(say("SWAP2BOARD\nDONE\n"), ','), 3);
  EXPECT_EQ(say("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n"), "SWAP;");
  EXPECT_EQ(std::ranges::count(say("SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE\n"), ','), 1);
  EXPECT_EQ(say("SWAP2BOARD\n0,0\nDONE\n"), "ERROR SWAP2BOARD takes 0, 3 or 5 stones;");
}

}  // namespace
}  // namespace gomoku::gomocup

// The Yixin extension, with commands in the order and spelling that Yixin-Board sends.
#include <gmock/gmock.h>

#include <regex>

#include "gomocup/protocol.h"

namespace gomoku::gomocup {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kOpenGame = "start 15 15\nyxboard\n7,7,2\n8,6,1\n10,7,2\ndone\n";
/// The engine has four in the top row, and only 0,4 makes five.
constexpr const char* kFour =
    "start 15 15\nyxboard\n0,0,1\n5,0,2\n0,1,1\n5,2,2\n0,2,1\n9,9,2\n0,3,1\n12,1,2\ndone\n";

class Yixin : public Protocol {
 protected:
  Yixin() { say("info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO max_node 3000\nINFO hash_size 1024\n"); }

  /// The first group of each match in the messages.
  std::vector<std::string> found(const std::string& pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(message.begin(), message.end(), expression, 1), {}};
  }
};

TEST_F(Yixin, TellsItsLimitsAndTakesEverySettingInSilence) {
  EXPECT_EQ(message, "MESSAGE INFO MAX_THREAD_NUM 64;MESSAGE INFO MAX_HASH_SIZE 20;");
  EXPECT_EQ(
      say("INFO max_node -1\nINFO caution_factor 1\nINFO thread_num 4\nINFO pondering 0\nINFO vcthread 0\n"
          "yxhashclear\nyxstop\nyxblockreset\nyxblockpathreset\nyxquerydatabaseall\n7,7\ndone\n"),
      "");
}

TEST(Settings, SizeTheTableByHashSizeWithinTheMemoryLimit) {
  Settings settings;
  settings.set("HASH_SIZE", 1 << 19);
  EXPECT_EQ(settings.table_memory(), 512 << 20);
  settings.set("HASH_SIZE", std::int64_t{1} << 62);
  EXPECT_EQ(settings.table_memory(), 1 << 30);
  settings.set("MAX_MEMORY", 40 << 20);
  EXPECT_EQ(settings.table_memory(), 32 << 20);
}

TEST_F(Yixin, MarksTheBestMoveAndNamesItAsTheBoardDoes) {
  EXPECT_EQ(say(kFour), "OK;");
  EXPECT_EQ(say("yxnbest 2\n"), "0,4;");
  EXPECT_THAT(message, HasSubstr("REALTIME PV e15;MESSAGE REALTIME BEST 0,4;"));
  EXPECT_THAT(message, testing::ContainsRegex("eval \\+M1 nodes [0-9]+ line e15;$"));
}

TEST_F(Yixin, ReportsAsManyMovesAsAskedAtEachDepthAndPlaysTheFirst) {
  say(std::string("INFO max_node -1\nINFO max_depth 3\n") + kOpenGame);
  const std::string move = say("yxnbest 3\n");
  const auto depths = found("\\(3\\) depth (\\d+)");
  EXPECT_THAT(depths, testing::ElementsAre("1", "2", "3", "3"));
  EXPECT_THAT(message, Not(HasSubstr("(4)")));
  const auto points = found("POS ([0-9,]+;)");
  ASSERT_EQ(points.size(), 12);
  EXPECT_EQ(std::set(points.end() - 3, points.end()).size(), 3);
  EXPECT_EQ(points[9], move);
}

TEST_F(Yixin, MarksTheDefencesThatLose) {
  // The opponent has two open threes, so nothing helps.
  say("start 15 15\nyxboard\n0,0,1\n3,5,2\n0,14,1\n3,6,2\n14,0,1\n3,7,2\n14,14,1\n10,5,2\n7,0,1\n10,6,2\n"
      "7,14,1\n10,7,2\ndone\nyxsearchdefend\n");
  EXPECT_FALSE(found("LOSE ([0-9,]+);").empty());
  // Against one open three, both ends hold.
  say("start 15 15\nyxboard\n4,5,1\n3,5,2\n4,6,1\n3,6,2\n2,6,1\n3,7,2\ndone\nyxsearchdefend\n");
  EXPECT_THAT(found("POS ([0-9,]+);"), testing::IsSupersetOf({"3,4", "3,8"}));
  EXPECT_THAT(found("LOSE ([0-9,]+);"), Not(testing::Contains("3,4")));
}

TEST_F(Yixin, LeavesOutBlockedPointsUntilTheyAreFreed) {
  const std::string ask = std::string(kFour) + "yxnbest 1\n";
  EXPECT_EQ(say("yxblock\n0,4\ndone\n"), "");
  EXPECT_THAT(say(ask), testing::MatchesRegex("OK;[0-9]+,[0-9]+;"));
  EXPECT_THAT(message, Not(HasSubstr("BEST 0,4;")));
  EXPECT_EQ(say("yxblockundo\n0,4\ndone\n" + ask), "OK;0,4;");
  EXPECT_EQ(say("yxblock\n0,4\ndone\nyxblockreset\n" + ask), "OK;0,4;");
}

TEST_F(Yixin, StillMovesWhenEveryPointIsBlocked) {
  std::string script = "start 5 5\nyxblock\n";
  for (int i = 0; i < 25; ++i) script += std::to_string(i / 5) + "," + std::to_string(i % 5) + "\n";
  EXPECT_EQ(say(script + "done\nbegin\n"), "OK;2,2;");
  EXPECT_THAT(message, HasSubstr("every legal point is blocked"));
}

/// Owner 1 has two open twos that cross at 3,10. Owner 2 has as many stones.
constexpr const char* kDoubleThree = "3,8,1\n0,0,2\n3,9,1\n14,0,2\n4,10,1\n14,14,2\n5,10,1\n10,3,2\n";

TEST_F(Protocol, ReadsRuleTwoAsRenjuOnlyUnderTheYixinExtension) {
  EXPECT_EQ(Settings{.rule_code = 2}.rule(), rules::Rule::freestyle);
  // The rule comes before the first command of the extension.
  EXPECT_EQ(say(std::string("INFO rule 2\nstart 15 15\nyxboard\n") + kDoubleThree + "done\nyxshowforbid\n"),
            "OK;FORBID 0310.;");
  EXPECT_EQ(say("INFO rule 1\nyxshowforbid\n"), "FORBID .;");
}

TEST_F(Yixin, ShowsBlacksForbiddenPointsAfterItsOwnMoveAsWhite) {
  // Its move is forced, by a four in the last row.
  say("INFO rule 2\n");
  EXPECT_EQ(
      say("board\n3,8,2\n0,0,1\n3,9,2\n0,14,1\n4,10,2\n7,0,1\n5,10,2\n10,3,1\n14,0,2\n8,14,1\n14,1,2\n0,4,1\n"
          "14,2,2\n11,12,1\n14,3,2\ndone\nyxshowforbid\n"),
      "14,4;FORBID 0310.;");
}

TEST_F(Yixin, KeepsWhatItLearnedUntilTheTableIsClearedOrTheRuleChanges) {
  const auto nodes_after = [&](const std::string& commands) {
    say(commands + kOpenGame + "yxnbest 1\n");
    return std::stoi(found("nodes (\\d+)").back());
  };
  const int fresh = nodes_after("INFO max_node -1\nINFO max_depth 6\n");
  EXPECT_LT(nodes_after(""), fresh);
  EXPECT_EQ(nodes_after("yxhashclear\n"), fresh);
  nodes_after("INFO rule 1\n");
  EXPECT_EQ(nodes_after("INFO rule 0\n"), fresh);
}

TEST_F(Yixin, NamesWhatIsWrongOnceAndCarriesOn) {
  EXPECT_EQ(say("yxblockpath\n7,7\n8,8\ndone\nyxdraw\nstart 15 15\n"),
            "UNKNOWN command YXBLOCKPATH;UNKNOWN command YXDRAW;OK;");
  EXPECT_EQ(say("start 15 20\nyxnbest 0\nyxblock\n15,0\ndone\nyxboard\n1,1,3\ndone\n"),
            "ERROR the board must be square;ERROR YXNBEST takes a number from 1 up;"
            "ERROR 15,0 is off the board;ERROR a stone's owner must be 1 or 2;");
}

TEST_F(Protocol, WantsStartBeforeAnyAnalysis) {
  const std::string refusal = "ERROR START must come first;";
  for (const char* script : {"yxnbest 2\n", "yxsearchdefend\n", "yxshowforbid\n", "yxblock\n1,1\ndone\n"})
    EXPECT_EQ(say(script), refusal) << script;
}

}  // namespace
}  // namespace gomoku::gomocup

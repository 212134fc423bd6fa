#include "engine/threats.h"

#include <gtest/gtest.h>

#include "engine/positions.h"

namespace gomoku::engine {
namespace {

using rules::Rule;
using support::board_with;

std::string threats_of(std::string_view black, std::string_view white, Rule rule = Rule::freestyle) {
  std::ostringstream text;
  for (const Threat& threat : find_threats(board_with(black, white), rule)) {
    text << name_of(threat.color) << ' ' << name_of(threat.kind);
    for (const rules::Point at : threat.stones) text << ' ' << at;
    text << " at";
    for (const rules::Point at : threat.points) text << ' ' << at;
    text << ';';
  }
  return text.str();
}

std::string_view reason_for(std::string_view at, std::string_view black, std::string_view white,
                            Rule rule = Rule::freestyle) {
  Engine engine;
  return name_of(explain_move(engine, {board_with(black, white), rule}, support::point(at)));
}

TEST(Threats, AreNamedWithTheirStonesAndPoints) {
  EXPECT_EQ(threats_of("f8 g8 h8", ""), "black open_three f8 g8 h8 at e8 i8;");
  EXPECT_EQ(threats_of("", "f8 g7 i5"), "white open_three f8 g7 i5 at h6;");
  EXPECT_EQ(threats_of("e8 f8 g8 i8", ""), "black four e8 f8 g8 i8 at h8;");
  EXPECT_EQ(threats_of("c2 c3 c4", "e8 f8 g8 h8"),
            "white open_four e8 f8 g8 h8 at d8 i8;black open_three c2 c3 c4 at c5;");
  EXPECT_EQ(threats_of("f8 g8 h8", "d8 j8"), "");
}

TEST(Threats, ThatShareAStoneAreOne) {
  EXPECT_EQ(threats_of("f8 g8 h8 h7 h6", ""), "black double_three f8 g8 h6 h7 h8 at e8 h5 h9 i8;");
  EXPECT_EQ(threats_of("e8 f8 g8 h8 h7 h6", "d8"), "black four_three e8 f8 g8 h6 h7 h8 at h5 h9 i8;");
  EXPECT_EQ(threats_of("e8 g8 h8 i8 k8", ""), "black double_four e8 g8 h8 i8 k8 at f8 j8;");
}

TEST(Threats, FollowTheRule) {
  EXPECT_EQ(threats_of("d8 e8 f8 h8 i8", "c8", Rule::standard), "");
  EXPECT_EQ(threats_of("e8 f8 g8 h8", "c8 j8", Rule::caro), "black four e8 f8 g8 h8 at d8 i8;");
  EXPECT_EQ(threats_of("f8 h8 i8 g4 g5 g6", "g3", Rule::renju), "");
  EXPECT_EQ(threats_of("f8 h8 i8 g4 g5 g6", "g3"), "black open_three f8 h8 i8 at g8;");
}

TEST(Reasons, NameWhatAMoveMakes) {
  EXPECT_EQ(reason_for("i8", "e8 f8 g8 h8", ""), "five");
  EXPECT_EQ(reason_for("h8", "e8 f8 g8", ""), "open_four");
  EXPECT_EQ(reason_for("h8", "e8 f8 g8 h5 h6 h7", "d8 h4"), "double_four");
  EXPECT_EQ(reason_for("h8", "e8 f8 g8 h6 h7", "d8"), "four_three");
  EXPECT_EQ(reason_for("h8", "f8 g8 h6 h7", ""), "double_three");
  EXPECT_EQ(reason_for("j8", "h8 i8 h9 i10", ""), "forced_win");
  EXPECT_EQ(reason_for("d1", "a1 b1 c1", "h8 i9 m3"), "four");
  EXPECT_EQ(reason_for("e1", "c1 d1", "h8 l12"), "open_three");
  EXPECT_EQ(reason_for("i9", "h8", "h9"), "develop");
}

TEST(Reasons, NameWhatAMoveStops) {
  EXPECT_EQ(reason_for("i8", "d8", "e8 f8 g8 h8"), "block_five");
  EXPECT_EQ(reason_for("i8", "", "f8 g8 h8"), "block_three");
  EXPECT_EQ(reason_for("h8", "d8 l10", "e8 f8 g8 h6 h7"), "block_win");
}

}  // namespace
}  // namespace gomoku::engine

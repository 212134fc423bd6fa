#include "players/names.h"

#include <gtest/gtest.h>

namespace gomoku::players {
namespace {

std::string_view fault_of(const char* name) {
  const auto checked = normalised(name).and_then(check_account_name);
  return checked ? "" : checked.error().fault;
}

TEST(Names, ThatLookAlikeFoldTogether) {
  for (const char* name :
       {"ALICE", "Alice\u2065", "Alice\ufff9", "Alice\ufffc", "Alice\U000e0080", "\u13aalice", "Al\u0131ce",
        "Alice\u200d", "Ali\u200bce", "Alice\u00ad", "Alice\u200f", "Ａｌｉｃｅ", "\u0410lice", "Ali\u200ace",
        "𝐀𝐥𝐢𝐜𝐞", "Alice\u3164", "Alice\u2800", "Alice\ufe0f"}) {
    EXPECT_EQ(folded(name), "alice") << name;
  }
  EXPECT_EQ(folded("Рара"), folded("Papa"));
  EXPECT_EQ(folded("ΑΝΝΑ"), folded("Anna"));
  EXPECT_EQ(folded("Li \u3000 Na"), folded("li na"));
  EXPECT_EQ(folded("E\u0301mile"), folded("émile"));
}

TEST(Names, ThatDifferStayApart) {
  for (const auto& [one, other] :
       {std::pair{"Nguyễn", "Nguyen"}, {"Li Na", "Lina"}, {"小明", "小朋"}, {"Иван", "Ivan"}})
    EXPECT_NE(folded(one), folded(other)) << one;
}

TEST(Names, AreStoredComposedAndOtherwiseAsTyped) {
  EXPECT_EQ(*normalised("E\u0301mile"), "Émile");
  for (const char* name : {"Ａｎａ", "👨\u200d👩\u200d👧", "علی\u200cرضا", "민준"})
    EXPECT_EQ(*normalised(name), name);
}

TEST(Names, RealOnesInAnyScriptPass) {
  for (const char* name :
       {"小明", "Алиса", "Nguyễn Văn An", "さくら🌸", "Γιώργος", "Ana Иванова", "Ana_Иванова", "محمد",
        "दीपिका", "สมชาย", "O'Neil", "Abbot", "Gomoku 99", "Botond", "Admin Li", "007", "🐼"}) {
    EXPECT_EQ(fault_of(name), "") << name;
  }
}

TEST(Names, BlankMixedAndReservedOnesAreRefused) {
  for (const char* name :
       {"\u3164", "\u2065", "\u2800\u2800", "\u200d", "\uffa0 \u115f", "\u0301", "\U000e0020"})
    EXPECT_EQ(fault_of(name), "blank_name") << name;
  for (const char* name : {"\u0410lice", "B\u03bfb", "Iva1\u043d", "Ana\u200d\u0418"})
    EXPECT_EQ(fault_of(name), "mixed_scripts") << name;
  for (const char* name :
       {"Bot 10", "bot10", "B\u0585t 10", "Gomoku Staff", "系统消息", "Deleted player", "Computer 3",
        "电脑 3 级", "Admin 管理员", "系统管理员", "ＡＤＭＩＮ", "[Staff]", "Вот 3"})
    EXPECT_EQ(fault_of(name), "reserved_name") << name;
}

}  // namespace
}  // namespace gomoku::players

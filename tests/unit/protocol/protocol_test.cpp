#include <gtest/gtest.h>

#include "protocol/incoming.h"
#include "protocol/json_writer.h"
#include "protocol/plain_move.h"
#include "protocol/settings.h"

namespace gomoku::protocol {
namespace {

TEST(Decoding, NumbersAreNeverRoundedOrWrapped) {
  for (const std::string size : {"4294967311", "15.0", "18446744073709551615", "1e999", "\"15\"", "true"}) {
    EXPECT_FALSE(decode_settings(Fields::parse(R"({"size":)" + size + "}", 8))) << size;
  }
  EXPECT_EQ(decode_settings(Fields::parse(R"({"size":19})", 8))->terms.size, 19);
}

TEST(Settings, ReadBackAsTheyWereWritten) {
  using namespace std::chrono_literals;
  const room::Settings settings{.terms = {rules::Rule::renju, 9, game::Opening::free, true},
                                .color = room::FirstColor::white,
                                .clock = room::Clock{5s, 1s},
                                .second_clock = room::Clock{.initial = 9s, .per_move = true},
                                .grace = 2s,
                                .bot = room::WaitingBot{{4, room::BotStyle::defensive}, 3s},
                                .second_bot = room::Bot{7},
                                .stand_in = room::WaitingBot{{2}, 1s},
                                .handicap = room::Handicap{room::Seat::first, 2, true, false, true},
                                .hints = true,
                                .listed = false,
                                .claims = false,
                                .short_code = true};
  EXPECT_TRUE(decode_settings(Fields::parse(settings_object(settings).text(), 8)) == settings);
  EXPECT_FALSE(decode_settings(Fields::parse(R"({"terms":{}})", 8)));
}

TEST(Decoding, DeepNestingIsRefusedUnderTheMessagesId) {
  const std::string nest = std::string(100'000, '[') + std::string(100'000, ']');
  const Incoming incoming = decode_message(R"({"type":"ping","id":4,"x":)" + nest + "}", {});
  EXPECT_EQ(incoming.id, 4);
  EXPECT_EQ(incoming.message.error().code, Code::bad_message);
}

TEST(Decoding, TheShortCutTakesPlainMovesAndLeavesAllElse) {
  const auto plain = decode_plain_move(R"({"id":3,"type":"move","at":"h8","seq":0,"think_ms":250})");
  ASSERT_TRUE(plain);
  const auto& act = std::get<room::Act>(std::get<room::Request>(*plain->message));
  EXPECT_EQ(plain->id, 3);
  EXPECT_EQ(std::get<game::Move>(act.action).at, (rules::Point{7, 7}));
  EXPECT_EQ(act.thought, room::Millis(250));
  for (const std::string rest :
       {R"("seq":01})", R"("seq":1.0})", R"("seq":-1})", R"("seq":99999999999999999999})", R"("seq":1,})",
        R"("seq":1}x)", R"("seq":1)", R"("id":1})", R"("seq":1,"type":"ping"})", R"("seq":1,"at":"h)"}) {
    EXPECT_FALSE(decode_plain_move(R"({"type":"move","at":"h8",)" + rest)) << rest;
  }
}

TEST(Names, AreCountedInCharactersAndTrimmed) {
  std::string name;
  for (int i = 0; i < 24; ++i) name += "😀";
  EXPECT_EQ(*checked_name("\u3000 " + name + " ", {}), name);
  EXPECT_EQ(checked_name(name + "五", {}).error().code, Code::too_large);
  for (const char* bad : {"", " \u200b", "a\nb", "a\x7f", "a\u2028b"})
    EXPECT_FALSE(checked_name(bad, {})) << bad;
}

TEST(Writing, TextStaysTextAndIsAlwaysValid) {
  const std::vector<std::string> texts{"\"}\\\n", "五\xe4", "["};
  EXPECT_EQ(Object().add("a", texts).text(), "{\"a\":[\"\\\"}\\\\\\n\",\"五\ufffd\",\"[\"]}");
}

}  // namespace
}  // namespace gomoku::protocol

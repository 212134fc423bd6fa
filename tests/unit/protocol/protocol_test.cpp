#include <gtest/gtest.h>

#include "protocol/incoming.h"
#include "protocol/json_writer.h"

namespace gomoku::protocol {
namespace {

TEST(Decoding, NumbersAreNeverRoundedOrWrapped) {
  for (const std::string size : {"4294967311", "15.0", "18446744073709551615", "1e999", "\"15\"", "true"}) {
    EXPECT_FALSE(decode_settings(Fields::parse(R"({"size":)" + size + "}", 8))) << size;
  }
  EXPECT_EQ(decode_settings(Fields::parse(R"({"size":19})", 8))->terms.size, 19);
}

TEST(Decoding, DeepNestingIsRefusedUnderTheMessagesId) {
  const std::string nest = std::string(100'000, '[') + std::string(100'000, ']');
  const Incoming incoming = decode_message(R"({"type":"ping","id":4,"x":)" + nest + "}", {});
  EXPECT_EQ(incoming.id, 4);
  EXPECT_EQ(incoming.message.error().code, Code::bad_message);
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

#include "players/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <span>
#include <vector>

namespace gomoku::players {
namespace {

using Text = std::u32string;

constexpr char32_t kZeroWidthSpace = U'\u200B';
constexpr int kFolding = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;

// In lower case, whichever case it is that looks alike. Cyrillic, Greek, Armenian, Cherokee, then Latin.
constexpr std::u32string_view kLookAlikes =
    U"авекмнорстухіјѕһԁԛԝӏүαβεζηικμνορτυχϳօսոհցզᎪᏴᏟᎠᎬᏀᎻᎫᏦᏞᎷᏢᏚᎢᏙᎳᏃıȷɑɡ";
constexpr std::u32string_view kTheirLatin =
    U"abekmhopctyxijshdqwiyabezhikmnoptyxjounhgqabcdeghjklmpstvwzijag";
static_assert(kLookAlikes.size() == kTheirLatin.size());

/// A longer word comes before any that it starts with.
constexpr std::array<std::u32string_view, 22> kReservedWords{
    U"computer", U"deletedplayer", U"电脑", U"電腦",   U"administrator", U"admin",  U"moderator", U"staff",
    U"system",   U"official",      U"bot",  U"管理员", U"管理員",        U"机器人", U"機器人",    U"系统",
    U"系統",     U"官方",          U"客服", U"版主",   U"站长",          U"站長"};

/// These go with a reserved word, and are free alone.
constexpr std::array<std::u32string_view, 8> kCompanionWords{U"gomoku", U"team", U"support", U"message",
                                                             U"五子棋", U"消息", U"通知",    U"级"};

/// `bounds` holds the first and last character of each block.
bool is_in_blocks(char32_t code, std::u32string_view bounds) {
  for (std::size_t i = 0; i < bounds.size(); i += 2) {
    if (code >= bounds[i] && code <= bounds[i + 1]) return true;
  }
  return false;
}

/// What draws nothing, or next to nothing, counts as nothing or as a space. The library knows most such
/// characters, but not those that Unicode has only set aside for the purpose.
utf8proc_int32_t as_it_looks(utf8proc_int32_t code, void* /*unused*/) {
  const auto is_in = [&](std::u32string_view set) { return set.find(code) != std::u32string_view::npos; };
  if (is_in(U"\u2006\u2009\u200A\u202F") || utf8proc_category(code) == UTF8PROC_CATEGORY_CF ||
      is_in_blocks(code, U"\u2060\u206F\uFFF0\uFFFC\U000E0000\U000E0FFF"))
    return kZeroWidthSpace;
  return is_in(U"\u2800\U0001D159") ? U' ' : code;
}

/// Empty if the text is not UTF-8.
Text mapped(std::string_view text, int options, utf8proc_custom_func first = nullptr) {
  const auto decompose = [&](utf8proc_int32_t* out, utf8proc_ssize_t room) {
    return utf8proc_decompose_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                     out, room, static_cast<utf8proc_option_t>(options), first, nullptr);
  };
  std::vector<utf8proc_int32_t> codes(std::max<utf8proc_ssize_t>(decompose(nullptr, 0), 0));
  decompose(codes.data(), std::ssize(codes));
  codes.resize(
      utf8proc_normalize_utf32(codes.data(), std::ssize(codes), static_cast<utf8proc_option_t>(options)));
  return {codes.begin(), codes.end()};
}

std::string to_utf8(const Text& text) {
  std::string bytes;
  for (const char32_t code : text) {
    std::array<utf8proc_uint8_t, 4> encoded{};
    bytes.append(encoded.begin(),
                 encoded.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), encoded.data()));
  }
  return bytes;
}

/// The first letter of its Unicode category: L for a letter, M for a mark, N for a number, and so on.
char class_of(char32_t code) { return *utf8proc_category_string(static_cast<utf8proc_int32_t>(code)); }

/// What the library does not know yet may be a new emoji.
bool is_visible(char32_t code) {
  return std::string_view("LNPS").find(class_of(code)) != std::string_view::npos ||
         utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CN;
}

Text fold(std::string_view name) {
  Text text;
  for (const char32_t code : mapped(name, kFolding, as_it_looks)) {
    if (class_of(code) == 'Z') {
      if (!text.empty() && text.back() != U' ') text += U' ';
    } else {
      const std::size_t index = kLookAlikes.find(code);
      text += index != std::u32string_view::npos ? kTheirLatin[index] : code;
    }
  }
  if (text.ends_with(U' ')) text.pop_back();
  return text;
}

bool mixes_scripts(std::string_view name) {
  constexpr std::u32string_view kLatin =
      U"A\u02AF\u1D00\u1D25\u1E00\u1EFF\u2C60\u2C7F\uA720\uA7FF\uAB30\uAB6F";
  constexpr std::u32string_view kGreekAndCyrillic =
      U"\u0370\u052F\u1C80\u1C8F\u1D26\u1D2B\u1F00\u1FFF\uA640\uA69F";
  bool has_latin = false;
  bool has_other = false;
  for (const char32_t code : mapped(name, kFolding, as_it_looks)) {
    const char kind = class_of(code);
    if (kind == 'Z' || kind == 'P' || kind == 'S') has_latin = has_other = false;
    if (kind != 'L') continue;
    has_latin = has_latin || is_in_blocks(code, kLatin);
    has_other = has_other || is_in_blocks(code, kGreekAndCyrillic);
    if (has_latin && has_other) return true;
  }
  return false;
}

bool take_word(std::span<const std::u32string_view> words, std::u32string_view& text) {
  const auto word =
      std::ranges::find_if(words, [&](std::u32string_view one) { return text.starts_with(one); });
  if (word != words.end()) text.remove_prefix(word->size());
  return word != words.end();
}

/// Whether its letters spell nothing but reserved words and their companions.
bool is_reserved(std::string_view name) {
  Text letters = fold(name);
  std::erase_if(letters, [](char32_t code) { return class_of(code) != 'L'; });
  bool has_reserved_word = false;
  for (std::u32string_view rest = letters; !rest.empty();) {
    if (take_word(kReservedWords, rest)) {
      has_reserved_word = true;
    } else if (!take_word(kCompanionWords, rest)) {
      return false;
    }
  }
  return has_reserved_word;
}

}  // namespace

std::string folded(std::string_view name) { return to_utf8(fold(name)); }

Expected<std::string> normalised(std::string_view name) {
  if (std::ranges::none_of(fold(name), is_visible))
    return refuse(
        {.code = Code::bad_message, .message = "name has no visible character", .fault = "blank_name"});
  return to_utf8(mapped(name, UTF8PROC_COMPOSE | UTF8PROC_STABLE));
}

Expected<> check_account_name(std::string_view name) {
  if (mixes_scripts(name)) {
    return refuse(
        {.code = Code::bad_message,
         .message = "an account's name may not mix Latin with Cyrillic or Greek letters in one word",
         .fault = "mixed_scripts"});
  }
  if (!is_reserved(name)) return {};
  return refuse({.code = Code::name_taken,
                 .message = "this name could pass for a bot's or the staff's",
                 .fault = "reserved_name"});
}

}  // namespace gomoku::players

#include "store/event_codec.h"

#include <tuple>

#include "store/database.h"

namespace gomoku::store {
namespace {

using namespace room;

// Each stored structure's fields, in stored order.
auto fields(const rules::Point* /*type*/) { return std::tuple(&rules::Point::column, &rules::Point::row); }
auto fields(const game::Setup* /*type*/) {
  return std::tuple(&game::Setup::black, &game::Setup::white, &game::Setup::turn);
}
auto fields(const game::Terms* /*type*/) {
  using T = game::Terms;
  return std::tuple(&T::rule, &T::size, &T::opening, &T::strict, &T::setup);
}
auto fields(const game::Move* /*type*/) { return std::tuple(&game::Move::at); }
auto fields(const game::Choose* /*type*/) { return std::tuple(&game::Choose::choice); }
auto fields(const game::Declare* /*type*/) { return std::tuple(&game::Declare::count); }
auto fields(const game::Propose* /*type*/) { return std::tuple(&game::Propose::points); }
auto fields(const game::Result* /*type*/) {
  return std::tuple(&game::Result::winner, &game::Result::reason, &game::Result::line);
}
auto fields(const Clock* /*type*/) {
  return std::tuple(&Clock::initial, &Clock::increment, &Clock::per_move);
}
auto fields(const Bot* /*type*/) { return std::tuple(&Bot::level, &Bot::style); }
auto fields(const WaitingBot* /*type*/) { return std::tuple(&WaitingBot::bot, &WaitingBot::after); }
auto fields(const Handicap* /*type*/) {
  using T = Handicap;
  return std::tuple(&T::seat, &T::stones, &T::hints, &T::warnings, &T::takebacks);
}
auto fields(const Settings* /*type*/) {
  using T = Settings;
  return std::tuple(&T::terms, &T::color, &T::clock, &T::second_clock, &T::grace, &T::bot, &T::second_bot,
                    &T::stand_in, &T::handicap, &T::hints, &T::listed, &T::rated);
}
auto fields(const Opened* /*type*/) { return std::tuple(&Opened::settings, &Opened::host); }
auto fields(const Prepared* /*type*/) { return std::tuple(&Prepared::id, &Prepared::black); }
auto fields(const Started* /*type*/) { return std::tuple(&Started::wall_ms); }
auto fields(const Seated* /*type*/) { return std::tuple(&Seated::seat, &Seated::player, &Seated::bot); }
auto fields(const Vacated* /*type*/) { return std::tuple(&Vacated::seat); }
auto fields(const Charged* /*type*/) { return std::tuple(&Charged::time); }
auto fields(const Acted* /*type*/) { return std::tuple(&Acted::action); }
auto fields(const Ended* /*type*/) { return std::tuple(&Ended::result, &Ended::wall_ms); }
auto fields(const Offered* /*type*/) { return std::tuple(&Offered::what, &Offered::by); }
auto fields(const Declined* /*type*/) { return std::tuple(); }
auto fields(const TookBack* /*type*/) { return std::tuple(&TookBack::count); }
auto fields(const HintUsed* /*type*/) { return std::tuple(&HintUsed::seat); }
auto fields(const StandInSet* /*type*/) { return std::tuple(&StandInSet::seat, &StandInSet::active); }
auto fields(const TransferOpened* /*type*/) {
  return std::tuple(&TransferOpened::seat, &TransferOpened::digest, &TransferOpened::expires_wall_ms);
}
auto fields(const Transferred* /*type*/) { return std::tuple(&Transferred::seat, &Transferred::driver); }
auto fields(const Removed* /*type*/) { return std::tuple(&Removed::player); }
auto fields(const ChatSet* /*type*/) { return std::tuple(&ChatSet::open); }
auto fields(const Renamed* /*type*/) { return std::tuple(); }

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept List = requires(T list) { list.emplace_back(); } || std::is_same_v<T, std::string>;
template <class T>
concept Optional = requires(T optional) { optional.has_value(); };
template <class T>
concept Variant = requires(T variant) { variant.valueless_by_exception(); };

template <class T>
void put(std::string& out, const T& value) {
  if constexpr (Number<T>) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): a point's coordinates are small signed numbers.
    put_number(out, static_cast<std::int64_t>(value));
  } else if constexpr (std::is_same_v<T, Millis>) {
    put(out, value.count());
  } else if constexpr (List<T>) {
    put(out, value.size());
    for (const auto& item : value) put(out, item);
  } else if constexpr (Optional<T>) {
    put(out, value.has_value());
    if (value) put(out, *value);
  } else if constexpr (Variant<T>) {
    put(out, value.index());
    std::visit([&](const auto& held) { put(out, held); }, value);
  } else {
    std::apply([&](auto... field) { (put(out, value.*field), ...); }, fields(&value));
  }
}

[[noreturn]] void damaged() { throw Failure("a room's log is damaged"); }

template <class T>
void take(std::string_view& in, T& value);

template <std::size_t kIndex = 0, Variant T>
void take_alternative(std::string_view& in, T& value, std::size_t index) {
  if constexpr (kIndex == std::variant_size_v<T>) {
    damaged();
  } else if (index == kIndex) {
    take(in, value.template emplace<kIndex>());
  } else {
    take_alternative<kIndex + 1>(in, value, index);
  }
}

template <class T>
void take(std::string_view& in, T& value) {
  if constexpr (Number<T> || std::is_same_v<T, Millis>) {
    value = static_cast<T>(take_number(in));
  } else if constexpr (List<T>) {
    const auto size = static_cast<std::size_t>(take_number(in));
    if (size > in.size()) damaged();
    value.resize(size);
    for (auto& item : value) take(in, item);
  } else if constexpr (Optional<T>) {
    if (take_number(in) != 0) take(in, value.emplace());
  } else if constexpr (Variant<T>) {
    take_alternative(in, value, static_cast<std::size_t>(take_number(in)));
  } else {
    std::apply([&](auto... field) { (take(in, value.*field), ...); }, fields(&value));
  }
}

}  // namespace

void put_number(std::string& out, std::int64_t number) {
  auto bits = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
  for (; bits >= 0x80; bits >>= 7) out += static_cast<char>(bits | 0x80);
  out += static_cast<char>(bits);
}

std::int64_t take_number(std::string_view& in) {
  std::uint64_t bits = 0;
  for (int shift = 0; shift < 64 && !in.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(in.front());
    in.remove_prefix(1);
    bits |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
    if (byte < 0x80) return static_cast<std::int64_t>(bits >> 1) ^ -static_cast<std::int64_t>(bits & 1);
  }
  damaged();
}

std::string encode_events(const Events& events) {
  std::string out;
  for (const Event& event : events) put(out, event);
  return out;
}

Events decode_events(std::string_view bytes) {
  Events events;
  while (!bytes.empty()) take(bytes, events.emplace_back());
  return events;
}

}  // namespace gomoku::store

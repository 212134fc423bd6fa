#include "engine/prospect.h"

#include <algorithm>

namespace gomoku::engine {
namespace {

enum Kind : std::uint8_t { nothing, weak_two, open_two, weak_three, open_three, four, open_four, five, foul };

constexpr std::array<Kind, kShapes> kKinds{
    nothing,    nothing,    nothing,    nothing,    weak_two, open_two,  open_two, open_two,
    weak_three, weak_three, open_three, open_three, four,     open_four, five,     foul};

Prospect combine(const std::array<Kind, 4>& kinds, bool fouls) {
  std::array<int, foul + 1> count{};
  for (const Kind kind : kinds) ++count[kind];
  if (count[five] > 0) return Prospect::five;
  if (fouls && (count[foul] > 0 || count[four] + count[open_four] > 1)) return Prospect::foul;
  if (count[open_four] > 0 || count[four] > 1) return Prospect::open_four;
  if (count[four] > 0) {
    if (count[open_three] > 0) return Prospect::four_three;
    return count[weak_three] + count[open_two] > 0 ? Prospect::four_and_more : Prospect::four;
  }
  if (count[open_three] > 0) return count[open_three] > 1 ? Prospect::double_three : Prospect::three;
  if (count[weak_three] > 0 || count[open_two] > 1) return Prospect::blocked_three;
  return count[open_two] + count[weak_two] > 0 ? Prospect::two : Prospect::none;
}

}  // namespace

ProspectTable::ProspectTable(bool fouls) {
  std::array<std::array<Kind, 2>, kDuos> members{};
  for (int i = 0; i < kShapes * kShapes; ++i) {
    const auto [low, high] = std::minmax(kKinds[i / kShapes], kKinds[i % kShapes]);
    duos_[i] = high * (high + 1) / 2 + low;
    members[duos_[i]] = {low, high};
  }
  for (int i = 0; i < kDuos * kDuos; ++i) {
    const auto [a, b] = members[i / kDuos];
    const auto [c, d] = members[i % kDuos];
    prospects_[i] = combine({a, b, c, d}, fouls);
  }
}

}  // namespace gomoku::engine

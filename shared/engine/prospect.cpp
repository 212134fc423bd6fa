#include "engine/prospect.h"

namespace gomoku::engine {
namespace {

// Each outweighs any four weaker shapes from which it has to be told apart.
constexpr int kBlockedTwo = 1;
constexpr int kOpenTwo = 4 * kBlockedTwo + 1;
constexpr int kBlockedThree = 2 * kOpenTwo;
constexpr int kOpenThree = 4 * kBlockedThree + 1;
constexpr int kFour = 4 * kOpenThree + 1;
constexpr int kOpenFour = 4 * kFour + 1;
constexpr int kFoul = kOpenFour + kFour;
constexpr int kFive = 4 * kFoul + 1;
static_assert(kFive == ProspectTable::kFiveWeight);

constexpr std::array<ShapeSums, kShapes> kWeights{0,
                                                  0,
                                                  0,
                                                  0,
                                                  kBlockedTwo,
                                                  kOpenTwo,
                                                  kOpenTwo,
                                                  kOpenTwo,
                                                  kBlockedThree,
                                                  kBlockedThree,
                                                  kOpenThree,
                                                  kOpenThree,
                                                  kFour,
                                                  kOpenFour,
                                                  kFive,
                                                  kFoul};

Prospect prospect_of(int sum, bool fouls) {
  if (sum >= kFive) return Prospect::five;
  if (sum >= 2 * kFour)
    return fouls && (sum < kOpenFour || sum >= kFoul) ? Prospect::foul : Prospect::open_four;
  if (sum >= kFour + kOpenThree) return Prospect::four_three;
  if (sum >= kFour + kOpenTwo) return Prospect::four_and_more;
  if (sum >= kFour) return Prospect::four;
  if (sum >= 2 * kOpenThree) return Prospect::double_three;
  if (sum >= kOpenThree) return Prospect::three;
  if (sum >= kBlockedThree) return Prospect::blocked_three;
  return sum > 0 ? Prospect::two : Prospect::none;
}

}  // namespace

ProspectTable::ProspectTable() {
  for (int sum = 0; sum <= 4 * kFive; ++sum) {
    whites_[sum] = static_cast<std::uint8_t>(prospect_of(sum, false));
    blacks_[0][sum] = whites_[sum] << 4;
    blacks_[1][sum] = static_cast<std::uint8_t>(prospect_of(sum, true)) << 4;
  }
}

ShapeSums ProspectTable::weight(int both) {
  return kWeights[both / kShapes] << 16 | kWeights[both % kShapes];
}

}  // namespace gomoku::engine

#include "engine/weights.h"

namespace gomoku::engine {

const Weights& trained_weights() {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
  static constexpr Weights kWeights{
#include "engine/weights.inc"
  };
#pragma GCC diagnostic pop
  return kWeights;
}

}  // namespace gomoku::engine

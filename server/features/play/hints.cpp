#include "features/play/hints.h"

#include "engine/threats.h"
#include "protocol/side_messages.h"

namespace gomoku::play {
namespace {

constexpr std::uint64_t kHintNodes = 150'000;

}  // namespace

bots::Ticket search_hint(const live::BotSetup& bots, const game::Game& game, room::Seq seq,
                         const loop::Asker& asker, std::function<void(std::string)> done) {
  const auto run = [position = engine::position_of(game), seq, done = std::move(done)](
                       engine::Engine& engine, const engine::Limits& limits) -> loop::Task {
    const engine::Analysis analysis = engine.analyse(position, {.nodes = kHintNodes, .stop = limits.stop});
    // Only renju's black can be left with no stone to place.
    const engine::Variation best =
        analysis.lines.empty() ? engine::Variation{{rules::kPass}} : analysis.lines.front();
    const auto reason = analysis.lines.empty()
                            ? engine::MoveReason::develop
                            : explain_move(engine, position, best.moves.front(), limits, best.win_in > 0);
    return [done, message = protocol::encode_hint(seq, best, reason)] { done(message); };
  };
  return bots.pool.submit(
      {.asker = asker, .time = bots.reply_time, .patience = bots.patience, .nodes = kHintNodes, .run = run});
}

}  // namespace gomoku::play

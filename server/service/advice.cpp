#include "service/advice.h"

#include "engine/threats.h"
#include "protocol/notices.h"

namespace gomoku::service {
namespace {

constexpr std::uint64_t kHintNodes = 150'000;
constexpr std::uint64_t kAnalysisNodes = 40'000;
constexpr int kAnalysisLines = 3;
constexpr loop::Millis kAnalysisTime{8000};

}  // namespace

bots::Ticket Adviser::hint(const game::Game& game, room::Seq seq, std::function<void(std::string)> done) {
  const auto run = [position = engine::position_of(game), seq, done = std::move(done)](
                       engine::Engine& engine, const std::function<bool()>& stop) -> loop::Task {
    const engine::Analysis analysis = engine.analyse(position, {.nodes = kHintNodes, .stop = stop});
    // Only renju's black can be left with no stone to place.
    const engine::Variation best =
        analysis.lines.empty() ? engine::Variation{{rules::kPass}} : analysis.lines.front();
    const auto reason = analysis.lines.empty() ? engine::MoveReason::develop
                                               : explain_move(engine, position, best.moves.front(),
                                                              {.stop = stop}, best.win_in > 0);
    return [done, message = protocol::encode_hint(seq, best, reason)] { done(message); };
  };
  return pool_.submit({.time = reply_time_, .nodes = kHintNodes, .run = run});
}

void Adviser::analyse(const room::FinishedGame& game, std::size_t from, std::size_t to, Analysed done) {
  if (from >= to) return done(std::vector<protocol::Object>());
  const auto batch = batches_.insert(
      batches_.end(), {std::vector<protocol::Object>(to - from), {}, to - from, std::move(done)});
  const auto finish = [this, batch](Expected<std::vector<protocol::Object>> outcome) {
    const Analysed tell = std::move(batch->done);
    batches_.erase(batch);
    tell(std::move(outcome));
  };
  engine::Position position = engine::position_of(game::Game(game.terms, game::Seat::first));
  for (std::size_t ply = 0; ply < to; position = position.after(game.moves[ply++])) {
    if (ply < from) continue;
    const auto run = [=](engine::Engine& engine, const std::function<bool()>& stop) -> loop::Task {
      const auto analysis =
          engine.analyse(position, {.nodes = kAnalysisNodes, .stop = stop}, {.lines = kAnalysisLines});
      return [=, described = protocol::describe(ply, position, analysis)] {
        batch->positions[ply - from] = described;
        if (--batch->missing == 0) finish(std::move(batch->positions));
      };
    };
    batch->tickets.push_back(pool_.submit({.time = kAnalysisTime, .nodes = kAnalysisNodes, .run = run}));
    if (!batch->tickets.back()) return finish(refuse(Code::unavailable, "too many searches are waiting"));
  }
}

}  // namespace gomoku::service

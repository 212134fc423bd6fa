#include "features/study/analyst.h"

#include "engine/threats.h"
#include "protocol/side_messages.h"

namespace gomoku::study {
namespace {

constexpr std::uint64_t kAnalysisNodes = 40'000;
constexpr int kAnalysisLines = 3;
constexpr loop::Millis kAnalysisTime{8000};

}  // namespace

Async<Analyst::Positions> Analyst::analyse(room::FinishedGame game, std::size_t from, std::size_t to) {
  return Async<Positions>(std::bind_front(&Analyst::start, this, std::move(game), from, to));
}

void Analyst::start(const room::FinishedGame& game, std::size_t from, std::size_t to,
                    Callback<Positions> done) {
  if (from >= to) return done(Positions());
  const auto batch = batches_.insert(batches_.end(), {Positions(to - from), {}, to - from, std::move(done)});
  const auto finish = [this, batch](Expected<Positions> outcome) {
    const auto tell = std::move(batch->done);
    batches_.erase(batch);
    tell(std::move(outcome));
  };
  engine::Position position = engine::position_of(game::Game(game.terms, game::Seat::first));
  for (std::size_t ply = 0; ply < to; position = position.after(game.moves[ply++])) {
    if (ply < from) continue;
    const auto run = [=](engine::Engine& engine, const std::function<bool()>& stop) -> loop::Task {
      const auto analysis =
          engine.analyse(position, {.nodes = kAnalysisNodes, .stop = stop}, {.lines = kAnalysisLines});
      return [=, described = protocol::position_object(ply, position, analysis)] {
        batch->positions[ply - from] = described;
        if (--batch->missing == 0) finish(std::move(batch->positions));
      };
    };
    batch->tickets.push_back(pool_.submit({.time = kAnalysisTime, .nodes = kAnalysisNodes, .run = run}));
    if (!batch->tickets.back()) return finish(refuse(Code::unavailable, "too many searches are waiting"));
  }
}

}  // namespace gomoku::study

// Hints and whole-game analysis, from the search pool.
#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "bots/search_pool.h"
#include "protocol/json_writer.h"
#include "room/error.h"
#include "room/summary.h"

namespace gomoku::service {

class Adviser {
 public:
  Adviser(bots::SearchPool& pool, loop::Millis reply_time) : pool_(pool), reply_time_(reply_time) {}

  /// `done` gets the `hint` message for the position at `seq`. Null if the pool is full.
  [[nodiscard]] bots::Ticket hint(const game::Game& game, room::Seq seq,
                                  std::function<void(std::string)> done);

  using Analysed = std::function<void(Expected<std::vector<protocol::Object>>)>;

  /// Analyses the positions after `from` moves and on, up to but not including `to`. Each is a search of
  /// its own with a far deadline, so bots' moves get in between.
  void analyse(const room::FinishedGame& game, std::size_t from, std::size_t to, Analysed done);

 private:
  struct Batch {
    std::vector<protocol::Object> positions;
    std::vector<bots::Ticket> tickets;
    std::size_t missing = 0;
    Analysed done;
  };

  bots::SearchPool& pool_;
  loop::Millis reply_time_;
  std::list<Batch> batches_;
};

}  // namespace gomoku::service

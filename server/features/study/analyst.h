// Whole-game analysis, from the search pool.
#pragma once

#include <list>
#include <vector>

#include "bots/search_pool.h"
#include "loop/async.h"
#include "protocol/json_writer.h"
#include "room/summary.h"

namespace gomoku::study {

class Analyst {
 public:
  using Positions = std::vector<protocol::Object>;

  explicit Analyst(bots::SearchPool& pool) : pool_(pool) {}

  /// Analyses the positions after `from` moves and on, up to but not including `to`. Each is a search of
  /// its own with a far deadline, so bots' moves get in between.
  Async<Positions> analyse(room::FinishedGame game, std::size_t from, std::size_t to);

 private:
  struct Batch {
    Positions positions;
    std::vector<bots::Ticket> tickets;
    std::size_t missing = 0;
    Callback<Positions> done;
  };

  void start(const room::FinishedGame& game, std::size_t from, std::size_t to, Callback<Positions> done);

  bots::SearchPool& pool_;
  std::list<Batch> batches_;
};

}  // namespace gomoku::study

// Searches one position on several threads. They share only the transposition table and their claims,
// through which each spares the others work.
#pragma once

#include "engine/searcher.h"

namespace gomoku::engine {

class Team {
 public:
  explicit Team(std::size_t memory) : leader_(memory) {}

  /// The searcher of the calling thread.
  Searcher& leader() { return leader_; }

  /// As `Searcher::run`. The other threads search until the leader has finished, and call nothing in
  /// `request`.
  Outcome run(const Position& position, const Request& request, Budget& budget, int threads);

 private:
  Searcher leader_;
  Claims claims_;
  /// Made when they are first needed.
  std::vector<std::unique_ptr<Searcher>> helpers_;
};

}  // namespace gomoku::engine

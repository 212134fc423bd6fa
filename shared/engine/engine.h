// The engine's facade: the best moves of a position, with lines, win chances and proven results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "engine/position.h"

namespace gomoku::engine {

inline constexpr int kMaxThreads = 64;

/// When a search ends. With no limit at all it ends only once the result is proven.
struct Limits {
  /// 0 for no limit.
  std::uint64_t nodes = 0;
  /// Decides between equal moves, and all that a bot leaves to chance.
  std::uint64_t seed = 0;
  /// Polled on the searching thread every few hundred nodes; the search ends once it returns true.
  std::function<bool()> stop;
  /// In plies; 0 for no limit.
  int depth = 0;
  /// How many threads `Engine::analyse` and a bot of level 10 search on, the caller's included. With more
  /// than one the result varies from run to run, and `nodes` bounds the caller's thread alone. WebAssembly
  /// has one.
  int threads = 1;
};

/// One move and what follows it. Figures are for the colour to move.
struct Variation {
  /// Never empty. A proven line runs to the five, unless the limits cut it short.
  std::vector<rules::Point> moves;
  /// Log-odds of winning, times 200; beyond ±20,000 when proven.
  int score = 0;
  /// In thousandths. It is 0 or 1,000 only when proven.
  int win_chance = 500;
  /// N > 0: a proven win, by the mover's Nth move at the latest. N < 0: a proven loss, by the opponent's -Nth
  /// move. 0: nothing is proven.
  int win_in = 0;
};

struct Analysis {
  /// Best first. Moves that lose at once are left out while a better one exists, so there may be fewer lines
  /// than asked for. Empty only if no stone may be placed, however early the search was stopped.
  std::vector<Variation> lines;
  int depth = 0;
  std::uint64_t nodes = 0;
};

struct Query {
  /// How many best moves to find.
  int lines = 1;
  /// If not empty, only these first moves are tried; those that are illegal are ignored.
  std::vector<rules::Point> only;
  /// Called after each pass, which goes one or two plies deeper than the last; returning false ends the
  /// search.
  std::function<bool(const Analysis&)> progress;
  /// Keeps what earlier searches learned: stronger within one game, but the result then depends on them.
  bool remember = false;
};

class Searcher;
class Team;

/// Serves any number of games, rules and sizes, one search at a time. Engines share nothing, so each may run
/// on its own thread. On one thread, the same position, node limit, seed and memory give the same result on
/// every platform, whatever was searched before.
class Engine {
 public:
  static constexpr std::size_t kDefaultMemory = std::size_t{16} << 20;

  /// `memory` bounds the transposition table, in bytes. The rest of an engine takes under 3 MB a thread.
  explicit Engine(std::size_t memory = kDefaultMemory);
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  void set_memory(std::size_t memory);

  Analysis analyse(const Position& position, const Limits& limits, const Query& query = {});

  /// For the engine's own modules and tools.
  Searcher& searcher();
  Team& team() { return *team_; }

 private:
  std::unique_ptr<Team> team_;
};

}  // namespace gomoku::engine

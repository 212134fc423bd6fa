// The transposition table: what searches found, by position.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "engine/cell.h"

namespace gomoku::engine {

enum class Bound : std::uint8_t { upper, lower, exact };

struct Finding {
  std::int16_t move = kNoCell;
  /// Proven scores count plies from the position itself.
  std::int16_t score = 0;
  std::int16_t evaluation = 0;
  std::int16_t depth = 0;
  Bound bound = Bound::exact;
  /// From -32 to 31.
  std::int8_t doubt = 0;
};

/// Several threads may `find` and `store` at once.
class Table {
 public:
  explicit Table(std::size_t memory);

  /// Forgets everything, in constant time. A search of `nodes` (0 for any number) gets only the part of the
  /// memory that it can fill, so that small searches stay in the processor's cache.
  void clear(std::uint64_t nodes);
  /// Keeps the findings, but lets newer ones replace them.
  void age(std::uint64_t nodes);

  std::optional<Finding> find(std::uint64_t key) const;
  void store(std::uint64_t key, const Finding& finding);
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

 private:
  /// `seal` is the key's high half and the search that wrote the entry, mixed with `finding`. So an entry
  /// that two threads wrote half each belongs to no key, and no lock is needed.
  struct Entry {
    std::uint64_t seal;
    std::uint64_t finding;
  };
  struct Opened {
    std::uint32_t check;
    /// Entries from before `first_search_` are empty.
    std::uint16_t search;
    std::uint64_t finding;
  };
  using Bucket = std::array<Entry, 2>;
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  Bucket& bucket_of(std::uint64_t key) const { return buckets_[((key & 0xFFFFFFFF) * used_) >> 32]; }
  std::uint64_t buckets_for(std::uint64_t nodes) const;
  static Opened open(const Entry& entry);
  bool holds(const Opened& entry, std::uint64_t key) const {
    return entry.check == key >> 32 && entry.search >= first_search_;
  }

  std::unique_ptr<void, Free> memory_;
  Bucket* buckets_ = nullptr;
  std::uint64_t capacity_;
  std::uint64_t used_ = 1;
  /// How many buckets have been in use since the memory was last zeroed.
  std::uint64_t touched_ = 1;
  std::uint16_t first_search_ = 1;
  std::uint16_t search_ = 1;
};

}  // namespace gomoku::engine

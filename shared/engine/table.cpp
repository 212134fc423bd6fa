#include "engine/table.h"

#include <algorithm>
#include <limits>

namespace gomoku::engine {
namespace {

constexpr std::uint64_t kMinBuckets = 64;
constexpr std::uint64_t kMaxBuckets = std::uint64_t{1} << 30;
constexpr std::uint16_t kLastSearch = std::numeric_limits<std::uint16_t>::max();

}  // namespace

Table::Table(std::size_t memory)
    : capacity_(std::clamp<std::uint64_t>(memory / sizeof(Bucket), kMinBuckets, kMaxBuckets)) {
  // The system hands out calloc's pages only when they are first written, so a large table costs no time
  // here.
  for (;; capacity_ /= 2) {
    memory_.reset(std::calloc(capacity_ + 1, sizeof(Bucket)));
    if (memory_) break;
    if (capacity_ <= kMinBuckets) std::abort();
  }
  void* start = memory_.get();
  std::size_t space = (capacity_ + 1) * sizeof(Bucket);
  buckets_ = static_cast<Bucket*>(std::align(sizeof(Bucket), capacity_ * sizeof(Bucket), start, space));
}

std::uint64_t Table::buckets_for(std::uint64_t nodes) const {
  return nodes == 0 ? capacity_ : std::min(std::max(nodes, kMinBuckets), capacity_);
}

void Table::clear(std::uint64_t nodes) {
  if (search_ == kLastSearch) {
    std::fill_n(buckets_, touched_, Bucket{});
    search_ = 0;
  }
  first_search_ = ++search_;
  used_ = buckets_for(nodes);
  touched_ = std::max(touched_, used_);
}

void Table::age(std::uint64_t nodes) {
  if (search_ == kLastSearch || buckets_for(nodes) > used_) return clear(nodes);
  ++search_;
}

const Finding* Table::find(std::uint64_t key) const {
  for (const Entry& entry : bucket_of(key)) {
    if (holds(entry, key)) return &entry.finding;
  }
  return nullptr;
}

void Table::store(std::uint64_t key, const Finding& finding) {
  const auto worth = [&](const Entry& entry) {
    if (holds(entry, key)) return -2;
    if (entry.search < first_search_) return -1;
    return entry.finding.depth + (entry.search == search_ ? 1 << 16 : 0);
  };
  Bucket& bucket = bucket_of(key);
  bucket[worth(bucket[1]) < worth(bucket[0]) ? 1 : 0] = {static_cast<std::uint32_t>(key >> 32), search_,
                                                         finding};
}

}  // namespace gomoku::engine

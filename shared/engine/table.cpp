#include "engine/table.h"

#include <algorithm>
#include <limits>

#include "engine/random.h"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t kMinBuckets = 64;
constexpr std::uint64_t kMaxBuckets = std::uint64_t{1} << 30;
constexpr std::uint16_t kLastSearch = std::numeric_limits<std::uint16_t>::max();

/// The depth takes 14 bits.
std::uint64_t packed(const Finding& finding) {
  const auto field = [](int value, int shift) {
    return std::uint64_t{static_cast<std::uint16_t>(value)} << shift;
  };
  return field(finding.doubt << kCellBits | finding.move, 0) | field(finding.score, 16) |
         field(finding.evaluation, 32) | field(finding.depth * 4 + static_cast<int>(finding.bound), 48);
}

Finding unpacked(std::uint64_t bits) {
  const auto field = [&](int shift) { return static_cast<std::int16_t>(bits >> shift); };
  return {static_cast<std::int16_t>(bits & kCellMask),
          field(16),
          field(32),
          field(50),
          static_cast<Bound>(field(48) & 3),
          static_cast<std::int8_t>(field(0) >> kCellBits)};
}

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

Table::Opened Table::open(const Entry& entry) {
  const std::uint64_t finding = __atomic_load_n(&entry.finding, __ATOMIC_RELAXED);
  const std::uint64_t label = __atomic_load_n(&entry.seal, __ATOMIC_RELAXED) ^ finding * kGoldenGamma;
  return {static_cast<std::uint32_t>(label >> 32), static_cast<std::uint16_t>(label), finding};
}

std::optional<Finding> Table::find(std::uint64_t key) const {
  for (const Entry& entry : bucket_of(key)) {
    if (const Opened opened = open(entry); holds(opened, key)) return unpacked(opened.finding);
  }
  return std::nullopt;
}

void Table::store(std::uint64_t key, const Finding& finding) {
  const auto worth = [&](const Entry& entry) {
    const Opened opened = open(entry);
    if (holds(opened, key)) return -2;
    if (opened.search < first_search_) return -1;
    return unpacked(opened.finding).depth + (opened.search == search_ ? 1 << 16 : 0);
  };
  Bucket& bucket = bucket_of(key);
  Entry& entry = bucket[worth(bucket[1]) < worth(bucket[0]) ? 1 : 0];
  const std::uint64_t bits = packed(finding);
  __atomic_store_n(&entry.finding, bits, __ATOMIC_RELAXED);
  __atomic_store_n(&entry.seal, (key >> 32 << 32 | search_) ^ bits * kGoldenGamma, __ATOMIC_RELAXED);
}

}  // namespace gomoku::engine

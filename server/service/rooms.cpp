#include "service/rooms.h"

#include "service/secrets.h"

namespace gomoku::service {
namespace {

using room::RoomCode;

constexpr int kListedDigits = 6;
/// Too many to guess at any allowed rate; docs/hosting.md has the sum.
constexpr int kUnlistedDigits = 16;
/// This many taken codes in a row mean that codes of this length are running out.
constexpr int kAttemptsPerLength = 3;

RoomCode random_code(int digits) {
  std::uint64_t lowest = 1;
  while (--digits > 0) lowest *= 10;
  return static_cast<RoomCode>(lowest + random_bits() % (9 * lowest));
}

}  // namespace

Expected<> Rooms::check_capacity() const {
  if (!means_.limits.reached(&Limits::rooms, live_.size() + loading_.size())) return {};
  return refuse(Code::unavailable, "the server holds as many rooms as it may");
}

void Rooms::find(std::optional<RoomCode> code, Found done) {
  if (!code) return done(refuse(Code::no_such_room, "there is no such room"));
  load(*code, [done = std::move(done)](const Expected<std::shared_ptr<LiveRoom>>& room) {
    if (!room) return done(room);
    (*room)->when_current(
        [room, done](const Expected<>& current) { done(current ? room : refuse(current.error())); });
  });
}

void Rooms::load(RoomCode code, Found done) {
  if (const auto found = live_.find(code); found != live_.end()) return done(found->second);
  if (auto capacity = check_capacity(); !capacity) return done(refuse(capacity.error()));
  std::vector<Found>& waiters = loading_[code];
  waiters.push_back(std::move(done));
  if (waiters.size() > 1) return;
  means_.store.load(code, [this, code](Expected<store::LoadedRoom> loaded) {
    const auto room = std::move(loaded).map([&](store::LoadedRoom stored) {
      return live_[code] = std::make_shared<LiveRoom>(means_, code, std::move(stored));
    });
    means_.metrics.rooms = live_.size();
    const auto entry = loading_.extract(code);
    for (const Found& waiter : entry.mapped()) waiter(room);
  });
}

void Rooms::create(const room::Settings& settings, room::PlayerId host, std::optional<Match> match,
                   Created done) {
  if (auto capacity = check_capacity(); !capacity) return done(refuse(capacity.error()));
  const room::Moment now{.wall_ms = means_.loop.wall_ms(), .random = random_bits()};
  try_code(open_room(settings, host, match ? std::optional(match->guest) : std::nullopt, now),
           match ? std::optional(match->seeks) : std::nullopt,
           settings.listed ? kListedDigits : kUnlistedDigits, 0, std::move(done));
}

void Rooms::try_code(const room::Events& events, std::optional<store::SeekPair> seeks, int digits,
                     int attempt, Created done) {
  const RoomCode code = random_code(digits + attempt / kAttemptsPerLength);
  const auto next = [=, this, done = std::move(done)](const Expected<store::Appended>& outcome) {
    if (!outcome) return done(refuse(outcome.error()));
    if (*outcome == store::Appended::conflict) return try_code(events, seeks, digits, attempt + 1, done);
    if (*outcome == store::Appended::seek_gone) return done(refuse(Code::stale, "a seeker has gone"));
    done(code);
  };
  means_.store.append(code, {}, events, next, seeks);
}

LiveRoom* Rooms::in_memory(RoomCode code) const {
  const auto found = live_.find(code);
  return found != live_.end() ? found->second.get() : nullptr;
}

void Rooms::for_each(const std::function<void(LiveRoom&)>& visit) const {
  for (const auto& [code, room] : live_) visit(*room);
}

void Rooms::evict_unused(loop::Instant since) {
  // A room that is shared is being joined: a second copy of it must never be loaded.
  std::erase_if(live_, [&](const auto& entry) {
    return entry.second.use_count() == 1 && !entry.second->is_in_use(since);
  });
  means_.metrics.rooms = live_.size();
}

}  // namespace gomoku::service

#include "service/rooms.h"

#include "service/secrets.h"
#include "store/rooms.h"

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

Rooms::Rooms(const LiveRoom::Means& means) : means_(means) {
  means_.store.read(store::rooms_on_the_clock, [this](const Expected<std::vector<RoomCode>>& codes) {
    if (!codes) return;
    for (const RoomCode code : *codes) find(code, [](const auto& /*room*/) {});
  });
}

Expected<> Rooms::check_capacity() const {
  if (!means_.limits.reached(&Limits::rooms, live_.size() + loading_.size())) return {};
  return refuse(Code::unavailable, "the server holds as many rooms as it may");
}

void Rooms::find(std::optional<RoomCode> code, Found done) {
  if (!code) return done(refuse(Code::no_such_room, "there is no such room"));
  if (const auto found = live_.find(*code); found != live_.end()) return done(found->second);
  if (auto capacity = check_capacity(); !capacity) return done(refuse(capacity.error()));
  std::vector<Found>& waiters = loading_[*code];
  waiters.push_back(std::move(done));
  if (waiters.size() > 1) return;
  means_.store.load(*code, [this, code = *code](Expected<store::LoadedRoom> loaded) {
    const auto room = std::move(loaded).map([&](store::LoadedRoom stored) {
      return live_[code] = std::make_shared<LiveRoom>(means_, code, std::move(stored));
    });
    means_.metrics.rooms = live_.size();
    const auto entry = loading_.extract(code);
    for (const Found& waiter : entry.mapped()) waiter(room);
  });
}

void Rooms::create(const room::Settings& settings, room::PlayerId host, std::optional<room::PlayerId> guest,
                   Created done) {
  if (auto capacity = check_capacity(); !capacity) return done(refuse(capacity.error()));
  try_code(open_room(settings, host, guest, {.wall_ms = means_.loop.wall_ms(), .random = random_bits()}),
           settings.listed ? kListedDigits : kUnlistedDigits, 0, std::move(done));
}

void Rooms::try_code(room::Events events, int digits, int attempt, Created done) {
  const RoomCode code = random_code(digits + attempt / kAttemptsPerLength);
  means_.store.append(code, {}, events,
                      [=, this, done = std::move(done)](const Expected<bool>& stored) mutable {
                        if (stored && !*stored)
                          return try_code(std::move(events), digits, attempt + 1, std::move(done));
                        done(stored.map([&](bool) { return code; }));
                      });
}

void Rooms::add_spectators(std::vector<room::Listing>& listings) const {
  for (room::Listing& listing : listings) {
    const auto found = live_.find(listing.code);
    if (found != live_.end()) listing.spectators = found->second->audience().spectators();
  }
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

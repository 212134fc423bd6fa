#include "live/rooms.h"

#include "base/secrets.h"
#include "live/register.h"
#include "store/event_codec.h"

namespace gomoku::live {
namespace {

using room::RoomCode;
using store::Appended;

/// This many taken codes in a row mean that codes of this length are running out.
constexpr int kAttemptsPerLength = 3;

int digits_for(const room::Settings& settings) {
  if (settings.listed) return kListedDigits;
  return settings.short_code ? kShortCodeDigits : kUnlistedDigits;
}

RoomCode random_code(int digits) {
  std::uint64_t lowest = 1;
  while (--digits > 0) lowest *= 10;
  return static_cast<RoomCode>(lowest + random_bits() % (9 * lowest));
}

struct StoredRoom {
  room::Room room;
  room::PerSeat<std::string> names;
  /// Owners of lent seats who have been banned or deleted.
  std::vector<room::PlayerId> shut_out;
};

Expected<StoredRoom> read_room(store::Database& db, store::RoomLog* log, RoomCode code) {
  const std::string bytes = log->read(code);
  if (bytes.empty()) return refuse(Code::no_such_room, "there is no room " + text_of(code));
  StoredRoom stored;
  try {
    stored.room = replay(store::decode_events(bytes));
  } catch (const store::Failure& failure) {
    return refuse(store::report(failure));  // Nothing has been written, so the commit need not start again.
  }
  for (const room::Seat seat : game::kSeats) {
    const auto& occupant = stored.room.seats[seat];
    if (!occupant || occupant->bot) continue;
    const auto player = players::find_player(db, occupant->player);
    if (player) stored.names[seat] = player->name;
    if (occupant->is_lent() && (!player || player->banned)) stored.shut_out.push_back(occupant->player);
  }
  return stored;
}

}  // namespace

Rooms::Rooms(const Resources& resources, players::ChangeFeed& changes) : resources_(resources) {
  resources.cluster.attach(*this);
  changes.listen([this](const players::PlayerChange& change) {
    for_each([&](LiveRoom& room) { room.follow_change(change); });
  });
}

Expected<> Rooms::check_capacity() const {
  if (!resources_.limits.reached(&Limits::rooms, live_.size() + loading_.size())) return {};
  return refuse(Code::unavailable, "the server holds as many rooms as it may");
}

Async<RoomPointer> Rooms::find(RoomCode code) {
  RoomPointer room = co_await load(code);
  co_await room->make_current();
  co_return room;
}

Async<RoomPointer> Rooms::load(RoomCode code) {
  return Async<RoomPointer>([this, code](Callback<RoomPointer> done) {
    if (const auto found = live_.find(code); found != live_.end()) return done(found->second);
    if (auto capacity = check_capacity(); !capacity) return done(refuse(capacity.error()));
    auto& waiters = loading_[code];
    waiters.push_back(std::move(done));
    if (waiters.size() == 1) start_loading(code);
  });
}

void Rooms::start_loading(RoomCode code) {
  // On the writer, which holds the journal's unfolded tail.
  resources_.store.write(read_room, resources_.store.log(), code)
      .start([this, code](Expected<StoredRoom> found) {
        const auto loaded = std::move(found).map([&](StoredRoom stored) {
          auto room = std::make_shared<LiveRoom>(resources_, observers_, code, std::move(stored.room),
                                                 std::move(stored.names));
          for (const room::PlayerId owner : stored.shut_out)
            room->submit({{room::Actor::server(), room::RecallSeat{owner}}});
          return live_[code] = std::move(room);
        });
        resources_.metrics.rooms = live_.size();
        const auto entry = loading_.extract(code);
        for (const auto& waiter : entry.mapped()) waiter(loaded);
      });
}

Async<RoomCode> Rooms::open(room::NewRoom plan, Condition condition) {
  co_await check_capacity();
  const room::Moment now{.wall_ms = resources_.loop.wall_ms(), .random = random_bits()};
  const room::Events events = open_room(plan, now);
  for (int attempt = 0;; ++attempt) {
    const RoomCode code = random_code(digits_for(plan.settings) + attempt / kAttemptsPerLength);
    const Appended outcome = co_await store_first_events(code, events, condition);
    if (outcome == Appended::conflict) continue;
    if (outcome == Appended::declined) co_return refuse(Code::stale, "the room is no longer wanted");
    for (RoomObserver* observer : observers_) observer->on_opened(code, plan);
    co_return code;
  }
}

Async<Appended> Rooms::store_first_events(RoomCode code, const room::Events& events,
                                          const Condition& condition) const {
  return Async<Appended>([=, this](Callback<Appended> done) {
    auto effects = resources_.results.effects_of(code, {}, events);
    if (condition) {
      effects->admit = [=, take_code = effects->admit](store::Database& db) {
        const Appended outcome = take_code(db);
        if (outcome != Appended::stored || condition(db, code)) return outcome;
        unregister_room(db, code);
        return Appended::declined;
      };
    }
    resources_.store.append(code, {}, events, std::move(effects), std::move(done));
  });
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
  resources_.metrics.rooms = live_.size();
}

void Rooms::save_clocks() const {
  for_each([](LiveRoom& room) {
    if (room.state().clock_runs()) room.submit({{room::Actor::server(), room::SaveClock{}}});
  });
}

}  // namespace gomoku::live

#include "live/janitor.h"

#include <algorithm>

#include "live/register.h"

namespace gomoku::live {
namespace {

using loop::Millis;
using room::RoomCode;

constexpr Millis kLongestIdleTime = std::chrono::minutes(5);
constexpr const char* kAsker = "janitor";

/// True once it is gone. Its code may then have been given to a new room.
bool erase_more(store::Database& db, store::RoomLog* log, RoomCode code) {
  return is_registered(db, code) || log->erase(code);
}

}  // namespace

Millis sweep_period(Millis life) { return std::clamp(life / 4, Millis(100), Millis(5000)); }

Janitor::Janitor(loop::Loop& loop, store::Store& store, store::Deadlines& deadlines,
                 cluster::Cluster& cluster, Rooms& rooms, Millis room_expiry)
    : store_(store),
      cluster_(cluster),
      rooms_(rooms),
      room_expiry_(room_expiry),
      idle_time_(std::min(kLongestIdleTime, room_expiry / 2)),
      calendar_(loop),
      sweeper_(loop, sweep_period(idle_time_), [this] { sweep(); }) {
  cluster.on_orphaned_rooms([this] { adopt_clocks().start(); });
  deadlines.handle(kEraseLog,
                   [this](const store::Deadline& due) { return erase_log(RoomCode{due.subject}); });
}

void Janitor::sweep() {
  const loop::Instant now = rooms_.clock().now();
  rooms_.evict_unused(now - idle_time_);
  if (!store_.is_healthy()) return;
  // Moves do not touch a room's row, so each node does it for its rooms, well before they could seem idle.
  int touched = 0;
  rooms_.for_each([&](LiveRoom& room) {
    if (touched < kSweepSize && room.keep_awake(now - idle_time_ / 2)) ++touched;
  });
  resume_clocks(calendar_.ago(idle_time_), {}).start();
  sweep_rooms(/*awake=*/true, idle_time_).start();
  sweep_rooms(/*awake=*/false, room_expiry_).start();
}

Async<> Janitor::adopt_clocks() {
  const auto attended = co_await cluster_.rooms_attended_elsewhere();
  co_await resume_clocks(kEndOfTime, attended);
  co_return {};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
Async<> Janitor::resume_clocks(std::int64_t untouched_since, std::vector<RoomCode> except) {
  const auto codes = co_await store_.read(rooms_on_the_clock, untouched_since);
  for (const RoomCode code : codes) {
    if (!std::ranges::binary_search(except, code)) rooms_.find(code).start();
  }
  co_return {};
}

Async<> Janitor::sweep_rooms(bool awake, Millis untouched_for) {
  const std::int64_t since = calendar_.ago(untouched_for);
  const auto codes = co_await store_.read(rooms_untouched_since, awake, since, kSweepSize);
  if (!codes.empty()) rooms_.evict_unused(rooms_.clock().now() - idle_time_);
  for (const RoomCode code : codes) {
    if (rooms_.is_live(code)) continue;
    if (awake) {
      store_.write_for(kAsker, put_room_to_sleep, code, since).start();
    } else {
      store_.write_for(kAsker, expire_room, store_.log(), code, since).start();
    }
  }
  co_return {};
}

Async<> Janitor::erase_log(RoomCode code) {
  for (bool is_gone = false; !is_gone;)
    is_gone = co_await store_.write_for(kAsker, erase_more, store_.log(), code);
  co_return {};
}

}  // namespace gomoku::live

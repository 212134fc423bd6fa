#include "service/janitor.h"

#include <algorithm>
#include <unordered_set>

#include "store/rooms.h"

namespace gomoku::service {
namespace {

using loop::Millis;
using room::PlayerId;
using room::RoomCode;
using store::Database;

constexpr Millis kLongestIdleTime = std::chrono::minutes(5);
/// Bounds the time that one sweep adds to a commit.
constexpr int kSweepSize = 2000;

Millis sweep_period(Millis shortest_life) { return std::clamp(shortest_life / 4, Millis(100), Millis(5000)); }

}  // namespace

Janitor::Janitor(loop::Loop& loop, const PlayClock& clock, store::Store& store, Rooms& rooms,
                 Matchmaker& matchmaker, const Options& options)
    : loop_(loop),
      clock_(clock),
      store_(store),
      rooms_(rooms),
      matchmaker_(matchmaker),
      room_expiry_(std::chrono::seconds(options.room_expiry_s)),
      guest_expiry_(std::chrono::seconds(options.guest_expiry_s)),
      idle_time_(std::min(kLongestIdleTime, room_expiry_ / 2)),
      follower_(loop, Millis(500), [this] { follow_players(); }),
      sweeper_(loop, sweep_period(std::min(idle_time_, guest_expiry_)), [this] { sweep(); }) {}

void Janitor::follow_players() {
  store_.read([after = last_change_](Database& db) { return player_changes(db, after); },
              [this](const Expected<store::PlayerChanges>& found) {
                if (!found) return;
                last_change_ = found->last;
                for (const store::PlayerChange& change : found->changes) {
                  rooms_.for_each([&](LiveRoom& room) { room.follow_change(change); });
                  matchmaker_.follow_change(change);
                }
              });
}

void Janitor::sweep() {
  rooms_.evict_unused(clock_.now() - idle_time_);
  sweep_rooms(/*awake=*/true, idle_time_);
  sweep_rooms(/*awake=*/false, room_expiry_);
  sweep_guests();
}

void Janitor::sweep_rooms(bool awake, Millis untouched_for) {
  const std::int64_t now = loop_.wall_ms();
  store_.read(
      [=](Database& db) { return rooms_untouched_since(db, awake, now - untouched_for.count(), kSweepSize); },
      [=, this](const Expected<std::vector<RoomCode>>& codes) {
        if (!codes || codes->empty()) return;
        // Moves do not touch a room's row, so only memory can tell which of these are in use.
        rooms_.evict_unused(clock_.now() - idle_time_);
        std::vector<RoomCode> expired;
        for (const RoomCode code : *codes) {
          if (rooms_.is_live(code)) {
            store_.write([=](Database& db) { touch_room(db, code, now); });
          } else if (awake) {
            store_.write([=](Database& db) { put_room_to_sleep(db, code); });
          } else {
            expired.push_back(code);
          }
        }
        if (!expired.empty()) store_.delete_rooms(std::move(expired));
      });
}

void Janitor::sweep_guests() {
  const std::int64_t now = loop_.wall_ms();
  const std::int64_t since = now - guest_expiry_.count();
  store_.read([=](Database& db) { return guests_unseen_since(db, since, kSweepSize); },
              [=, this](const Expected<std::vector<PlayerId>>& guests) {
                if (!guests || guests->empty()) return;
                std::unordered_set<PlayerId> connected;
                rooms_.for_each([&](LiveRoom& room) {
                  for (const Member* member : room.audience().members()) connected.insert(member->player());
                });
                for (const PlayerId id : *guests) {
                  store_.write([=, present = connected.contains(id)](Database& db) {
                    present ? mark_seen(db, id, now) : expire_guest(db, id, since);
                  });
                }
              });
}

}  // namespace gomoku::service

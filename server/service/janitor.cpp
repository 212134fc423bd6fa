#include "service/janitor.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "store/rooms.h"

namespace gomoku::service {
namespace {

using loop::Millis;
using room::PlayerId;
using room::RoomCode;
using store::Database;

constexpr Millis kLongestIdleTime = std::chrono::minutes(5);
/// By then most of a lost node's players are on other nodes, which run their clocks.
constexpr Millis kReconnectTime{3000};
/// Bounds the time that one sweep adds to a commit.
constexpr int kSweepSize = 2000;

Millis sweep_period(Millis shortest_life) { return std::clamp(shortest_life / 4, Millis(100), Millis(5000)); }

}  // namespace

Janitor::Janitor(loop::Loop& loop, const PlayClock& clock, store::Store& store, const Nodes& nodes,
                 Rooms& rooms, Matchmaker& matchmaker, const Options& options)
    : loop_(loop),
      clock_(clock),
      store_(store),
      nodes_(nodes),
      rooms_(rooms),
      matchmaker_(matchmaker),
      room_expiry_(std::chrono::seconds(options.room_expiry_s)),
      guest_expiry_(std::chrono::seconds(options.guest_expiry_s)),
      idle_time_(std::min(kLongestIdleTime, room_expiry_ / 2)),
      calendar_(loop),
      follower_(loop, Millis(500), [this] { follow_players(); }),
      sweeper_(loop, sweep_period(std::min(idle_time_, guest_expiry_)), [this] { sweep(); }),
      adopter_(loop, [this] {
        resume_clocks([alive = nodes_.alive()](Database& db) { return unattended_clocks(db, alive); });
      }) {
  if (store.channel() == nullptr)
    resume_clocks([](Database& db) { return rooms_on_the_clock(db, store::kEndOfTime); });
}

void Janitor::adopt_clocks() { adopter_.start(kReconnectTime); }

void Janitor::follow_players() {
  if (std::exchange(following_, true)) return;
  store_.read([after = last_change_](Database& db) { return player_changes(db, after); },
              [this](const Expected<store::PlayerChanges>& found) {
                following_ = false;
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
  if (!store_.is_healthy()) return;
  // Moves do not touch a room's row, so each node does it for its rooms, well before they could seem idle.
  int touched = 0;
  rooms_.for_each([&, since = clock_.now() - idle_time_ / 2](LiveRoom& room) {
    if (touched < kSweepSize && room.keep_awake(since)) ++touched;
  });
  resume_clocks([since = calendar_.ago(idle_time_)](Database& db) { return rooms_on_the_clock(db, since); });
  sweep_rooms(/*awake=*/true, idle_time_);
  sweep_rooms(/*awake=*/false, room_expiry_);
  sweep_guests();
}

void Janitor::resume_clocks(std::function<std::vector<RoomCode>(Database&)> find) {
  store_.read(std::move(find), [this](const Expected<std::vector<RoomCode>>& codes) {
    if (!codes) return;
    for (const RoomCode code : *codes) rooms_.find(code, [](const auto& /*room*/) {});
  });
}

void Janitor::sweep_rooms(bool awake, Millis untouched_for) {
  const std::int64_t since = calendar_.ago(untouched_for);
  store_.read([=](Database& db) { return rooms_untouched_since(db, awake, since, kSweepSize); },
              [=, this](const Expected<std::vector<RoomCode>>& codes) {
                if (!codes || codes->empty()) return;
                rooms_.evict_unused(clock_.now() - idle_time_);
                for (const RoomCode code : *codes) {
                  if (rooms_.is_live(code)) continue;
                  if (awake) {
                    store_.write([=](Database& db) { put_room_to_sleep(db, code, since); });
                  } else {
                    store_.expire_room(code, since);
                  }
                }
              });
}

void Janitor::sweep_guests() {
  const std::int64_t now = loop_.stamp_ms();
  const std::int64_t since = calendar_.ago(guest_expiry_);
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

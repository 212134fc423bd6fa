#include "features/accounts/guest_expiry.h"

#include <unordered_set>

#include "live/janitor.h"

namespace gomoku::accounts {
namespace {

std::unordered_set<room::PlayerId> players_in(const live::Rooms& rooms) {
  std::unordered_set<room::PlayerId> present;
  rooms.for_each([&](live::LiveRoom& room) {
    for (const live::Member* member : room.audience().members()) present.insert(member->player());
  });
  return present;
}

}  // namespace

GuestExpiry::GuestExpiry(loop::Loop& loop, store::Store& store, const live::Rooms& rooms, loop::Millis life)
    : loop_(loop),
      store_(store),
      rooms_(rooms),
      life_(life),
      calendar_(loop),
      sweeper_(loop, live::sweep_period(life), [this] { sweep().start(); }) {}

Async<> GuestExpiry::sweep() {
  if (!store_.is_healthy()) co_return {};
  const std::int64_t since = calendar_.ago(life_);
  const auto guests = co_await store_.read(players::guests_unseen_since, since, live::kSweepSize);
  if (guests.empty()) co_return {};
  const auto present = players_in(rooms_);
  for (const room::PlayerId id : guests) {
    if (present.contains(id)) {
      store_.write_for("guest expiry", players::mark_seen, id, loop_.stamp_ms()).start();
    } else {
      store_.write_for("guest expiry", players::expire_guest, id, since).start();
    }
  }
  co_return {};
}

}  // namespace gomoku::accounts

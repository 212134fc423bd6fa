#include "live/results.h"

#include "live/register.h"
#include "store/snapshot.h"

namespace gomoku::live {
namespace {

std::string snapshot_after(room::Room room, const room::Events& events) {
  for (const room::Event& event : events) room::apply(room, event);
  return store::encode_snapshot(room);
}

}  // namespace

void Results::feed(const std::string& name, Filter wants, Reader reader) {
  // A game that waits for a reader is a deadline that is due at once.
  const std::string kind = "game_ended:" + name;
  listeners_->feeds.push_back({kind, std::move(wants)});
  deadlines_.handle(kind, [reader = std::move(reader)](const store::Deadline& entry) {
    return reader(room::RoomCode{entry.detail}, room::GameId{entry.subject});
  });
}

std::unique_ptr<store::Effects> Results::effects_of(room::RoomCode code, const room::Room& before,
                                                    const room::Events& events) const {
  auto found = consequences_of(code, before, events);
  const bool wants_snapshot = store::is_snapshot_due(before.seq, before.seq + events.size());
  if (!found && !wants_snapshot) return nullptr;
  auto effects = std::make_unique<store::Effects>();
  if (wants_snapshot) effects->snapshot = snapshot_after(before, events);
  if (!found) return effects;
  const auto consequences = std::make_shared<const room::Consequences>(std::move(*found));
  const std::int64_t now = loop_.stamp_ms();
  if (before.seq == room::Seq{}) {
    effects->admit = [=](store::Database& db) {
      return register_room(db, consequences->listing, now) ? store::Appended::stored
                                                           : store::Appended::conflict;
    };
  }
  effects->record = [=](store::Database& db) { update_listing(db, consequences->listing, now); };
  if (const auto& game = consequences->finished) {
    effects->record_shared = [=, listeners = listeners_](store::Database& db) {
      listeners->tell(db, *consequences, now);
    };
    for (const room::Side* side : {&game->black, &game->white})
      effects->locks.push_back({"players", static_cast<std::int64_t>(side->sitter.player)});
  }
  return effects;
}

void Results::Listeners::tell(store::Database& db, const room::Consequences& consequences,
                              std::int64_t now) const {
  // A copy, since an interrupted transaction runs again.
  room::FinishedGame game = *consequences.finished;
  for (const Recorder& recorder : recorders) recorder(db, game);
  for (const Feed& feed : feeds) {
    if (!feed.wants(consequences.origin, game)) continue;
    set_deadline(db, {feed.kind, static_cast<std::int64_t>(game.id),
                      static_cast<std::int64_t>(consequences.listing.code), now});
  }
}

}  // namespace gomoku::live

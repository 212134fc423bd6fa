// The register's share of the schema.
#include "live/register.h"
#include "store/columns.h"
#include "store/event_codec.h"
#include "store/failures.h"

namespace gomoku::live {
namespace {

using room::Seat;

// A driver is the player whose token acts for a seat that has moved to another device.
constexpr std::string_view kColumns = R"sql(
ALTER TABLE rooms ADD closed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD host INTEGER;
ALTER TABLE rooms ADD first_driver INTEGER;
ALTER TABLE rooms ADD second_driver INTEGER;
)sql";

/// Release 1.0 kept these only in the logs. A finished room's row is written anew when its next game starts.
void fill_in_from_logs(store::Database& db) {
  const auto log = open_room_log(db);
  log->recover();
  for (const auto code :
       store::take_column<room::RoomCode>(db.query("SELECT code FROM rooms WHERE status <> 'ended'"))) {
    const std::string bytes = log->read(code);
    room::Events events;
    try {
      events = store::decode_events(bytes);
    } catch (const store::Failure& damage) {
      store::report(damage);  // One damaged room must not keep the server from starting.
      continue;
    }
    const room::Listing listing = listing_of(code, replay(events));
    db.run("UPDATE rooms SET rated = ?2, host = ?3, first_driver = ?4, second_driver = ?5 WHERE code = ?1",
           code, listing.rated, listing.host, listing.drivers[Seat::first], listing.drivers[Seat::second]);
  }
}

constexpr std::array kSteps{store::Migration{kColumns}, store::Migration{.code = fill_in_from_logs}};

}  // namespace

constexpr store::SchemaPart kSchema{"rooms", kSteps};

}  // namespace gomoku::live

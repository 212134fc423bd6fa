#include "store/store.h"

#include "store/event_codec.h"
#include "store/games.h"
#include "store/players.h"
#include "store/rooms.h"
#include "store/sqlite/migrations.h"

namespace gomoku::store {
namespace {

constexpr std::size_t kMaxQueuedReads = 50'000;

std::unique_ptr<Database> open_migrated(const std::filesystem::path& folder) {
  const std::filesystem::path file = database_file(folder);
  try {
    auto db = std::make_unique<Database>(file);
    migrate(*db);
    return db;
  } catch (const Failure& failure) {
    throw Failure("cannot open the database " + file.string() + ": " + failure.what());
  }
}

}  // namespace

Store::Store(loop::Loop& loop, metrics::Metrics& metrics, const std::filesystem::path& folder)
    : loop_(loop),
      folder_(folder),
      writer_(loop, metrics, open_migrated(folder)),
      reader_db_(open_migrated(folder)),
      reader_(loop, 1, kMaxQueuedReads) {
  // Every commit empties the reader's own cache. Mapping the file spares it a system call for each page.
  reader_db_->run_script("PRAGMA mmap_size = 2000000000");
}

void Store::append(room::RoomCode code, const room::Room& before, const room::Events& events,
                   std::function<void(Expected<bool>)> done) {
  const room::Seq last_seq = before.seq + events.size();
  auto log = [this, code, last_seq, bytes = encode_events(events)](Database& /*db*/) {
    writer_.journal().append(code, last_seq, bytes);
    return true;
  };
  auto consequences = consequences_of(code, before, events);
  if (!consequences) return write(std::move(log), std::move(done));

  const bool is_new = before.seq == room::Seq{};
  write(
      [log = std::move(log), follows = std::move(*consequences), is_new,
       now = loop_.wall_ms()](Database& db) {
        if (is_new && !register_room(db, follows.listing, now)) return false;
        update_listing(db, follows.listing, now);
        if (follows.finished) archive_game(db, *follows.finished);
        return log(db);
      },
      std::move(done));
}

void Store::load(room::RoomCode code, std::function<void(Expected<LoadedRoom>)> done) {
  // On the writer, which holds the journal's unfolded tail.
  write(
      [this, code](Database& db) -> Expected<LoadedRoom> {
        const std::string bytes = writer_.journal().read(code);
        if (bytes.empty()) return refuse(Code::no_such_room, "there is no room " + text_of(code));
        LoadedRoom loaded;
        try {
          loaded.room = replay(decode_events(bytes));
        } catch (const Failure& failure) {
          return refuse(report(failure));  // One damaged room must not fail the commit that it shares.
        }
        for (const room::Seat seat : game::kSeats) {
          const auto& occupant = loaded.room.seats[seat];
          const auto player = occupant ? find_player(db, occupant->player) : std::nullopt;
          if (player) loaded.names[seat] = player->name;
        }
        return loaded;
      },
      std::move(done));
}

void Store::delete_rooms(std::vector<room::RoomCode> codes) {
  write([this, codes = std::move(codes)](Database& db) {
    // A code can be given out again, so none of its old events may be left in the journal.
    writer_.journal().fold_all();
    for (const room::RoomCode code : codes) db.run("DELETE FROM rooms WHERE code = ?1", code);
  });
}

}  // namespace gomoku::store

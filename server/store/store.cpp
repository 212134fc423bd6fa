#include "store/store.h"

#include "store/event_codec.h"
#include "store/players.h"
#include "store/rooms.h"

namespace gomoku::store {

Store::Store(loop::Loop& loop, metrics::Metrics& metrics, Connections connections, const Options& options)
    : node_(options.node),
      last_entry_id_(static_cast<std::uint64_t>(options.node)),
      connections_(std::move(connections)),
      writer_(loop, metrics, std::move(connections_.writer), options),
      reader_(loop, options.has_threads ? 1 : 0, options.queue) {}

void Store::append(room::RoomCode code, const room::Room& before, const room::Events& events,
                   std::function<void(Expected<Appended>)> done, std::optional<SeekPair> seeks) {
  auto follows = consequences_of(code, before, events);
  writer_.submit(Append{{code, before.seq, before.seq + events.size(), encode_events(events),
                         static_cast<std::int64_t>(++last_entry_id_)},
                        follows ? std::make_unique<room::Consequences>(std::move(*follows)) : nullptr,
                        seeks,
                        std::move(done)});
}

void Store::load(room::RoomCode code, std::function<void(Expected<LoadedRoom>)> done) {
  // On the writer, which holds the journal's unfolded tail.
  write(
      [this, code](Database& db) -> Expected<LoadedRoom> {
        const std::string bytes = writer_.log().read(code);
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

void Store::expire_room(room::RoomCode code, std::int64_t untouched_since) {
  write([=, this](Database& db) {
    if (unregister_room(db, code, untouched_since)) writer_.log().erase(code);
  });
}

}  // namespace gomoku::store

#include "store/store.h"

#include "store/event_codec.h"

namespace gomoku::store {

Store::Store(loop::Loop& loop, metrics::Metrics& metrics, Connections connections, const Options& options)
    : node_(options.node),
      last_entry_id_(static_cast<std::uint64_t>(options.node)),
      connections_(std::move(connections)),
      writer_(loop, metrics, std::move(connections_.writer), options),
      reader_(loop, options.has_threads ? 1 : 0, options.queue) {}

void Store::append(room::RoomCode code, room::Seq after, const room::Events& events,
                   std::unique_ptr<Effects> effects, Callback<Appended> done, const loop::Asker& asker) {
  writer_.submit(asker, Append{{code, after, after + events.size(), encode_events(events),
                                static_cast<std::int64_t>(++last_entry_id_)},
                               std::move(effects),
                               std::move(done)});
}

}  // namespace gomoku::store

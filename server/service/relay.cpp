// The channel's lines are "stored ROOM SEQ", "presence ROOM", "chat ROOM JSON", "aside ROOM JSON" (chat that
// the players must not see) and "nodes". An unknown line is ignored, so versions can run side by side.
#include "service/relay.h"

#include <utility>

#include "service/rooms.h"

namespace gomoku::service {
namespace {

using room::RoomCode;

constexpr loop::Millis kWriteAgain{250};
/// Each round of the slow poll is spread over this many ticks.
constexpr int kPollSlices = 10;
constexpr loop::Millis kPollTick{250};

std::string_view take_until(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace

Relay::Relay(loop::Loop& loop, store::Store& store, Nodes& nodes, Rooms& rooms)
    : loop_(loop),
      store_(store),
      nodes_(nodes),
      rooms_(rooms),
      write_again_(loop, [this] { write_presence(); }),
      poller_(loop, kPollTick, [this] { poll(); }) {
  store.channel()->listen({.hear =
                               [this](std::string_view lines) {
                                 while (!lines.empty()) hear(take_until('\n', lines));
                               },
                           .miss = [this] { start_afresh(); }});
}

void Relay::ask(std::shared_ptr<LiveRoom> room) {
  asking_.push_back(std::move(room));
  if (!std::exchange(reading_, true)) loop_.post([this] { read_news(); });
}

void Relay::read_news() {
  reading_ = !asking_.empty();
  if (!reading_) return;
  std::vector<store::News> wanted;
  wanted.reserve(asking_.size());
  for (const auto& room : asking_) wanted.push_back({room->code(), room->state().seq});
  store_.read(
      [node = store_.node(), wanted = std::move(wanted)](store::Database& db) {
        std::vector<store::News> news = wanted;
        store::read_news(db, node, news);
        return news;
      },
      [this, asked = std::exchange(asking_, {})](Expected<std::vector<store::News>> all) {
        for (std::size_t i = 0; i < asked.size(); ++i) {
          if (all)
            std::erase_if((*all)[i].presence, [&](const auto& part) { return !nodes_.is_alive(part.node); });
          asked[i]->take_news(all.map([&](auto& news) { return std::move(news[i]); }));
        }
        loop_.post([this] { read_news(); });
      });
}

void Relay::publish_presence(const std::shared_ptr<LiveRoom>& room) {
  unpublished_.try_emplace(room->code(), room);
  if (!std::exchange(writing_, true)) loop_.post([this] { write_presence(); });
}

void Relay::write_presence() {
  writing_ = !unpublished_.empty();
  if (!writing_) return;
  std::vector<std::pair<RoomCode, store::Presence>> rows;
  rows.reserve(unpublished_.size());
  for (const auto& [code, room] : unpublished_)
    rows.emplace_back(code, room->audience().presence(store_.node()));
  store_.write([rows = std::move(rows)](store::Database& db) { put_presence(db, rows); },
               [this, written = std::exchange(unpublished_, {})](const Expected<>& outcome) {
                 if (!outcome) {
                   unpublished_.insert(written.begin(), written.end());
                   return write_again_.start(kWriteAgain);
                 }
                 for (const auto& [code, room] : written) tell("presence " + text_of(code));
                 write_presence();
               });
}

void Relay::tell_stored(RoomCode code, room::Seq seq) {
  tell("stored " + text_of(code) + ' ' + text_of(seq));
}

void Relay::tell_chat(RoomCode code, bool spectators_only, std::string_view message) {
  tell(((spectators_only ? "aside " : "chat ") + text_of(code) + ' ').append(message));
}

void Relay::tell(const std::string& line) {
  if (untold_.empty()) loop_.post([this] { store_.channel()->send(std::exchange(untold_, {})); });
  untold_.append(line) += '\n';
}

void Relay::hear(std::string_view line) {
  const std::string_view kind = take_until(' ', line);
  if (kind == "nodes") return nodes_.look();
  const auto code = room::parse_id<RoomCode>(take_until(' ', line));
  LiveRoom* room = code ? rooms_.in_memory(*code) : nullptr;
  if (room == nullptr) return;
  if (kind == "chat" || kind == "aside") return room->audience().pass_on_chat(line, kind == "aside");
  if (kind == "presence" || (kind == "stored" && room::parse_id<room::Seq>(line) > room->state().seq))
    room->look_for_news();
}

void Relay::poll() {
  const std::int64_t slice = polls_++ % kPollSlices;
  rooms_.for_each([&](LiveRoom& room) {
    if (static_cast<std::int64_t>(room.code()) % kPollSlices == slice) room.poll();
  });
}

void Relay::start_afresh() {
  rooms_.for_each([&](LiveRoom& room) {
    if (!room.audience().members().empty()) publish_presence(room.shared_from_this());
    room.look_for_news();
  });
}

void Relay::follow(Nodes::Change change) {
  if (change == Nodes::Change::others) return rooms_.for_each([](LiveRoom& room) { room.look_for_news(); });
  if (change == Nodes::Change::arrived) start_afresh();
  tell("nodes");
}

}  // namespace gomoku::service

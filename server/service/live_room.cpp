#include "service/live_room.h"

#include <algorithm>
#include <utility>

#include "logging/log.h"
#include "protocol/room_messages.h"
#include "service/secrets.h"
#include "store/rooms.h"

namespace gomoku::service {
namespace {

constexpr loop::Millis kOutageRetry{250};
/// If the database takes this long to answer, a move made in time may be waiting on another node.
constexpr loop::Millis kSlowAnswer{200};
constexpr loop::Millis kWaitForOtherNodes{1000};

template <class... Kinds>
bool is_one_of(const room::Event& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

bool is_move(const room::Event& event) {
  const auto* acted = std::get_if<room::Acted>(&event);
  return acted != nullptr && std::holds_alternative<game::Move>(acted->action);
}

}  // namespace

LiveRoom::LiveRoom(const Means& means, room::RoomCode code, store::LoadedRoom loaded)
    : means_(means),
      code_(code),
      room_(std::move(loaded.room)),
      names_(std::move(loaded.names)),
      audience_(means.loop, means.clock, room_,
                [this] {
                  if (means_.relay != nullptr) means_.relay->publish_presence(shared_from_this());
                }),
      bots_(means.loop, means.bots, room_,
            [this](room::Command command, auto done) {
              submit({std::move(command), std::move(done)});
            }),
      chore_(means.loop, [this] { do_chore(); }),
      turn_began_(means.clock.now()),
      charged_until_(turn_began_),
      table_changed_(turn_began_) {
  plan_ahead();
}

void LiveRoom::publish(const room::Events& events, std::span<const room::Person> seated) {
  const loop::Instant now = means_.clock.now();
  const bool is_own = !storing_.empty();
  bool state_is_due = false;
  for (const room::Event& event : events) {
    room::apply(room_, event);
    if (changes_table(event)) table_changed_ = now;
    if (is_one_of<room::Acted, room::TookBack, room::Started>(event)) turn_began_ = charged_until_ = now;
    if (const auto* sat = std::get_if<room::Seated>(&event)) {
      const auto person = std::ranges::find(seated, sat->player, &room::Person::id);
      names_[sat->seat] = person != seated.end() ? person->name : "";
    }

    if (const auto* charged = std::get_if<room::Charged>(&event)) {
      // Another node may have seen the turn begin sooner.
      charged_until_ = std::min(charged_until_ + charged->time, now);
    } else if (is_move(event)) {
      means_.metrics.moves += is_own ? 1 : 0;
      audience_.broadcast(protocol::encode_moved(room_));
    } else if (const auto* ended = std::get_if<room::Ended>(&event)) {
      means_.metrics.games_finished += is_own ? 1 : 0;
      logging::write(logging::Level::debug, "game_ended",
                     {{"game", text_of(room_.round.id)}, {"reason", name_of(ended->result.reason)}});
      audience_.broadcast(protocol::encode_ended(room_));
    } else if (!is_one_of<room::TransferOpened>(event)) {
      state_is_due = true;
    }
  }
  if (state_is_due) {
    audience_.follow_room();
    audience_.broadcast(state_message());
  }
  last_used_ = now;
  plan_ahead();
}

void LiveRoom::plan_ahead() {
  bots_.update(!audience_.members().empty());
  const auto wait = time_to_next_chore(room_, moment_at(means_.clock.now()));
  wait ? chore_.start(*wait) : chore_.cancel();
}

void LiveRoom::do_chore() {
  when_current([this, asked = means_.loop.now()](const Expected<>& current) {
    means_.clock.check();
    if (!current || means_.clock.is_stopped()) return chore_.start(kOutageRetry);
    const bool was_slow = means_.loop.now() - asked > kSlowAnswer;
    if (was_slow && !std::exchange(has_put_off_chore_, true)) return chore_.start(kWaitForOtherNodes);
    has_put_off_chore_ = false;
    submit({{.request = room::Tick{}},
            [this](const Expected<>& outcome) { outcome ? plan_ahead() : chore_.start(kOutageRetry); }});
  });
}

room::Moment LiveRoom::moment_at(loop::Instant time) const {
  return {.wall_ms = means_.loop.wall_ms(),
          .turn_length = elapsed(turn_began_, time),
          .uncharged = elapsed(charged_until_, time),
          .unchanged_for = elapsed(table_changed_, time),
          .away = audience_.away(time),
          .watched_for = audience_.watched_for(time),
          .random = random_bits()};
}

Expected<> LiveRoom::chat(const Member& sender, const protocol::Chat& chat) {
  if (!sender.visitor) return refuse(Code::unauthorized, "join with a token to chat");
  if (!room_.chat_open) return refuse(Code::chat_closed, "the host has closed the chat");
  const bool spectators_only = !sender.seat && room_.is_playing() && room_.is_rated();
  const std::string message = protocol::encode_chat(sender.visitor->person, sender.seat, chat);
  audience_.pass_on_chat(message, spectators_only);
  if (means_.relay != nullptr) means_.relay->tell_chat(code_, spectators_only, message);
  return {};
}

void LiveRoom::enter(Member& member) {
  if (audience_.members().empty()) touch();
  if (member.visitor) note_name(member.visitor->person);
  audience_.add(member, state_message());
  plan_ahead();
}

void LiveRoom::leave(Member& member) {
  audience_.remove(member);
  last_used_ = means_.clock.now();
  plan_ahead();
}

void LiveRoom::follow_change(const store::PlayerChange& change) {
  note_name({change.id, change.name});
  audience_.follow_change(change);
}

void LiveRoom::note_name(const room::Person& person) {
  for (const room::Seat seat : game::kSeats) {
    if (!room_.seats[seat] || room_.seats[seat]->player != person.id || names_[seat] == person.name) continue;
    names_[seat] = person.name;
    if (!audience_.members().empty()) submit({{.request = room::AnnounceRename{}}, [](const Expected<>&) {}});
  }
}

std::string LiveRoom::state_message() const {
  return protocol::encode_state(code_, room_, names_, elapsed(charged_until_, means_.clock.now()));
}

bool LiveRoom::is_in_use(loop::Instant since) const {
  return !audience_.members().empty() || !queue_.empty() || room_.clock_runs() ||
         (last_used_ && *last_used_ > since);
}

bool LiveRoom::keep_awake(loop::Instant since) {
  if (touched_ >= since || !is_in_use(since)) return false;
  touch();
  return true;
}

void LiveRoom::touch() {
  touched_ = means_.clock.now();
  means_.store.write(
      [code = code_, now = means_.loop.stamp_ms()](store::Database& db) { touch_room(db, code, now); });
}

}  // namespace gomoku::service

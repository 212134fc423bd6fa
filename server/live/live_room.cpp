#include "live/live_room.h"

#include <algorithm>

#include "live/register.h"
#include "logging/log.h"
#include "protocol/room_messages.h"

namespace gomoku::live {

using room::Actor;
using room::Seat;

LiveRoom::LiveRoom(const Resources& resources, const std::vector<RoomObserver*>& observers,
                   room::RoomCode code, room::Room room, room::PerSeat<std::string> names)
    : resources_(resources),
      observers_(observers),
      code_(code),
      room_(std::move(room)),
      names_(std::move(names)),
      queue_(resources, room_, *this),
      audience_(resources.loop, resources.clock, room_, *this),
      clock_(resources, room_, audience_, queue_),
      bots_(resources.loop, resources.bots, room_, queue_) {
  plan();
}

Async<> LiveRoom::ask(Actor actor, room::Request request, room::Person sitter) {
  Submission submission{.command = {actor, std::move(request)}, .sitter = std::move(sitter)};
  return Async<>([this, submission = std::move(submission)](Callback<> done) mutable {
    submission.done = std::move(done);
    submit(std::move(submission));
  });
}

Async<> LiveRoom::make_current() {
  return Async<>([this](Callback<> done) { queue_.when_current(std::move(done)); });
}

void LiveRoom::take_stored(const room::Events& events, const room::Person& sitter) {
  std::array<room::PlayerId, 4> before{};
  for (const Seat seat : game::kSeats) {
    if (!room_.seats[seat]) continue;
    before[2 * index_of(seat)] = room_.seats[seat]->player;
    before[2 * index_of(seat) + 1] = room_.seats[seat]->driver;
  }
  apply_and_tell(events, {&sitter, 1});
  plan();
  resources_.metrics.moves += std::ranges::count_if(events, room::is_move);
  resources_.metrics.games_finished += std::ranges::count_if(events, room::ends_game);
  for (RoomObserver* observer : observers_) observer->on_stored(*this, events, before);
}

void LiveRoom::take_update(cluster::Update update) {
  for (const room::Events& events : update.commands) apply_and_tell(events, update.seated);
  audience_.follow_other_nodes(std::move(update.presence));
  plan();
}

void LiveRoom::apply_and_tell(const room::Events& events, std::span<const room::Person> seated) {
  const loop::Instant now = resources_.clock.now();
  bool state_is_due = false;
  bool told_any = false;
  for (const room::Event& event : events) {
    room::apply(room_, event);
    clock_.follow(event, now);
    if (const auto* sat = std::get_if<room::Seated>(&event)) {
      const auto person = std::ranges::find(seated, sat->player, &room::Person::id);
      names_[sat->seat] = person != seated.end() ? person->name : "";
    }
    if (room::is_one_of<room::Charged, room::TransferOpened>(event)) continue;
    told_any = true;
    if (is_move(event)) {
      audience_.broadcast(protocol::encode_moved(room_));
    } else if (ends_game(event)) {
      logging::write(
          logging::Level::debug, "game_ended",
          {{"game", text_of(room_.round.id)}, {"reason", name_of(room_.round.game.result()->reason)}});
      audience_.broadcast(protocol::encode_ended(room_));
    } else {
      state_is_due = true;
    }
  }
  if (state_is_due) {
    audience_.follow_room();
    audience_.broadcast(state_message());
  }
  if (told_any) audience_.follow_turn();
  last_used_ = now;
}

void LiveRoom::plan() {
  bots_.update(!audience_.members().empty());
  clock_.plan();
}

void LiveRoom::poll() {
  if (!queue_.has_heard_lately() && (!audience_.members().empty() || room_.clock_runs())) catch_up();
}

Expected<> LiveRoom::chat(const Member& sender, const protocol::Chat& chat) {
  if (!sender.visitor) return refuse(Code::unauthorized, "join with a token to chat");
  if (!room_.chat_open) return refuse(Code::chat_closed, "the host has closed the chat");
  const bool spectators_only = !sender.seat && room_.is_playing() && room_.is_rated();
  // A seat speaks as its player from any device, so that it cannot get past a mute.
  const room::Person speaker = sender.seat
                                   ? room::Person{room_.seats[*sender.seat]->player, names_[*sender.seat]}
                                   : sender.visitor->person;
  const std::string message = protocol::encode_chat(speaker, sender.seat, chat);
  audience_.pass_on_chat(message, spectators_only);
  resources_.cluster.pass_on_chat(code_, message, spectators_only);
  return {};
}

void LiveRoom::enter(Member& member) {
  if (audience_.members().empty()) touch();
  if (member.visitor) note_name(member.visitor->person);
  audience_.add(member, state_message());
  plan();
  for (RoomObserver* observer : observers_) observer->on_entered(*this, member);
}

void LiveRoom::leave(Member& member) {
  audience_.remove(member);
  last_used_ = resources_.clock.now();
  plan();
  for (RoomObserver* observer : observers_) observer->on_left(*this, member);
}

void LiveRoom::follow_change(const players::PlayerChange& change) {
  note_name({change.id, change.name});
  audience_.follow_change(change);
  const auto seat = room_.seat_owned_by(change.id);
  if (change.is_shut_out && seat && room_.seats[*seat]->is_lent())
    submit({{Actor::server(), room::RecallSeat{change.id}}});
}

void LiveRoom::note_name(const room::Person& person) {
  const auto seat = room_.seat_owned_by(person.id);
  if (!seat || names_[*seat] == person.name) return;
  names_[*seat] = person.name;
  if (!audience_.members().empty()) submit({{Actor::server(), room::AnnounceRename{}}});
}

std::string LiveRoom::name_at(Seat seat) const {
  if (!room_.seats[seat]) return {};
  room::Sitter sitter = sitter_of(*room_.seats[seat]);
  sitter.name = names_[seat];
  return protocol::display_name(sitter);
}

room::Listing LiveRoom::listing() const {
  room::Listing listing = listing_of(code_, room_);
  for (const Seat seat : game::kSeats) {
    if (listing.seats[seat]) listing.seats[seat]->name = names_[seat];
  }
  listing.spectators = audience_.spectators();
  return listing;
}

std::string LiveRoom::state_message() const {
  return protocol::encode_state(code_, room_, names_, clock_.uncharged());
}

bool LiveRoom::is_ready_to_start() const {
  return room_.round.status == room::Status::waiting && std::ranges::all_of(game::kSeats, [&](Seat seat) {
           return room_.seats[seat] && !audience_.is_away(seat);
         });
}

bool LiveRoom::is_in_use(loop::Instant since) const {
  return !audience_.members().empty() || !queue_.is_empty() || room_.clock_runs() ||
         (last_used_ && *last_used_ > since);
}

bool LiveRoom::keep_awake(loop::Instant since) {
  if (touched_ >= since || !is_in_use(since)) return false;
  touch();
  return true;
}

void LiveRoom::touch() {
  touched_ = resources_.clock.now();
  resources_.store.write(touch_room, code_, resources_.loop.stamp_ms()).start();
}

}  // namespace gomoku::live

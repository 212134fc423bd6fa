#include "features/tournaments/steward.h"

#include <algorithm>

#include "features/my_rooms/notices.h"

namespace gomoku::tournaments {
namespace {

/// So that other games' moves find room in the commits between.
constexpr std::size_t kRoomsAtOnce = 100;
/// An arena pairs in waves, which gives it a choice of opponents.
constexpr Stamp kTickPeriodMs = 1000;
/// How long phones get to come back after the server was down.
constexpr Stamp kReturnMs = 60'000;

std::vector<std::vector<Place>> in_batches(const std::vector<Place>& places) {
  std::vector<std::vector<Place>> batches;
  for (const Place place : places) {
    if (batches.empty() || batches.back().size() == kRoomsAtOnce) batches.emplace_back();
    batches.back().push_back(place);
  }
  return batches;
}

/// A board between two unclaimed names has nobody to open a room for yet.
std::vector<Place> boards_lacking_rooms(const State& state) {
  std::vector<Place> places;
  if (state.settings.wooden) return places;
  for (const Place place : state.unsettled) {
    const Board& board = state.board(place);
    const bool has_player =
        state.player_of(board.first) != PlayerId::nobody || state.player_of(board.second) != PlayerId::nobody;
    if (!board.result && !board.has_room() && has_player) places.push_back(place);
  }
  return places;
}

}  // namespace

Async<> Steward::pass() {
  const auto started = std::exchange(just_started_, {});
  const Expected<> refreshed = co_await attempt(tournament_.refresh());
  if (!refreshed) just_started_.insert(started.begin(), started.end());
  co_await refreshed;
  const std::int64_t version = tournament_.state()->version;
  co_await tick_if_due();
  co_await note_stray_rooms();

  // One room's trouble must not hold up the others.
  Expected<> outcome;
  const auto lacking = in_batches(boards_lacking_rooms(*tournament_.state()));
  for (const auto& batch : lacking) {
    const Expected<> opened = co_await attempt(open_rooms(batch));
    if (!opened) outcome = opened;
  }

  const auto state = tournament_.state();
  std::erase_if(known_, [&](const auto& known) { return !state->rooms_in_use.contains(known.first); });
  std::vector<Place> due;
  for (const Place place : state->rooms_in_use) {
    const Board& board = state->board(place);
    Known& known = known_[place];
    if (started.contains(board.room)) {
      known.has_started = true;
      if (state->is_paused(board)) known.revision = -1;
    }
    const auto no_show = no_show_time(*state, place);
    if (known.revision != board.revision || (no_show && *no_show <= needs_.loop.stamp_ms()))
      due.push_back(place);
  }
  const auto batches = in_batches(due);
  for (const auto& batch : batches) {
    std::vector<Async<>> visits;
    visits.reserve(batch.size());
    for (const Place place : batch) visits.push_back(attend(place));
    const auto outcomes = co_await attempt_all(std::move(visits));
    for (const Expected<>& visited : outcomes) {
      if (!visited) outcome = visited;
    }
  }
  // The deadline stays, so this is tried again.
  if (!outcome) co_return outcome;

  bool is_planned = false;
  if (tournament_.state()->version == version) {
    is_planned = co_await needs_.store.write_for(kTournament, plan_next_look, tournament_.id(), version,
                                                 next_look(*state));
  }
  if (!is_planned) settle().start();
  co_return {};
}

Async<> Steward::tick_if_due() {
  const Stamp now = needs_.loop.stamp_ms();
  const auto due = next_tick(*tournament_.state());
  if (!due || std::max(*due, earliest_tick_) > now) co_return {};
  earliest_tick_ = now + kTickPeriodMs;
  const Command tick{.request = Tick{}};
  co_await tournament_.submit(tick);
  co_return {};
}

/// A room is opened before it goes into the log. If a fault came between, and the board then got its result,
/// nothing else would ever end that room.
Async<> Steward::note_stray_rooms() {
  const auto state = tournament_.state();
  if (state->decided_without_room == checked_for_strays_) co_return {};
  NoteRooms note;
  note.rooms = co_await needs_.store.read_for(kTournament, rooms_not_done, tournament_.id());
  std::erase_if(note.rooms, [&](const RoomOpened& opened) {
    return !state->has(opened.place) || !state->board(opened.place).result;
  });
  if (!note.rooms.empty()) {
    const Command command{.request = note};
    co_await tournament_.submit(command);
  }
  checked_for_strays_ = state->decided_without_room;
  co_return {};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
Async<> Steward::open_rooms(std::vector<Place> places) {
  std::vector<Async<room::RoomCode>> openings;
  openings.reserve(places.size());
  for (const Place place : places) openings.push_back(open_room(tournament_.state(), place));
  const auto codes = co_await attempt_all(std::move(openings));
  Expected<> outcome;
  NoteRooms note;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (!codes[i]) {
      outcome = refuse(codes[i].error());
    } else if (*codes[i] != room::RoomCode{}) {
      note.rooms.push_back({places[i], *codes[i]});
    }
  }
  const Command command{.request = note};
  co_await tournament_.submit(command);
  for (const RoomOpened& opened : note.rooms) call_players(*tournament_.state(), opened.place);
  co_return outcome;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
Async<room::RoomCode> Steward::open_room(std::shared_ptr<const State> state, Place place) {
  const TournamentId id = tournament_.id();
  const live::Rooms::Condition is_first = [id, place](store::Database& db, room::RoomCode code) {
    return add_room(db, id, place, code);
  };
  const room::NewRoom plan = plan_of(id, *state, state->board(place));
  const auto opened = co_await attempt(needs_.rooms.open(plan, asker_of(id), is_first));
  if (opened || opened.error().code != Code::stale) co_return opened;
  // Another node has opened it, or this one did before a crash.
  co_return co_await needs_.store.read_for(kTournament, room_at, id, place);
}

Async<> Steward::attend(Place place) {
  const room::RoomCode code = tournament_.state()->board(place).room;
  const live::RoomPointer room = co_await find_if_any(needs_.rooms, tournament_.id(), code);
  const auto state = tournament_.state();
  if (room) {
    const auto seats = room->state().seats;
    co_await instruct(room, state, place);
    if (room->state().seats != seats) call_players(*state, place);
    if (room->state().round.status != room::Status::waiting) known_[place].has_started = true;
    co_await note_arrivals(*room, place);
    const auto no_show = no_show_time(*tournament_.state(), place);
    if (no_show && *no_show <= needs_.loop.stamp_ms() && !needs_.rooms.clock().is_stopped()) {
      const room::Request call_off = room::CallOff{};
      co_await room->ask(room::Actor::server(), call_off);
    }
  }
  co_await report(room, place);
  known_[place].revision = state->board(place).revision;
  co_return {};
}

Async<> Steward::note_arrivals(live::LiveRoom& room, Place place) {
  const Board board = tournament_.state()->board(place);
  for (const Seat seat : game::kSeats) {
    if (room.state().round.status != room::Status::waiting || board.came[seat] || board.at(seat) == kBot ||
        !is_here(room, board, seat)) {
      continue;
    }
    const Command command{.request = Arrived{place, seat}};
    co_await tournament_.submit(command);
  }
  co_return {};
}

Async<> Steward::hear_of_arrival(room::RoomCode code, Seat seat) {
  const auto state = tournament_.state();
  const auto place =
      std::ranges::find(state->rooms_in_use, code, [&](Place at) { return state->board(at).room; });
  if (place == state->rooms_in_use.end() || state->board(*place).came[seat]) co_return {};
  const Command command{.request = Arrived{*place, seat}};
  co_await tournament_.submit(command);
  co_return {};
}

Async<> Steward::collect(Place place) {
  const Board board = tournament_.state()->board(place);
  if (!board.has_room()) co_return refuse(Code::unavailable, "the board's room is not in the log yet");
  const live::RoomPointer room = co_await find_if_any(needs_.rooms, tournament_.id(), board.room);
  co_await report(room, place);
  co_return {};
}

Async<> Steward::report(live::RoomPointer room, Place place) {
  const auto found = co_await report_of(needs_.store, std::move(room), tournament_.state(), place);
  if (!found) co_return {};
  const Command command{.request = *found};
  co_await tournament_.submit(command);
  co_return {};
}

void Steward::hear_of_start(room::RoomCode code) {
  just_started_.insert(code);
  settle().start();
}

void Steward::call_players(const State& state, Place place) const {
  const Board& board = state.board(place);
  if (board.result) return;
  const std::string message = encode_paired(state, place);
  for (const Seat seat : game::kSeats) {
    const PlayerId player = state.player_of(board.at(seat));
    if (player != PlayerId::nobody)
      needs_.hub.publish(my_rooms::topic_of(player), "paired " + state.link, message);
  }
}

std::optional<Stamp> Steward::no_show_time(const State& state, Place place) const {
  const Board& board = state.board(place);
  const Stamp wait = state.settings.no_show_ms;
  const auto known = known_.find(place);
  if (wait == 0 || board.result || state.is_paused(board) ||
      (known != known_.end() && known->second.has_started))
    return std::nullopt;
  return std::max(board.waits_since + wait, needs_.serving_since + std::min(wait, kReturnMs));
}

std::optional<Stamp> Steward::next_look(const State& state) const {
  std::optional<Stamp> next = next_tick(state);
  if (next) next = std::max(*next, earliest_tick_);
  for (const Place place : state.rooms_in_use) {
    const auto no_show = no_show_time(state, place);
    if (no_show && (!next || *no_show < *next)) next = no_show;
  }
  return next;
}

}  // namespace gomoku::tournaments

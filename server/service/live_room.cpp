#include "service/live_room.h"

#include <utility>

#include "logging/log.h"
#include "protocol/room_messages.h"
#include "service/secrets.h"

namespace gomoku::service {
namespace {

constexpr loop::Millis kOutageRetry{250};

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
      audience_(means.loop, means.clock, room_),
      bots_(means.loop, means.bots, room_,
            [this](room::Command command, auto done) {
              submit({std::move(command), std::move(done)});
            }),
      chore_(means.loop,
             [this] {
               submit({{.request = room::Tick{}}, [this](const Expected<>&) { plan_ahead(); }});
             }),
      turn_began_(means.clock.now()),
      charged_until_(turn_began_),
      table_changed_(turn_began_) {
  plan_ahead();
}

void LiveRoom::submit(Submission submission) {
  const auto refuse_now = [&](const char* why) { submission.done(refuse(Code::unavailable, why)); };
  if (std::ssize(queue_) >= means_.limits.room_queue) return refuse_now("the room is too busy");
  if (!storing_.empty() && !means_.store.is_healthy())
    return refuse_now("the store is not available; try again shortly");
  if (!submission.arrived) submission.arrived = means_.clock.now();
  queue_.push_back(std::move(submission));
  run_queue();
}

void LiveRoom::run_queue() {
  if (running_) return;
  running_ = true;
  while (storing_.empty() && !queue_.empty()) {
    auto decision = decide(room_, queue_.front().command, moment_at(*queue_.front().arrived));
    if (!decision || decision->empty()) {
      finish_first(decision.map([](const room::Events&) {}));
      continue;
    }
    storing_ = std::move(*decision);
    means_.store.append(code_, room_, storing_,
                        [this, alive = shared_from_this()](const Expected<bool>& stored) {
                          running_ = true;
                          if (stored) {
                            publish(storing_);
                          } else {
                            means_.clock.check();
                          }
                          storing_.clear();
                          finish_first(stored.map([](bool) {}));
                          running_ = false;
                          run_queue();
                        });
  }
  running_ = false;
}

void LiveRoom::finish_first(Expected<> outcome) {
  const auto done = std::move(queue_.front().done);
  queue_.erase(queue_.begin());
  done(std::move(outcome));
}

void LiveRoom::publish(const room::Events& events) {
  const loop::Instant now = means_.clock.now();
  bool state_is_due = false;
  for (const room::Event& event : events) {
    room::apply(room_, event);
    if (changes_table(event)) table_changed_ = now;
    if (is_one_of<room::Acted, room::TookBack, room::Started>(event)) turn_began_ = charged_until_ = now;
    if (const auto* seated = std::get_if<room::Seated>(&event)) names_[seated->seat] = queue_.front().name;

    if (const auto* charged = std::get_if<room::Charged>(&event)) {
      charged_until_ += charged->time;
    } else if (is_move(event)) {
      ++means_.metrics.moves;
      audience_.broadcast(protocol::encode_moved(room_));
    } else if (const auto* ended = std::get_if<room::Ended>(&event)) {
      ++means_.metrics.games_finished;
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
  means_.metrics.acknowledgement.record(now - *queue_.front().arrived);
  last_used_ = now;
  plan_ahead();
}

void LiveRoom::plan_ahead() {
  bots_.update(!audience_.members().empty());
  const auto wait = time_to_next_chore(room_, moment_at(means_.clock.now()));
  if (!wait) return chore_.cancel();
  chore_.start(means_.clock.is_stopped() ? std::max(*wait, kOutageRetry) : *wait);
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

void LiveRoom::enter(Member& member) {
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

void LiveRoom::note_name(const protocol::Person& person) {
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

}  // namespace gomoku::service

#include "live/command_queue.h"

#include <algorithm>

namespace gomoku::live {

CommandQueue::CommandQueue(const Resources& resources, const room::Room& room, Owner& owner)
    : resources_(resources), room_(room), owner_(owner), rest_(resources.loop, [this] { run(); }) {}

void CommandQueue::submit(Submission submission) {
  if (std::ssize(queue_) >= resources_.limits.room_queue)
    return submission.done(refuse(Code::unavailable, "the room is too busy"));
  if (is_busy() && !resources_.store.is_healthy()) return submission.done(refuse(store::outage()));
  if (!submission.arrived) submission.arrived = resources_.clock.now();
  queue_.push_back({std::move(submission)});
  run();
}

void CommandQueue::run() {
  if (std::exchange(running_, true)) return;
  while (!is_busy() && (wants_update_ || !queue_.empty())) {
    // Commands that have waited for one update go before the next.
    if (!wants_update_ || (!queue_.empty() && queue_.front().is_checked)) {
      decide_first();
    } else {
      wants_update_ = false;
      fetching_ = {queue_.size(), waiters_.size()};
      resources_.cluster.fetch(owner_.shared_from_this());
    }
  }
  running_ = false;
}

void CommandQueue::decide_first() {
  const Queued& first = queue_.front();
  // The play clock may have been set back, to when an outage began.
  auto decision =
      decide(room_, first.command, owner_.moment_at(std::min(*first.arrived, resources_.clock.now())));
  if (decision && !decision->empty()) {
    storing_ = std::move(*decision);
    const room::RoomCode code = owner_.code();
    resources_.store.append(
        code, room_.seq, storing_, resources_.results.effects_of(code, room_, storing_),
        [this](const auto& outcome) { take_outcome(outcome); }, owner_.sponsor());
  } else if (!first.is_checked && !resources_.cluster.is_alone()) {
    // The log vouches for a decision by taking it. A refusal needs an update, to be as sure.
    wants_update_ = true;
  } else {
    finish_first(decision.map([](const room::Events&) {}));
  }
}

void CommandQueue::take_outcome(const Expected<store::Appended>& outcome) {
  running_ = true;
  Queued& first = queue_.front();
  if (!outcome) {
    resources_.clock.check();
    finish_first(refuse(outcome.error()));
  } else if (*outcome == store::Appended::stored) {
    resources_.metrics.acknowledgement.record(std::max(resources_.clock.now() - *first.arrived, {}));
    owner_.take_stored(storing_, first.sitter);
    if (const loop::Millis rest = owner_.time_to_rest(); rest > loop::Millis{}) rest_.start(rest);
    has_heard_ = true;
    resources_.cluster.announce_stored(owner_.code(), room_.seq);
    finish_first({});
  } else if (std::exchange(first.lost_at, room_.seq) == room_.seq) {
    // The log has neither grown nor taken the command.
    finish_first(refuse(Code::no_such_room, "the room has expired"));
  } else {
    ++resources_.metrics.conflicts;
    first.is_checked = false;
    wants_update_ = true;
  }
  storing_.clear();
  running_ = false;
  run();
}

void CommandQueue::finish_first(Expected<> outcome) {
  const auto done = std::move(queue_.front().done);
  queue_.erase(queue_.begin());
  done(std::move(outcome));
}

void CommandQueue::when_current(Callback<> done) {
  if (resources_.cluster.is_alone()) return done({});
  if (!resources_.store.is_healthy()) return done(refuse(store::outage()));
  waiters_.push_back(std::move(done));
  catch_up();
}

void CommandQueue::catch_up() {
  wants_update_ = true;
  run();
}

void CommandQueue::take(Expected<cluster::Update> update) {
  const Fetch fetch = *fetching_;
  const bool was_running = std::exchange(running_, true);
  const Expected<> outcome = update ? Expected<>() : refuse(update.error());
  if (update) {
    has_heard_ = true;
    owner_.take_update(std::move(*update));
    for (std::size_t i = 0; i < fetch.commands; ++i) queue_[i].is_checked = true;
  } else {
    for (std::size_t i = 0; i < fetch.commands; ++i) finish_first(outcome);
  }
  fetching_.reset();
  const std::vector<Callback<>> served(std::make_move_iterator(waiters_.begin()),
                                       std::make_move_iterator(waiters_.begin() + fetch.waiters));
  waiters_.erase(waiters_.begin(), waiters_.begin() + fetch.waiters);
  for (const Callback<>& done : served) done(outcome);
  running_ = was_running;
  run();
}

}  // namespace gomoku::live

// The order in which a room does things: its commands one at a time, and between them its looks at what
// other nodes have done.
#include <algorithm>
#include <utility>

#include "service/live_room.h"

namespace gomoku::service {

void LiveRoom::submit(Submission submission) {
  if (std::ssize(queue_) >= means_.limits.room_queue)
    return submission.done(refuse(Code::unavailable, "the room is too busy"));
  if (is_busy() && !means_.store.is_healthy()) return submission.done(refuse(store::outage()));
  if (!submission.arrived) submission.arrived = means_.clock.now();
  queue_.push_back({std::move(submission)});
  run_queue();
}

void LiveRoom::run_queue() {
  if (std::exchange(running_, true)) return;
  while (!is_busy() && (wants_news_ || !queue_.empty())) {
    // Commands that have waited for one look go before the next.
    if (!wants_news_ || (!queue_.empty() && queue_.front().is_checked)) {
      decide_first();
    } else {
      wants_news_ = false;
      looking_ = {queue_.size(), waiters_.size()};
      means_.relay->ask(shared_from_this());
    }
  }
  running_ = false;
}

void LiveRoom::decide_first() {
  const Queued& first = queue_.front();
  // The play clock may have been set back, to when an outage began.
  auto decision = decide(room_, first.command, moment_at(std::min(*first.arrived, means_.clock.now())));
  if (decision && !decision->empty()) {
    storing_ = std::move(*decision);
    // A room with a command in flight is in use, and so stays in memory.
    means_.store.append(code_, room_, storing_, [this](const auto& outcome) { take_outcome(outcome); });
  } else if (means_.relay != nullptr && !first.is_checked) {
    // The log vouches for a decision by taking it. A refusal needs a look, to be as sure.
    wants_news_ = true;
  } else {
    finish_first(decision.map([](const room::Events&) {}));
  }
}

void LiveRoom::take_outcome(const Expected<store::Appended>& outcome) {
  running_ = true;
  Queued& first = queue_.front();
  if (!outcome) {
    means_.clock.check();
    finish_first(refuse(outcome.error()));
  } else if (*outcome == store::Appended::stored) {
    publish(storing_, {&first.sitter, 1});
    means_.metrics.acknowledgement.record(std::max(*last_used_ - *first.arrived, {}));
    has_heard_ = true;
    if (means_.relay != nullptr) means_.relay->tell_stored(code_, room_.seq);
    finish_first({});
  } else if (std::exchange(first.lost_at, room_.seq) == room_.seq) {
    // The log has neither grown nor taken the command.
    finish_first(refuse(Code::no_such_room, "the room has expired"));
  } else {
    ++means_.metrics.conflicts;
    first.is_checked = false;
    wants_news_ = true;
  }
  storing_.clear();
  running_ = false;
  run_queue();
}

void LiveRoom::finish_first(Expected<> outcome) {
  const auto done = std::move(queue_.front().done);
  queue_.erase(queue_.begin());
  done(std::move(outcome));
}

void LiveRoom::when_current(Done done) {
  if (means_.relay == nullptr) return done({});
  if (!means_.store.is_healthy()) return done(refuse(store::outage()));
  waiters_.push_back(std::move(done));
  look_for_news();
}

void LiveRoom::look_for_news() {
  wants_news_ = true;
  run_queue();
}

void LiveRoom::poll() {
  if (!std::exchange(has_heard_, false) && (!audience_.members().empty() || room_.clock_runs()))
    look_for_news();
}

void LiveRoom::take_news(Expected<store::News> news) {
  const Look look = *looking_;
  running_ = true;
  if (news) {
    has_heard_ = true;
    for (const room::Events& events : news->commands) publish(events, news->seated);
    audience_.follow_other_nodes(std::move(news->presence));
    plan_ahead();
    for (std::size_t i = 0; i < look.commands; ++i) queue_[i].is_checked = true;
  } else {
    for (std::size_t i = 0; i < look.commands; ++i) finish_first(refuse(news.error()));
  }
  looking_.reset();
  std::vector<Done> served(std::make_move_iterator(waiters_.begin()),
                           std::make_move_iterator(waiters_.begin() + look.waiters));
  waiters_.erase(waiters_.begin(), waiters_.begin() + look.waiters);
  for (const Done& done : served) done(news ? Expected<>() : refuse(news.error()));
  running_ = false;
  run_queue();
}

}  // namespace gomoku::service

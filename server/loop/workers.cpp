#include "loop/workers.h"

#include "base/limits.h"

namespace gomoku::loop {

Workers::Workers(Loop& loop, int threads, std::size_t max_queued, void (*prepare)())
    : loop_(loop), max_queued_(max_queued) {
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back([this, prepare] {
      if (prepare != nullptr) prepare();
      serve();
    });
  }
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Workers::enqueue(const Asker& asker, Work work) {
  std::unique_lock lock(mutex_);
  if (!may_take_more(queue_.held_by(asker), pending_, max_queued_)) return false;
  ++pending_;
  if (threads_.empty()) {
    loop_.post([this, work = std::move(work)]() mutable { perform(std::move(work)); });
    return true;
  }
  queue_.push(asker, std::move(work));
  lock.unlock();
  wake_.notify_one();
  return true;
}

void Workers::serve() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !queue_.is_empty(); });
    if (stopping_) return;
    Work work = queue_.pop();
    lock.unlock();
    perform(std::move(work));
  }
}

void Workers::perform(Work work) {
  Task done = work();
  // `work` goes along to be destroyed there: what it holds may belong to the loop.
  loop_.post([this, done = std::move(done), spent = std::move(work)] {
    --pending_;
    done();
  });
}

}  // namespace gomoku::loop

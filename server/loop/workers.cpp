#include "loop/workers.h"

namespace gomoku::loop {

Workers::Workers(Loop& loop, int threads, std::size_t max_queued) : loop_(loop), max_queued_(max_queued) {
  for (int i = 0; i < threads; ++i) threads_.emplace_back([this] { serve(); });
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Workers::enqueue(Work work) {
  if (pending_ >= max_queued_) return false;
  ++pending_;
  if (threads_.empty()) {
    loop_.post([this, work = std::move(work)]() mutable { perform(std::move(work)); });
    return true;
  }
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(work));
  }
  wake_.notify_one();
  return true;
}

void Workers::serve() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    Work work = std::move(queue_.front());
    queue_.pop_front();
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

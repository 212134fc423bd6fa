#include "bots/search_pool.h"

#include <algorithm>

#include "os/process.h"

namespace gomoku::bots {
namespace {

using Clock = std::chrono::steady_clock;

/// The first guess at a search's speed.
constexpr std::chrono::nanoseconds kTimePerNode{1000};
/// Only the head of a long queue bears on the running searches.
constexpr std::size_t kLookAhead = 1024;
/// Each search that an asker has past so many is due a little later, or even the shortest searches would add
/// up to make other people's late.
constexpr int kPromptSearches = 200;
constexpr loop::Millis kDelayForEachMore{4};
/// A search lets later ones pass for this many times its own cost, or until it must start, so the short ones
/// stay prompt.
constexpr int kDelayForCost = 32;

int thread_count(int wanted) {
  if (wanted == SearchPool::kNoThreads) return 0;
  return wanted > 0 ? wanted : std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

}  // namespace

SearchPool::SearchPool(loop::Loop& loop, metrics::Metrics& metrics, const Options& options)
    : loop_(loop),
      metrics_(metrics),
      options_(options),
      ordinary_{.workers = std::vector<Worker>(thread_count(options.threads))},
      urgent_{.workers = std::vector<Worker>(ordinary_.workers.empty() ? 0 : 1)} {
  for (Lane* lane : {&ordinary_, &urgent_}) {
    for (Worker& worker : lane->workers)
      worker.thread = std::thread([this, lane, &worker] { serve(*lane, worker); });
  }
}

SearchPool::~SearchPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  for (Lane* lane : {&ordinary_, &urgent_}) {
    lane->wake.notify_all();
    for (Worker& worker : lane->workers) worker.thread.join();
  }
}

Ticket SearchPool::submit(Search search) {
  if (!has_room_for(search.asker)) return nullptr;
  Ticket ticket = std::make_shared<char>();
  if (ordinary_.workers.empty()) {
    loop_.post([this, run = std::move(search.run), wanted = std::weak_ptr(ticket)] {
      if (!loop_engine_) loop_engine_.emplace(static_cast<std::size_t>(options_.memory_mb) << 20);
      if (!wanted.expired()) run(*loop_engine_, {.stop = [] { return true; }})();
    });
    return ticket;
  }
  const int siblings = static_cast<int>(pending_.of(search.asker)) + 1;
  pending_.add(search.asker);
  metrics_.search_queue = pending_.total();
  const Instant now = Clock::now();
  const Duration crowding = std::max(siblings - kPromptSearches, 0) * kDelayForEachMore;
  const Instant deadline = now + crowding + search.time + search.patience;
  Lane& lane = search.urgent ? urgent_ : ordinary_;
  {
    const std::lock_guard lock(mutex_);
    const Duration cost = cost_of(search);
    const Instant turn = std::min(now + crowding + kDelayForCost * cost, deadline - cost);
    lane.queue.emplace(turn, Job{std::move(search), ticket, now, deadline, siblings});
    reschedule();
  }
  ordinary_.wake.notify_one();
  if (&lane == &urgent_) urgent_.wake.notify_one();
  return ticket;
}

Duration SearchPool::cost_of(const Search& search) const {
  if (search.nodes == 0) return search.time;
  const auto known = costs_.find(search.nodes);
  return known != costs_.end() ? known->second : kTimePerNode * static_cast<std::int64_t>(search.nodes);
}

int SearchPool::threads_for(const Search& search) const {
  if (search.nodes > 0) return 1;
  auto idle = std::ssize(ordinary_.workers) - std::ssize(ordinary_.queue) - std::ssize(urgent_.queue);
  for (const Worker& worker : ordinary_.workers) idle -= worker.threads;
  return static_cast<int>(std::clamp<std::ptrdiff_t>(idle, 1, options_.threads_per_search));
}

void SearchPool::reschedule() {
  reschedule(ordinary_, ordinary_.idle());
  reschedule(urgent_, ordinary_.idle() + urgent_.idle());
}

void SearchPool::reschedule(Lane& lane, std::ptrdiff_t idle) {
  std::vector<Demand> waiting;
  for (auto entry = lane.queue.begin(); entry != lane.queue.end() && waiting.size() < kLookAhead; ++entry) {
    if (!entry->second.ticket.expired() && idle-- <= 0) waiting.push_back(demand_of(entry->second));
  }
  for (Worker& worker : lane.workers) {
    if (!worker.demand) continue;
    worker.stop_at = std::min(
        worker.end, stop_time(worker.start, *worker.demand, waiting, static_cast<int>(lane.workers.size())));
  }
}

SearchPool::Lane* SearchPool::source_for(const Lane& lane) {
  const auto turn = [](const Lane& of) {
    return of.queue.empty() ? Instant::max() : of.queue.begin()->first;
  };
  if (&lane == &urgent_) return urgent_.queue.empty() || ordinary_.idle() > 0 ? nullptr : &urgent_;
  Lane& first = turn(urgent_) < turn(ordinary_) ? urgent_ : ordinary_;
  return first.queue.empty() ? nullptr : &first;
}

void SearchPool::serve(Lane& lane, Worker& worker) {
  os::lower_thread_priority();  // Searches yield the processor to people's moves.
  std::optional<engine::Engine> engine;
  for (;;) {
    std::unique_lock lock(mutex_);
    worker.demand.reset();
    worker.threads = 0;
    lane.wake.wait(lock, [&] { return stopping_ || source_for(lane) != nullptr; });
    if (stopping_) return;
    auto& queue = source_for(lane)->queue;
    Job job = std::move(queue.extract(queue.begin()).mapped());
    worker.start = Clock::now();
    worker.end = worker.start + job.search.time;
    worker.demand = demand_of(job);
    worker.threads = threads_for(job.search);
    reschedule();
    // This may have been the last idle worker.
    if (!urgent_.queue.empty()) urgent_.wake.notify_one();
    lock.unlock();
    if (!engine) engine.emplace(static_cast<std::size_t>(options_.memory_mb) << 20);
    perform(worker, *engine, std::move(job));
  }
}

void SearchPool::perform(Worker& worker, engine::Engine& engine, Job job) {
  bool stopped = false;
  const auto stop = [&] {
    return stopped = stopped || stopping_ || job.ticket.expired() || Clock::now() >= worker.stop_at.load();
  };
  const auto cpu_before = os::thread_cpu_time();
  loop::Task answer =
      job.ticket.expired() ? nullptr : job.search.run(engine, {.stop = stop, .threads = worker.threads});
  const bool hurried = stopped && 2 * (os::thread_cpu_time() - cpu_before) < job.search.time;
  const Instant end = Clock::now();
  const bool bounded = job.search.nodes > 0;
  if (bounded && answer && !job.ticket.expired()) {
    const std::lock_guard lock(mutex_);
    const Duration guess = worker.demand->cost;
    // A search that was stopped shows only that it needed longer.
    const Duration took = stopped ? std::max(guess, end - worker.start) : end - worker.start;
    costs_[job.search.nodes] = guess + (took - guess) / 8;
  }
  const bool cut_short = stopped && (bounded || end < worker.end);
  // The job goes along to be destroyed there: what it holds may belong to the loop.
  loop_.post([this, answer = std::move(answer), done = std::move(job), cut_short, hurried, end] {
    pending_.remove(done.search.asker);
    metrics_.search_queue = pending_.total();
    if (done.ticket.expired()) return;
    ++metrics_.searches;
    if (cut_short) ++metrics_.searches_cut_short;
    metrics_.search_reply.record(end - done.asked);
    if (hurried && done.search.on_hurried) done.search.on_hurried();
    answer();
  });
}

}  // namespace gomoku::bots

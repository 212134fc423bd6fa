#include "store/deadlines.h"

namespace gomoku::store {
namespace {

constexpr loop::Millis kPollPeriod{250};
/// How long other nodes leave a deadline to the one that has taken it.
constexpr std::int64_t kLeaseMs = 5000;
constexpr int kMostAtOnce = 200;

std::vector<Deadline> find_due(Database& db, const std::vector<std::string>& kinds, std::int64_t now) {
  std::vector<Deadline> due;
  for (const std::string& kind : kinds) {
    Rows rows = db.query(
        "SELECT subject, detail, due_at FROM deadlines WHERE kind = ?1 AND due_at <= ?2 "
        "ORDER BY due_at, subject LIMIT ?3",
        kind, now, kMostAtOnce);
    while (rows.next()) {
      Deadline& deadline = due.emplace_back(Deadline{kind});
      rows.into(deadline.subject, deadline.detail, deadline.due_ms);
    }
  }
  return due;
}

/// Puts each off until `until`, and gives those that no other node took first.
std::vector<Deadline> lease(Database& db, const std::vector<Deadline>& due, std::int64_t until) {
  std::vector<Deadline> taken;
  for (const Deadline& deadline : due) {
    if (db.run("UPDATE deadlines SET due_at = ?4 WHERE kind = ?1 AND subject = ?2 AND due_at = ?3",
               deadline.kind, deadline.subject, deadline.due_ms, until) > 0) {
      taken.emplace_back(deadline).due_ms = until;
    }
  }
  return taken;
}

/// Leaves it if the handler has set it anew.
void clear(Database& db, const Deadline& deadline) {
  db.run("DELETE FROM deadlines WHERE kind = ?1 AND subject = ?2 AND due_at = ?3", deadline.kind,
         deadline.subject, deadline.due_ms);
}

}  // namespace

void set_deadline(Database& db, const Deadline& deadline) {
  db.run(
      "INSERT INTO deadlines (kind, subject, detail, due_at) VALUES (?1, ?2, ?3, ?4) "
      "ON CONFLICT (kind, subject) DO UPDATE SET detail = ?3, due_at = ?4",
      deadline.kind, deadline.subject, deadline.detail, deadline.due_ms);
}

Deadlines::Deadlines(loop::Loop& loop, Store& store)
    : loop_(loop), store_(store), ticker_(loop, kPollPeriod, [this] { poll(); }) {}

void Deadlines::poll() {
  if (!store_.is_healthy() || std::exchange(polling_, true)) return;
  start_due().start([this](const Expected<>& /*outcome*/) { polling_ = false; });
}

Async<> Deadlines::start_due() {
  std::vector<std::string> kinds;
  kinds.reserve(handlers_.size());
  for (const auto& entry : handlers_) kinds.push_back(entry.first);
  const auto due = co_await store_.read(find_due, kinds, loop_.stamp_ms());
  if (due.empty()) co_return {};
  const auto taken = co_await store_.write(lease, due, loop_.stamp_ms() + kLeaseMs);
  for (const Deadline& deadline : taken) run(deadline).start();
  co_return {};
}

Async<> Deadlines::run(Deadline deadline) {
  co_await handlers_.at(deadline.kind)(deadline);
  co_await store_.write(clear, deadline);
  co_return {};
}

}  // namespace gomoku::store

#include "store/postgres/connection.h"

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <cstdlib>

#include "store/postgres/binary.h"

namespace gomoku::store {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kSilenceMs = 4000;
/// After a failure to connect, work fails at once for this long instead of waiting to fail again.
constexpr std::chrono::milliseconds kConnectPause{200};

// Every query here is a look-up by index. The planner must not learn otherwise from a table that was
// small when the statement was prepared.
constexpr const char* kSession =
    "SET client_encoding = 'UTF8'; SET jit = off; SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'";
// A frozen node must not keep its locks.
constexpr const char* kPromptSession =
    "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan; "
    "SET idle_in_transaction_session_timeout = 2000";

std::string first_line(std::string_view text) { return std::string(text.substr(0, text.find('\n'))); }

/// A serialisation failure, a deadlock, or a unique key that another node took after we had looked.
bool is_race(std::string_view state) { return state == "40001" || state == "40P01" || state == "23505"; }

class PostgresCursor final : public Cursor {
 public:
  explicit PostgresCursor(std::unique_ptr<PGresult, void (*)(PGresult*)> result)
      : result_(std::move(result)) {}

  bool next() override { return ++row_ < PQntuples(result_.get()); }

  Value column(int index) override {
    const PGresult* result = result_.get();
    if (PQgetisnull(result, row_, index) != 0) return {.is_null = true};
    return read_binary(
        static_cast<PostgresType>(PQftype(result, index)),
        {PQgetvalue(result, row_, index), static_cast<std::size_t>(PQgetlength(result, row_, index))});
  }

  int changes() const override {
    const std::string_view verb = PQcmdStatus(result_.get());
    const bool writes =
        verb.starts_with("INSERT") || verb.starts_with("UPDATE") || verb.starts_with("DELETE");
    return writes ? std::atoi(PQcmdTuples(result_.get())) : 0;
  }

 private:
  std::unique_ptr<PGresult, void (*)(PGresult*)> result_;
  int row_ = -1;
};

}  // namespace

PostgresConnection::PostgresConnection(std::string url, Pace pace)
    : url_(std::move(url)), pace_(pace), handle_(nullptr, PQfinish) {
  PQconninfoOption* options = PQconninfoParse(url_.c_str(), nullptr);
  PQconninfoFree(options);
  if (options == nullptr)
    throw Failure("its address must look like postgresql://user:password@host:5432/gomoku");
}

pg_conn* PostgresConnection::connected() {
  if (handle_) return handle_.get();
  if (Clock::now() < next_connect_) throw Failure(connect_error_);
  // The URL comes last, so that it can override the rest.
  const std::array keys{"fallback_application_name",
                        "connect_timeout",
                        "keepalives_idle",
                        "keepalives_interval",
                        "keepalives_count",
                        "dbname",
                        static_cast<const char*>(nullptr)};
  const std::array values{"gomoku", pace_ == Pace::prompt ? "2" : "10", "5", "2", "3", url_.c_str()};
  handle_.reset(PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1));
  try {
    if (PQstatus(handle_.get()) != CONNECTION_OK) throw Failure(first_line(PQerrorMessage(handle_.get())));
    PQsetnonblocking(handle_.get(), 1);
    PQsetNoticeProcessor(
        handle_.get(), [](void*, const char*) {}, nullptr);
    statements_.clear();
    run_script(kSession);
    if (pace_ == Pace::prompt) run_script(kPromptSession);
  } catch (const Failure& failure) {
    handle_.reset();
    connect_error_ = failure.what();
    next_connect_ = Clock::now() + kConnectPause;
    throw Failure(connect_error_);
  }
  return handle_.get();
}

const std::string& PostgresConnection::prepare(std::string_view sql, std::span<const Value> values) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second;
  std::string text(sql);
  std::ranges::replace(text, '?', '$');
  std::vector<Oid> types;
  for (const Value& value : values) {
    types.push_back(static_cast<Oid>(value.type == Value::Type::blob ? PostgresType::inferred
                                                                     : postgres_type(value.type)));
  }
  const std::string name = "s" + std::to_string(statements_.size());
  await(
      PQsendPrepare(handle_.get(), name.c_str(), text.c_str(), static_cast<int>(types.size()), types.data()));
  return statements_[std::string(sql)] = name;
}

std::unique_ptr<Cursor> PostgresConnection::execute(std::string_view sql, std::span<const Value> values) {
  pg_conn* handle = connected();
  const std::string& name = prepare(sql, values);
  std::vector<std::string> encoded(values.size());
  std::vector<const char*> pointers;
  std::vector<int> lengths;
  for (std::size_t i = 0; i < values.size(); ++i) {
    append_binary(encoded[i], values[i]);
    pointers.push_back(values[i].is_null ? nullptr : encoded[i].data());
    lengths.push_back(static_cast<int>(encoded[i].size()));
  }
  constexpr int kBinary = 1;
  const std::vector<int> formats(values.size(), kBinary);
  auto cursor = std::make_unique<PostgresCursor>(
      await(PQsendQueryPrepared(handle, name.c_str(), static_cast<int>(values.size()), pointers.data(),
                                lengths.data(), formats.data(), kBinary)));
  total_changes_ += cursor->changes();
  return cursor;
}

void PostgresConnection::run_script(const std::string& sql) { await(PQsendQuery(connected(), sql.c_str())); }

PostgresConnection::Result PostgresConnection::await(int sent) {
  pg_conn* handle = handle_.get();
  if (sent == 0) lose(PQerrorMessage(handle));
  for (int unsent = PQflush(handle); unsent != 0; unsent = PQflush(handle)) {
    if (unsent < 0) lose(PQerrorMessage(handle));
    wait_for_socket(POLLIN | POLLOUT);
  }
  // An error ends a script, so the last result tells how it went.
  Result last(nullptr, PQclear);
  for (;;) {
    while (PQisBusy(handle) != 0) wait_for_socket(POLLIN);
    Result next(PQgetResult(handle), PQclear);
    if (!next) break;
    last = std::move(next);
  }
  if (PQstatus(handle) != CONNECTION_OK) lose(PQerrorMessage(handle));
  if (PQresultStatus(last.get()) != PGRES_FATAL_ERROR) return last;
  // Only the first line: the rest quotes rows, which may hold secrets.
  const std::string cause = first_line(PQresultErrorMessage(last.get()));
  const char* field = PQresultErrorField(last.get(), PG_DIAG_SQLSTATE);
  const std::string_view state = field != nullptr ? field : "";
  // A primary that has become a standby refuses writes. Connecting again lets libpq find the new one.
  if (state == "25006") lose(cause);
  if (is_race(state)) throw Interruption(cause);
  throw Failure(cause);
}

void PostgresConnection::wait_for_socket(short events) {
  pollfd watched{socket(), events, 0};
  if (poll(&watched, 1, pace_ == Pace::prompt ? kSilenceMs : -1) == 0) lose("PostgreSQL does not answer");
  if (PQconsumeInput(handle_.get()) == 0) lose(PQerrorMessage(handle_.get()));
}

void PostgresConnection::lose(const std::string& cause) {
  handle_.reset();
  throw Interruption(first_line(cause));
}

void PostgresConnection::roll_back() noexcept {
  try {
    if (handle_ && PQtransactionStatus(handle_.get()) != PQTRANS_IDLE) run_script("ROLLBACK");
  } catch (const Failure&) {
    handle_.reset();
  }
}

int PostgresConnection::socket() const { return PQsocket(handle_.get()); }

std::vector<std::string> PostgresConnection::take_notifications() {
  pg_conn* handle = connected();
  if (PQconsumeInput(handle) == 0) lose(PQerrorMessage(handle));
  std::vector<std::string> payloads;
  while (PGnotify* notification = PQnotifies(handle)) {
    if (notification->be_pid != PQbackendPID(handle)) payloads.emplace_back(notification->extra);
    PQfreemem(notification);
  }
  return payloads;
}

}  // namespace gomoku::store

#include "store/postgres/notify_channel.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

#include "store/postgres/binary.h"
#include "store/postgres/connection.h"

namespace gomoku::store {
namespace {

/// NOTIFY takes 8,000 bytes.
constexpr std::size_t kLongestPart = 7900;
constexpr std::size_t kMostUnsent = 4 << 20;
constexpr int kReconnectMs = 200;

/// One transaction's notifications arrive together and in order, but identical ones only once: hence the
/// numbers.
PostgresArray numbered_parts(std::string_view text) {
  PostgresArray parts(Value::Type::text);
  for (int number = 0; !text.empty(); ++number) {
    std::size_t size = std::min(text.size(), kLongestPart);
    while (size < text.size() && (text[size] & 0xc0) == 0x80) --size;  // Not inside a character.
    parts.add((std::to_string(number) + ' ').append(text.substr(0, size)));
    text.remove_prefix(size);
  }
  return parts;
}

class NotifyChannel final : public Channel {
 public:
  NotifyChannel(loop::Loop& loop, const std::string& url)
      : loop_(loop), db_(url, PostgresConnection::Pace::prompt), bell_(eventfd(0, EFD_CLOEXEC)) {
    if (bell_ < 0) throw Failure("there is no descriptor to spare");
  }

  ~NotifyChannel() override {
    stopping_ = true;
    eventfd_write(bell_, 1);
    if (thread_.joinable()) thread_.join();
    close(bell_);
  }

  void listen(Listener listener) override {
    listener_ = std::move(listener);
    thread_ = std::thread([this] { serve(); });
  }

  void send(std::string_view lines) override {
    const std::lock_guard lock(mutex_);
    if (unsent_.empty()) eventfd_write(bell_, 1);
    if (unsent_.size() < kMostUnsent) unsent_ += lines;
  }

 private:
  void serve() {
    while (!stopping_) {
      try {
        db_.run_script("LISTEN gomoku");
        heard_.clear();
        loop_.post([this] { listener_.miss(); });
        while (!stopping_) exchange();
      } catch (const Failure&) {
        // The writer meets the same outage, and reports it.
        poll(nullptr, 0, kReconnectMs);
      }
    }
  }

  void exchange() {
    if (const std::string lines = take_unsent(); !lines.empty())
      db_.run("SELECT count(pg_notify('gomoku', part)) FROM unnest(?1::text[]) part",
              numbered_parts(lines).blob());
    for (const std::string& part : db_.take_notifications()) heard_.append(part, part.find(' ') + 1);
    if (const std::size_t whole = heard_.rfind('\n') + 1; whole > 0) {
      loop_.post([this, lines = heard_.substr(0, whole)] { listener_.hear(lines); });
      heard_.erase(0, whole);
    }
    std::array watched{pollfd{bell_, POLLIN, 0}, pollfd{db_.socket(), POLLIN, 0}};
    poll(watched.data(), watched.size(), -1);
    if (eventfd_t rings = 0; watched[0].revents != 0) eventfd_read(bell_, &rings);
  }

  std::string take_unsent() {
    const std::lock_guard lock(mutex_);
    return std::exchange(unsent_, {});
  }

  loop::Loop& loop_;
  Listener listener_;

  // The channel's thread.
  PostgresConnection db_;
  std::string heard_;

  // Shared.
  const int bell_;
  std::mutex mutex_;
  std::string unsent_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<Channel> open_notify_channel(loop::Loop& loop, const std::string& url) {
  return std::make_unique<NotifyChannel>(loop, url);
}

}  // namespace gomoku::store

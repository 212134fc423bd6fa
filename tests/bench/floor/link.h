// A blocking loopback connection that carries WebSocket frames, and an epoll set of them.
#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace bench {

enum class Opcode : std::uint8_t { text = 1, close = 8, ping = 9, pong = 10 };
enum class Side : std::uint8_t { server, client };

struct Frame {
  Opcode opcode;
  std::string_view payload;
};

/// Gives a system call's result, unless it failed.
template <class Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

inline sockaddr_in local_address(std::uint16_t port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

/// What stands between the first `opening` and the next of `closers`; empty if there is no `opening`.
inline std::string_view between(std::string_view text, std::string_view opening, std::string_view closers) {
  const std::size_t found = text.find(opening);
  if (found == std::string_view::npos) return {};
  text.remove_prefix(found + opening.size());
  return text.substr(0, text.find_first_of(closers));
}

/// For payloads of under 126 bytes, which is all that either program sends. A mask of zeros changes nothing.
inline std::string framed(Side sender, std::string_view payload, Opcode opcode = Opcode::text) {
  if (payload.size() > 125) throw std::length_error("a payload is too long for a short frame");
  std::string bytes(sender == Side::client ? 6 : 2, '\0');
  bytes[0] = static_cast<char>(0x80 + static_cast<int>(opcode));
  bytes[1] = static_cast<char>((sender == Side::client ? 0x80 : 0) + payload.size());
  return bytes += payload;
}

class Link {
 public:
  explicit Link(int descriptor) : descriptor_(descriptor) {
    const int enabled = 1;
    checked(setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &enabled, sizeof enabled), "setsockopt");
  }
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link() { close(descriptor_); }

  int descriptor() const { return descriptor_; }

  void write(std::string_view bytes) const {
    while (!bytes.empty())
      bytes.remove_prefix(checked(send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL), "send"));
  }

  /// One read. It ends the life of what `next_head` and `next_frame` gave.
  void read() {
    static std::array<char, 1 << 16> chunk;
    const ssize_t size = checked(recv(descriptor_, chunk.data(), chunk.size(), 0), "recv");
    if (size == 0) throw std::runtime_error("the other side closed a connection");
    input_.erase(0, taken_).append(chunk.data(), size);
    taken_ = 0;
  }

  /// The head of an HTTP message, once it is all here.
  std::optional<std::string_view> next_head() {
    const std::size_t end = unread().find("\r\n\r\n");
    if (end == std::string_view::npos) return std::nullopt;
    return take(end + 4);
  }

  std::optional<Frame> next_frame() {
    const std::string_view bytes = unread();
    if (bytes.size() < 2) return std::nullopt;
    const auto octet = [&](std::size_t index) { return static_cast<std::uint8_t>(bytes[index]); };
    std::size_t size = octet(1) % 0x80;
    const std::size_t size_octets = size == 127 ? 8 : size == 126 ? 2 : 0;
    const std::size_t header = 2 + size_octets + (octet(1) >= 0x80 ? 4 : 0);
    if (bytes.size() < header) return std::nullopt;
    if (size_octets > 0) size = 0;
    for (std::size_t index = 0; index < size_octets; ++index) size = size * 256 + octet(2 + index);
    if (bytes.size() < header + size) return std::nullopt;
    return Frame{static_cast<Opcode>(octet(0) % 16), take(header + size).substr(header)};
  }

 private:
  std::string_view unread() const { return std::string_view(input_).substr(taken_); }

  std::string_view take(std::size_t size) {
    const std::string_view bytes = unread().substr(0, size);
    taken_ += size;
    return bytes;
  }

  int descriptor_;
  std::string input_;
  std::size_t taken_ = 0;
};

class Poller {
 public:
  /// `owner` comes back as an event's `data.ptr`.
  void add(int descriptor, void* owner) const {
    epoll_event interest{};
    interest.events = EPOLLIN;
    interest.data.ptr = owner;
    checked(epoll_ctl(descriptor_, EPOLL_CTL_ADD, descriptor, &interest), "epoll_ctl");
  }

  /// Empty if nothing became readable in that time.
  std::span<const epoll_event> wait(int timeout_ms) {
    int count = 0;
    do {
      count = epoll_wait(descriptor_, events_.data(), static_cast<int>(events_.size()), timeout_ms);
    } while (count < 0 && errno == EINTR);
    return std::span(events_).first(checked(count, "epoll_wait"));
  }

 private:
  int descriptor_ = checked(epoll_create1(0), "epoll_create1");
  std::array<epoll_event, 1024> events_{};
};

}  // namespace bench

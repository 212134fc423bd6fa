// A client's socket, as the rest of the server sees it.
#pragma once

#include <cstdint>
#include <string_view>

namespace gomoku {

enum class CloseCode : std::uint16_t {
  going_away = 1001,
  binary_frame = 1003,
  try_again = 1013,
  signed_out = 4001,
  removed = 4003
};

/// Neither call blocks, and neither destroys the socket's session before it returns, so both are safe
/// in the middle of a broadcast.
class Peer {
 public:
  virtual void send(std::string_view message) = 0;
  /// Sends what is queued first.
  virtual void close(CloseCode code, std::string_view reason) = 0;

 protected:
  ~Peer() = default;
};

}  // namespace gomoku

// How nodes that share a database tell each other where to look. It may lose lines, so nothing that must
// be right depends on it.
#pragma once

#include <functional>
#include <string>

namespace gomoku::store {

class Channel {
 public:
  /// Both run on the loop.
  struct Listener {
    /// Whole lines from other nodes.
    std::function<void(std::string_view lines)> hear;
    /// Some may have been lost.
    std::function<void()> miss;
  };

  virtual ~Channel() = default;

  virtual void listen(Listener listener) = 0;
  /// `lines` is UTF-8 and ends in a newline. It never blocks.
  virtual void send(std::string_view lines) = 0;
};

}  // namespace gomoku::store

// Draws QR codes off the loop: one takes a few milliseconds.
#pragma once

#include "loop/workers.h"
#include "os/process.h"
#include "protocol/side_messages.h"

namespace gomoku::play {

class QrCodes {
 public:
  using Rows = std::vector<std::string>;

  explicit QrCodes(loop::Loop& loop) : drawer_(loop, 1, kMostWaiting, os::lower_thread_priority) {}

  Async<Rows> draw(loop::Asker asker, std::string text) {
    return drawer_.run(std::move(asker),
                       [text = std::move(text)]() -> Expected<Rows> { return protocol::qr_rows(text); });
  }

 private:
  static constexpr std::size_t kMostWaiting = 1000;

  loop::Workers drawer_;
};

}  // namespace gomoku::play

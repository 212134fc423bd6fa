// Finds the room that a client names, and stops anyone who is guessing at private rooms' short codes.
#pragma once

#include "api/context.h"
#include "live/rooms.h"

namespace gomoku::play {

class RoomFinder {
 public:
  RoomFinder(const api::Context& context, store::Store& store, live::Rooms& rooms,
             players::Authenticator& authenticator);

  /// An address that has named too many wrong codes is refused right ones too, or the refusal would tell them
  /// apart. With a `token`, a room's own host and players always get in.
  Async<live::RoomPointer> find(std::string code_text, std::string address, std::optional<std::string> token);

 private:
  Async<bool> belongs(room::RoomCode code, std::string address, std::optional<std::string> token);

  store::Store& store_;
  live::Rooms& rooms_;
  players::Authenticator& authenticator_;
  loop::RateLimit wrong_codes_;
};

}  // namespace gomoku::play

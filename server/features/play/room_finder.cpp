#include "features/play/room_finder.h"

#include "live/register.h"

namespace gomoku::play {

RoomFinder::RoomFinder(const api::Context& context, store::Store& store, live::Rooms& rooms,
                       players::Authenticator& authenticator)
    : store_(store),
      rooms_(rooms),
      authenticator_(authenticator),
      wrong_codes_(
          context.rate(&Limits::address_wrong_codes_per_minute, "wrong room codes from this address")) {}

Async<live::RoomPointer> RoomFinder::find(std::string code_text, std::string address,
                                          std::optional<std::string> token) {
  const auto code = room::parse_id<room::RoomCode>(code_text);
  if (!code) co_return refuse(Code::no_such_room, "there is no such room");
  const auto digits = std::ssize(code_text);
  if (digits < live::kShortCodeDigits || digits >= live::kUnlistedDigits)
    co_return co_await rooms_.find(*code, address);

  // A code counts as wrong until the store says otherwise. If it counted only afterwards, a burst of guesses
  // would all be tried first.
  const bool is_in_doubt = !rooms_.is_live(*code);
  const Expected<> allowed = is_in_doubt ? wrong_codes_.take(address) : wrong_codes_.check(address);
  if (!allowed) {
    const bool is_insider = co_await belongs(*code, address, token);
    if (!is_insider) co_return refuse(allowed.error());
  }
  const auto found = co_await attempt(rooms_.find(*code, address));
  if (allowed && is_in_doubt && (found || found.error().code != Code::no_such_room))
    wrong_codes_.give_back(address);
  co_return found;
}

Async<bool> RoomFinder::belongs(room::RoomCode code, std::string address, std::optional<std::string> token) {
  if (!token) co_return false;
  const players::Identity who = co_await authenticator_.identify(*token, address);
  co_return co_await store_.read_for(std::move(address), live::is_involved, code, who.player.id);
}

}  // namespace gomoku::play

#include "players/authenticator.h"

#include "base/secrets.h"

namespace gomoku::players {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
Async<Identity> Authenticator::identify(std::string token) {
  Identity identity = co_await identify_even_if_banned(std::move(token));
  const Player& player = identity.player;
  if (player.banned) co_return refuse(banned_error());
  // A coarse note is enough for expiry, and spares most visits a write.
  const std::int64_t now = loop_.stamp_ms();
  if (player.seen_at && now - *player.seen_at > guest_expiry_.count() / 100)
    store_.write(mark_seen, player.id, now).start();
  co_return identity;
}

Async<Identity> Authenticator::identify_even_if_banned(std::string token) {
  std::string digest = digest_of(token);
  auto player = co_await store_.read(find_player_by_token, digest);
  if (!player) co_return refuse(Code::unauthorized, "the token is not known; it may have been signed out");
  co_return Identity{std::move(*player), std::move(digest)};
}

}  // namespace gomoku::players

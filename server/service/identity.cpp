#include "service/identity.h"

#include "service/secrets.h"

namespace gomoku::service {

void Authenticator::identify(std::string_view token, std::function<void(Expected<Identity>)> done) {
  store_.read(
      [digest = digest_of(token)](store::Database& db) -> Expected<Identity> {
        auto player = find_player_by_token(db, digest);
        if (!player) return refuse(Code::unauthorized, "the token is not known; it may have been signed out");
        if (player->banned) return refuse(banned_error());
        return Identity{std::move(*player), digest};
      },
      [this, done = std::move(done)](Expected<Identity> identity) {
        // A coarse note is enough for expiry, and spares most visits a write.
        const std::int64_t now = loop_.stamp_ms();
        if (identity && identity->player.seen_at &&
            now - *identity->player.seen_at > guest_expiry_.count() / 100) {
          store_.write([id = identity->player.id, now](store::Database& db) { mark_seen(db, id, now); });
        }
        done(std::move(identity));
      });
}

}  // namespace gomoku::service

#include "players/rated_play.h"

namespace gomoku::players {

Async<> RatedPlay::check(PlayerId id, loop::Asker asker) const {
  if (!needs_account_) co_return {};
  const auto player = co_await store_.read_for(std::move(asker), find_player, id);
  if (player && admits(*player)) co_return {};
  co_return refuse(Code::not_allowed, "rated games on this server need an account");
}

}  // namespace gomoku::players

#include "features/accounts/devices.h"

#include <algorithm>

#include "features/accounts/rules.h"
#include "live/janitor.h"
#include "players/tokens.h"

namespace gomoku::accounts {
namespace {

using api::Call;
using api::json_response;
using api::Response;
using players::StoredToken;
using protocol::Object;

constexpr const char* kAsker = "token expiry";

/// The start of a digest tells a player's devices apart, and is of no use for signing in.
std::string id_of(const StoredToken& token) { return token.digest.substr(0, 12); }

Expected<> revoke_by_id(store::Database& db, room::PlayerId player, const std::string& id) {
  const auto tokens = players::tokens_of(db, player, api::kLongestPage);
  const auto token = std::ranges::find(tokens, id, id_of);
  if (token == tokens.end()) return refuse(Code::not_found, "no such device is signed in");
  players::revoke_token(db, player, token->digest);
  return {};
}

}  // namespace

Devices::Devices(api::Router& router, store::Store& store, const players::ChangeFeed& changes,
                 loop::Millis token_life)
    : loop_(router.context().loop),
      store_(store),
      changes_(changes),
      token_life_(token_life),
      calendar_(loop_) {
  constexpr api::Token kEvenBanned = api::Token::required_but_may_be_banned;
  router.add("GET", "/api/sessions", kEvenBanned, this, &Devices::list);
  router.add("DELETE", "/api/sessions/*", kEvenBanned, this, &Devices::sign_out);
  router.add("DELETE", "/api/sessions", kEvenBanned, this, &Devices::sign_out_everywhere);
  if (token_life == loop::Millis{}) return;
  renewer_.emplace(loop_, token_life / 4, [this] { renew_open_sockets(); });
  sweeper_.emplace(loop_, live::sweep_period(token_life), [this] { sweep().start(); });
}

Async<Response> Devices::list(const Call& call) {
  const auto tokens =
      co_await store_.read_for(call.asker(), players::tokens_of, call.player().id, api::kLongestPage);
  const auto describe = [&](const StoredToken& token) {
    return Object()
        .add("id", id_of(token))
        .add("user_agent", token.user_agent)
        .add("created_at", token.created_at)
        .add("used_at", token.used_at)
        .add("current", token.digest == call.identity->digest);
  };
  co_return json_response(Object().add_each("sessions", tokens, describe));
}

Async<Response> Devices::sign_out(const Call& call) {
  if (call.subject == "current") {
    co_await store_.write_for(call.asker(), players::revoke_token, call.player().id, call.identity->digest);
  } else {
    co_await store_.write_for(call.asker(), revoke_by_id, call.player().id, call.subject);
  }
  co_return json_response(Object());
}

Async<Response> Devices::sign_out_everywhere(const Call& call) {
  co_await store_.write_for(call.asker(), accounts::sign_out_everywhere, call.player().id);
  co_return json_response(Object());
}

void Devices::renew_open_sockets() {
  for (const std::string& digest : changes_.watched_digests())
    store_.write_for(kAsker, players::note_use, digest, players::TokenUse{loop_.stamp_ms()}).start();
}

Async<> Devices::sweep() {
  if (!store_.is_healthy()) co_return {};
  const std::int64_t since = calendar_.ago(token_life_);
  const auto tokens = co_await store_.read(players::tokens_unused_since, since, live::kSweepSize);
  for (const StoredToken& token : tokens) {
    if (token.used_at) {
      store_.write_for(kAsker, players::expire_token, token, since).start();
    } else {
      // Release 1.0 kept no dates, so its tokens' time starts now.
      store_.write_for(kAsker, players::note_use, token.digest, players::TokenUse{loop_.stamp_ms()}).start();
    }
  }
  co_return {};
}

}  // namespace gomoku::accounts

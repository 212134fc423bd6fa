#include "features/accounts/accounts.h"

#include "features/accounts/rules.h"
#include "features/games/archive.h"
#include "features/ratings/ratings.h"
#include "protocol/room_messages.h"

namespace gomoku::accounts {
namespace {

using api::Call;
using api::json_response;
using api::Response;
using api::Token;
using protocol::Fields;
using protocol::Object;

constexpr std::size_t kLongestWeChatCode = 256;
constexpr int kExportPage = 1000;

std::string name_in(const Call& call, const Fields& body) {
  return body.require(protocol::checked_name(body.text("name"), call.context.limits.sizes));
}

Expected<std::string> optional_name_in(const Call& call, const Fields& body) {
  return body.result(body.has("name") ? name_in(call, body) : "");
}

Response done() { return json_response(Object()); }

Response welcome(const SignIn& signed_in) {
  return json_response(Object()
                           .add("id", signed_in.person.id)
                           .add("name", signed_in.person.name)
                           .add("token", signed_in.token),
                       201);
}

store::Page<Object> export_page(Database& db, PlayerId id, std::int64_t after) {
  const auto page = games::games_of(db, id, {after, kExportPage});
  store::Page<Object> described{.next = page.next};
  for (const room::FinishedGame& game : page.items)
    described.items.push_back(protocol::finished_game_object(game));
  return described;
}

Expected<Response> export_response(Database& db, PlayerId id, std::int64_t now,
                                   const std::vector<Object>& games) {
  return ratings::profile_of(db, id, now).map([&](const Object& profile) {
    return json_response(Object().add("player", profile).add("games", games));
  });
}

}  // namespace

Accounts::Accounts(api::Router& router, store::Store& store, const live::Rooms& rooms, WeChatExchange wechat,
                   loop::Millis guest_expiry)
    : loop_(router.context().loop),
      store_(store),
      wechat_(std::move(wechat)),
      new_players_(
          router.context().rate(&Limits::address_guests_per_minute, "new players from this address")),
      passwords_(router.context()),
      guest_expiry_(loop_, store, rooms, guest_expiry) {
  constexpr Token kEvenBanned = Token::required_but_may_be_banned;
  router.add("POST", "/api/players", Token::ignored, this, &Accounts::post_guest);
  router.add("POST", "/api/accounts", Token::required, this, &Accounts::post_account);
  router.add("POST", "/api/me", Token::required, this, &Accounts::post_name);
  router.add("POST", "/api/me/password", Token::required, this, &Accounts::post_password);
  router.add("POST", "/api/sessions", Token::ignored, this, &Accounts::post_session);
  router.add("POST", "/api/wechat/sessions", Token::optional, this, &Accounts::post_wechat_session);
  router.add("DELETE", "/api/sessions/current", kEvenBanned, this, &Accounts::delete_session);
  router.add("DELETE", "/api/sessions", kEvenBanned, this, &Accounts::delete_all_sessions);
  router.add("DELETE", "/api/me", Token::required, this, &Accounts::delete_self);
  router.add("GET", "/api/me/export", kEvenBanned, this, &Accounts::export_data);
}

Async<Response> Accounts::post_guest(const Call& call) {
  co_await new_players_.take(call.request.address);
  const Fields body = call.body();
  const std::string name = co_await optional_name_in(call, body);
  const SignIn guest = co_await store_.write(create_guest, name, loop_.stamp_ms());
  co_return welcome(guest);
}

Async<Response> Accounts::post_account(const Call& call) {
  const Fields body = call.body();
  const std::string name = name_in(call, body);
  const std::string password = co_await body.result(body.text("password"));
  co_await protocol::check_new_password(password);
  if (call.player().password) co_return refuse(Code::not_allowed, "this player already has an account");
  const std::string hash = co_await passwords_.hash(password, call.request.address);
  co_await store_.write(register_account, call.player().id, name, hash);
  co_return co_await own_profile(call, 201);
}

Async<Response> Accounts::post_name(const Call& call) {
  const Fields body = call.body();
  const std::string name = co_await body.result(name_in(call, body));
  co_await store_.write(rename, call.player().id, name);
  co_return co_await own_profile(call, 200);
}

Async<Response> Accounts::post_password(const Call& call) {
  const Fields body = call.body();
  const std::string old_password = body.text("password");
  const std::string password = co_await body.result(body.text("new_password"));
  co_await protocol::check_new_password(password);
  if (!call.player().password) co_return refuse(Code::not_allowed, "a guest has no password");
  co_await passwords_.verify(call.player(), old_password, call.request.address);
  const std::string hash = co_await passwords_.hash(password, call.request.address);
  co_await store_.write(change_password, call.player().id, hash, call.identity->digest);
  co_return done();
}

Async<Response> Accounts::post_session(const Call& call) {
  const Fields body = call.body();
  const std::string name = name_in(call, body);
  const std::string password = co_await body.result(body.text("password"));
  const auto account = co_await store_.read(players::find_account, name);
  // Accounts' names are public, so answering sooner for an unknown one gives nothing away.
  if (!account) co_return refuse(wrong_password());
  co_await passwords_.verify(*account, password, call.request.address);
  const SignIn signed_in = co_await store_.write(sign_in, *account);
  co_return welcome(signed_in);
}

Async<Response> Accounts::post_wechat_session(const Call& call) {
  if (!wechat_) co_return refuse(Code::not_allowed, "this server has no WeChat login");
  co_await new_players_.take(call.request.address);
  const Fields body = call.body();
  const std::string code = body.text("code");
  if (code.empty() || code.size() > kLongestWeChatCode) body.fault("code", "must be what wx.login gave");
  const std::string name = co_await optional_name_in(call, body);
  const std::string openid = co_await wechat_(code);
  const PlayerId caller = call.identity ? call.player().id : PlayerId::nobody;
  const SignIn signed_in = co_await store_.write(sign_in_with_wechat, openid, caller, name, loop_.wall_ms());
  co_return welcome(signed_in);
}

Async<Response> Accounts::delete_session(const Call& call) {
  co_await store_.write(players::revoke_token, call.player().id, call.identity->digest);
  co_return done();
}

Async<Response> Accounts::delete_all_sessions(const Call& call) {
  co_await store_.write(players::revoke_tokens, call.player().id, std::string());
  co_return done();
}

Async<Response> Accounts::delete_self(const Call& call) {
  if (call.player().password) {
    const Fields body = call.body();
    const std::string password = co_await body.result(body.text("password"));
    co_await passwords_.verify(call.player(), password, call.request.address);
  }
  co_await store_.write(delete_player, call.player().id, loop_.stamp_ms());
  co_return done();
}

Async<Response> Accounts::export_data(const Call& call) {
  // A page at a time, so that a long history does not hold up other players' reads.
  std::vector<Object> games;
  for (std::optional<std::int64_t> after = store::PageRequest().after; after;) {
    auto page = co_await store_.read(export_page, call.player().id, *after);
    std::ranges::move(page.items, std::back_inserter(games));
    after = page.next;
  }
  co_return co_await store_.read(export_response, call.player().id, loop_.wall_ms(), std::move(games));
}

Async<Response> Accounts::own_profile(const Call& call, int status) {
  const Object profile = co_await store_.read(ratings::profile_of, call.player().id, loop_.wall_ms());
  co_return json_response(profile, status);
}

}  // namespace gomoku::accounts

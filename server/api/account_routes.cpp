// Becoming a player, signing in and out, and leaving for good.
#include <algorithm>

#include "api/routes.h"
#include "service/secrets.h"

namespace gomoku::api {
namespace {

using protocol::Object;
using room::PlayerId;
using service::Limits;
using store::Database;

constexpr std::size_t kLongestWeChatCode = 256;

auto name_taken() { return refuse(Code::name_taken, "another account has this name"); }
auto wrong_password() { return refuse(Code::unauthorized, "the name or password is wrong"); }
Response done() { return json_response(Object()); }

PlayerId new_guest(Database& db, const std::string& name, std::int64_t now) {
  const auto id = room::id_from<PlayerId>(service::random_bits());
  add_guest(db, id, name.empty() ? "Guest " + std::to_string(1000 + service::random_bits() % 9000) : name,
            now);
  return id;
}

Expected<Response> start_session(Database& db, PlayerId id) {
  const auto player = find_player(db, id);
  if (!player) return wrong_password();
  if (player->banned) return refuse(service::banned_error());
  const std::string token = service::new_secret();
  add_token(db, id, service::digest_of(token));
  return json_response(Object().add("id", id).add("name", player->name).add("token", token), 201);
}

Expected<Response> profile_response(Database& db, PlayerId id, std::int64_t now, int status) {
  return profile_of(db, id, now).map([&](const Object& profile) { return json_response(profile, status); });
}

void rename(const Call& call) {
  const auto body = call.body();
  const auto name = body.result(call.name_in(body));
  if (call.fails(name)) return;
  call.reply_from_write(
      [id = call.player().id, name = *name, now = call.service().loop.wall_ms()](Database& db) {
        return rename_player(db, id, name) ? profile_response(db, id, now, 200) : name_taken();
      });
}

void sign_out(const Call& call) {
  call.reply_from_write([who = *call.identity()](Database& db) {
    revoke_token(db, who.player.id, who.digest);
    return done();
  });
}

void sign_out_everywhere(const Call& call) {
  call.reply_from_write([id = call.player().id](Database& db) {
    revoke_tokens(db, id);
    return done();
  });
}

class Accounts {
 public:
  Accounts(service::Service& service, WeChatExchange wechat)
      : wechat_(std::move(wechat)),
        guests_(service.loop, service.options.limits, &Limits::address_guests_per_minute,
                "new players from this address"),
        hashes_(service.loop, service.options.limits, &Limits::address_passwords_per_minute,
                "passwords from this address"),
        guesses_(service.loop, service.options.limits, &Limits::wrong_passwords_per_minute,
                 "wrong passwords for this name"),
        hasher_(service.loop, 1, service.options.limits.password_queue) {}

  void create_guest(const Call& call) {
    if (call.fails(guests_.take(call.request().address))) return;
    const auto body = call.body();
    const auto name = body.result(body.has("name") ? call.name_in(body) : "");
    if (call.fails(name)) return;
    call.reply_from_write([name = *name, now = call.service().loop.stamp_ms()](Database& db) {
      return start_session(db, new_guest(db, name, now));
    });
  }

  void create_account(const Call& call) {
    const auto body = call.body();
    const std::string name = call.name_in(body);
    const auto password = body.result(body.text("password"));
    if (call.fails(password) || call.fails(protocol::check_new_password(*password))) return;
    if (call.player().password) return call.fail({Code::not_allowed, "this player already has an account"});
    hash(call, *password, [call, name](const std::string& hashed) {
      call.reply_from_write([=, id = call.player().id, now = call.service().loop.wall_ms()](Database& db) {
        return make_account(db, id, name, hashed) ? profile_response(db, id, now, 201) : name_taken();
      });
    });
  }

  void change_password(const Call& call) {
    const auto body = call.body();
    const std::string old_password = body.text("password");
    const auto password = body.result(body.text("new_password"));
    if (call.fails(password) || call.fails(protocol::check_new_password(*password))) return;
    if (!call.player().password) return call.fail({Code::not_allowed, "a guest has no password"});
    verify(call, call.player(), old_password, [this, call, password = *password] {
      hash(call, password, [call](const std::string& hashed) {
        call.reply_from_write([hashed, who = *call.identity()](Database& db) {
          set_password(db, who.player.id, hashed);
          revoke_tokens(db, who.player.id, who.digest);
          return done();
        });
      });
    });
  }

  void sign_in(const Call& call) {
    const auto body = call.body();
    const std::string name = call.name_in(body);
    const auto password = body.result(body.text("password"));
    if (call.fails(password)) return;
    // Accounts' names are public, so answering sooner for an unknown one gives nothing away.
    const auto find = [name](Database& db) -> Expected<store::Player> {
      auto account = find_account(db, name);
      return account ? Expected<store::Player>(std::move(*account)) : wrong_password();
    };
    call.service().store.read(
        find, call.then([this, call, password = *password](const store::Player& account) {
          verify(call, account, password, [call, account] {
            call.reply_from_write([account](Database& db) {
              // The password may have been changed or reset while it was being checked.
              const auto current = find_player(db, account.id);
              return current && current->password == account.password ? start_session(db, account.id)
                                                                      : wrong_password();
            });
          });
        }));
  }

  void sign_in_with_wechat(const Call& call) {
    if (!wechat_) return call.fail({Code::not_allowed, "this server has no WeChat login"});
    if (call.fails(guests_.take(call.request().address))) return;
    const auto body = call.body();
    const std::string code = body.text("code");
    if (code.empty() || code.size() > kLongestWeChatCode) body.fault("code", "must be what wx.login gave");
    const auto name = body.result(body.has("name") ? call.name_in(body) : "");
    if (call.fails(name)) return;
    wechat_(code, call.then([call, name = *name](const std::string& openid) {
      const PlayerId caller = call.identity() ? call.player().id : PlayerId::nobody;
      call.reply_from_write([=, now = call.service().loop.wall_ms()](Database& db) {
        if (const auto known = find_player_by_wechat(db, openid)) return start_session(db, known->id);
        if (tie_to_wechat(db, caller, openid)) return start_session(db, caller);
        const PlayerId id = new_guest(db, name, now);
        tie_to_wechat(db, id, openid);
        return start_session(db, id);
      });
    }));
  }

  void delete_self(const Call& call) {
    const auto erase = [call] {
      call.reply_from_write([id = call.player().id](Database& db) {
        delete_player(db, id);
        return done();
      });
    };
    if (!call.player().password) return erase();
    const auto body = call.body();
    const auto password = body.result(body.text("password"));
    if (!call.fails(password)) verify(call, call.player(), *password, erase);
  }

 private:
  void hash(const Call& call, const std::string& password, std::function<void(const std::string&)> next) {
    if (call.fails(hashes_.take(call.request().address))) return;
    const auto job = [password]() -> Expected<std::string> {
      std::string hashed = service::hash_password(password);
      if (hashed.empty()) return refuse(Code::unavailable, "the server is short of memory");
      return hashed;
    };
    call.on_worker(hasher_, job, std::move(next));
  }

  void verify(const Call& call, const store::Player& account, const std::string& password,
              std::function<void()> next) {
    const std::string key = text_of(account.id);
    if (call.fails(hashes_.take(call.request().address)) || call.fails(guesses_.take(key))) return;
    const auto job = [hashed = *account.password, password] {
      return service::is_password(hashed, password) ? Expected<bool>(true) : wrong_password();
    };
    call.on_worker(hasher_, job, [this, key, next = std::move(next)](bool /*right*/) {
      guesses_.give_back(key);
      next();
    });
  }

  WeChatExchange wechat_;
  service::RateLimit guests_;
  service::RateLimit hashes_;
  service::RateLimit guesses_;
  loop::Workers hasher_;
};

}  // namespace

void add_account_routes(Router& router, service::Service& service, WeChatExchange wechat) {
  const auto accounts = std::make_shared<Accounts>(service, std::move(wechat));
  router.add("POST /api/players", Token::ignored, std::bind_front(&Accounts::create_guest, accounts));
  router.add("POST /api/accounts", Token::required, std::bind_front(&Accounts::create_account, accounts));
  router.add("POST /api/me", Token::required, rename);
  router.add("POST /api/me/password", Token::required, std::bind_front(&Accounts::change_password, accounts));
  router.add("DELETE /api/me", Token::required, std::bind_front(&Accounts::delete_self, accounts));
  router.add("POST /api/sessions", Token::ignored, std::bind_front(&Accounts::sign_in, accounts));
  router.add("POST /api/wechat/sessions", Token::optional,
             std::bind_front(&Accounts::sign_in_with_wechat, accounts));
  router.add("DELETE /api/sessions/current", Token::required, sign_out);
  router.add("DELETE /api/sessions", Token::required, sign_out_everywhere);
}

}  // namespace gomoku::api

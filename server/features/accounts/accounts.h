// The routes for becoming a player, signing in and out, taking one's data and leaving for good.
#pragma once

#include "api/router.h"
#include "features/accounts/guest_expiry.h"
#include "features/accounts/passwords.h"

namespace gomoku::accounts {

/// Turns the code from `wx.login` into an openid. Empty if the host has set up no WeChat login.
using WeChatExchange = std::function<Async<std::string>(const std::string& code)>;

class Accounts {
 public:
  Accounts(api::Router& router, store::Store& store, const live::Rooms& rooms, WeChatExchange wechat,
           loop::Millis guest_expiry);

 private:
  Async<api::Response> post_guest(const api::Call& call);
  Async<api::Response> post_account(const api::Call& call);
  Async<api::Response> post_name(const api::Call& call);
  Async<api::Response> post_password(const api::Call& call);
  Async<api::Response> post_session(const api::Call& call);
  Async<api::Response> post_wechat_session(const api::Call& call);
  Async<api::Response> delete_session(const api::Call& call);
  Async<api::Response> delete_all_sessions(const api::Call& call);
  Async<api::Response> delete_self(const api::Call& call);
  Async<api::Response> export_data(const api::Call& call);

  Async<api::Response> own_profile(const api::Call& call, int status);

  loop::Loop& loop_;
  store::Store& store_;
  const WeChatExchange wechat_;
  loop::RateLimit new_players_;
  Passwords passwords_;
  GuestExpiry guest_expiry_;
};

}  // namespace gomoku::accounts

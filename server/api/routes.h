// The HTTP routes, a file for each group.
#pragma once

#include "api/router.h"

namespace gomoku::api {

/// Turns the code from `wx.login` into an openid. Empty if the host has set up no WeChat login.
using WeChatExchange =
    std::function<void(const std::string& code, std::function<void(Expected<std::string>)> done)>;

void add_server_routes(Router& router, std::string version, bool wechat_login);
void add_account_routes(Router& router, service::Service& service, WeChatExchange wechat);
void add_player_routes(Router& router);
void add_room_routes(Router& router, service::Service& service);
void add_game_routes(Router& router, service::Service& service);

/// The PROFILE of docs/protocol.md.
Expected<protocol::Object> profile_of(store::Database& db, room::PlayerId id, std::int64_t now);

}  // namespace gomoku::api

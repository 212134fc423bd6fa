// The request and the reply of WeChat's `code2Session`.
#pragma once

#include <string>
#include <string_view>

#include "wechat/login.h"

namespace gomoku::wechat {

/// It holds the app's secret: never log it.
std::string request_target(const Options& options, std::string_view code);

/// The openid, or what WeChat's error code means for the player.
Expected<std::string> read_reply(unsigned status, std::string_view body);

/// Logs the cause, and gives what a player may be told.
Error unreachable(std::string_view cause);

}  // namespace gomoku::wechat

// Exchanges the code from `wx.login` for the player's WeChat identity, on a thread of its own.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "loop/async.h"
#include "loop/loop.h"

namespace gomoku::wechat {

struct Options {
  std::string app_id;
  std::string secret;
  /// `https://HOST[:PORT]`
  std::string api_url = "https://api.weixin.qq.com";
  /// Certificates to trust in place of the system's.
  std::string ca_file;
  int timeout_ms = 5000;
};

class Login {
 public:
  /// Throws `std::runtime_error` with a line for the operator if the options cannot work.
  Login(loop::Loop& loop, const Options& options);
  /// Abandons the exchanges in progress.
  ~Login();

  /// Gives the openid.
  Async<std::string> exchange(const std::string& code);

 private:
  class Client;

  std::unique_ptr<Client> client_;
};

}  // namespace gomoku::wechat

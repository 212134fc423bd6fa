#include "wechat/reply.h"

#include <fmt/core.h>

#include <limits>

#include "logging/log.h"
#include "protocol/fields.h"

namespace gomoku::wechat {
namespace {

constexpr int kInvalidCode = 40029;
constexpr int kUsedCode = 40163;
constexpr int kRiskyUser = 40226;
constexpr int kTooFrequent = 45011;
constexpr int kMaxNesting = 8;

std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    out += std::isalnum(byte) != 0 || c == '-' || c == '_' ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return out;
}

}  // namespace

std::string request_target(const Options& options, std::string_view code) {
  return fmt::format("/sns/jscode2session?appid={}&secret={}&js_code={}&grant_type=authorization_code",
                     escaped(options.app_id), escaped(options.secret), escaped(code));
}

Expected<std::string> read_reply(unsigned status, std::string_view body) {
  if (status != 200) return refuse(unreachable(fmt::format("HTTP status {}", status)));
  const auto fields = protocol::Fields::parse(body, kMaxNesting);
  constexpr int kLargest = std::numeric_limits<int>::max();
  switch (const std::int64_t code = fields.integer("errcode", -kLargest, kLargest, 0)) {
    case 0: break;
    case kInvalidCode:
    case kUsedCode: return refuse(Code::unauthorized, "WeChat says that the code is invalid or used");
    case kRiskyUser: return refuse(Code::unauthorized, "WeChat has blocked this user's login");
    case kTooFrequent: return refuse(Code::rate_limited, "WeChat says that this user logs in too often");
    default:
      return refuse(unreachable(fmt::format("errcode {}", code)));  // Busy, or a wrong AppID or secret.
  }
  auto openid = fields.result(fields.text("openid"));
  if (!openid || openid->empty()) return refuse(unreachable("the reply has no openid"));
  return openid;
}

Error unreachable(std::string_view cause) {
  logging::write(logging::Level::warning, "wechat_login_failed", {{"cause", cause}});
  return {Code::unavailable, "WeChat's login service failed: " + std::string(cause)};
}

}  // namespace gomoku::wechat

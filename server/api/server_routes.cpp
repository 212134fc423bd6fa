// What the server says about itself.
#include "api/routes.h"

namespace gomoku::api {

using protocol::Object;

void add_server_routes(Router& router, std::string version, bool wechat_login) {
  router.add("GET /api/server", Token::ignored,
             [version = std::move(version), wechat_login](const Call& call) {
               const std::string url = call.service().site.urls_for(call.request().host).front();
               call.reply(json_response(
                   Object().add("version", version).add("url", url).add("wechat_login", wechat_login)));
             });
  router.add("GET /healthz", Token::ignored, [](const Call& call) {
    if (!call.service().store.is_healthy())
      return call.fail({Code::unavailable, "the store is failing or stalled"});
    call.reply(json_response(Object().add("status", "ok")));
  });
  router.add("GET /metrics", Token::ignored, [](const Call& call) {
    call.reply({.content_type = "text/plain; version=0.0.4; charset=utf-8",
                .body = to_text(call.service().metrics)});
  });
}

}  // namespace gomoku::api

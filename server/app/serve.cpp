// Wires the server together, runs it and takes it apart.
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "api/routes.h"
#include "app/banner.h"
#include "app/commands.h"
#include "app/lan.h"
#include "logging/log.h"
#include "service/secrets.h"

namespace gomoku::app {
namespace {

using logging::Level;

constexpr loop::Millis kDrainCheck{20};
/// Close frames get this long to leave, and a stalled store this long to finish.
constexpr loop::Millis kShortestGoodbye{60};
constexpr loop::Millis kLongestGoodbye{5000};

void prepare_process() {
  // A closed pipe or a file-size limit must fail the one write, not end the server.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

/// Looks at the adapters each time: a laptop changes networks while the server runs.
service::Site site_of(const Config& config, const net::Listener& listener) {
  return {config.public_url,
          [everywhere = listener.is_on_every_interface(), port = std::to_string(listener.port())] {
            std::vector<std::string> urls =
                everywhere ? rank_addresses(find_adapters()) : std::vector<std::string>();
            for (std::string& url : urls) url.insert(0, "http://").append(":").append(port);
            return urls;
          }};
}

void add_routes(api::Router& router, service::Service& service, std::optional<wechat::Login>& login) {
  api::WeChatExchange exchange;
  if (login) exchange = std::bind_front(&wechat::Login::exchange, &*login);
  add_server_routes(router, GOMOKU_VERSION, login.has_value());
  add_account_routes(router, service, std::move(exchange));
  add_player_routes(router);
  add_room_routes(router, service);
  add_game_routes(router, service);
}

}  // namespace

void serve(const Config& config, std::span<const api::File> built_in_client) {
  prepare_process();
  logging::set_level(*from_name<Level>(config.log_level));
  const api::Assets assets =
      config.client.empty() ? api::Assets(built_in_client) : api::Assets(config.client);

  metrics::Metrics metrics;
  net::EventLoop loop;
  std::optional<wechat::Login> login;
  if (!config.wechat.app_id.empty()) login.emplace(loop, config.wechat);
  store::Store::Options store_options = config.store;
  store_options.node = room::id_from<store::NodeId>(service::random_bits());
  store::Store store(loop, metrics, connect_server(loop, config.location), store_options);
  net::Listener listener(loop, config.net);
  service::Service service(loop, metrics, store, config.service, site_of(config, listener));
  api::Router router(service, assets);
  add_routes(router, service, login);

  std::optional<loop::Ticker> drain;
  loop.on_termination([&] {
    logging::write(Level::info, "stopping");
    listener.say_goodbye();
    service.wind_up();
    drain.emplace(loop, kDrainCheck, [&, since = loop.now()] {
      if (loop.now() - since >= (store.is_idle() ? kShortestGoodbye : kLongestGoodbye)) loop.stop();
    });
  });
  listener.start(service, router);

  const std::string address = listener.host() + ':' + std::to_string(listener.port());
  logging::write(
      Level::info, "started",
      {{"version", GOMOKU_VERSION},
       {"address", address},
       {"data", config.location.database.empty() ? std::string_view(config.location.data) : "PostgreSQL"}});
  const std::string own_host =
      listener.is_on_every_interface() ? "localhost:" + std::to_string(listener.port()) : address;
  std::cout << banner(service.site.urls_for(own_host), isatty(STDOUT_FILENO) != 0) << "listening on http://"
            << address << '\n'
            << std::flush;
  loop.run();
  listener.drop_all();
  logging::write(Level::info, "stopped");
}

}  // namespace gomoku::app

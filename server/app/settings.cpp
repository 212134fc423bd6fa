// The table of settings.
#include "app/config.h"

namespace gomoku::app {

std::vector<Setting> settings_of(Config& config) {
  service::Options& service = config.service;
  service::Limits& limits = service.limits;
  wechat::Options& wechat = config.wechat;
  return {
      {"listen", &config.net.listen, "Address to listen on; empty for every interface"},
      {"port", &config.net.port, "Port to listen on; 0 picks a free one", 0, 65535},
      {"data", &config.data, "Folder for the database"},
      {"public_url", &config.public_url,
       "Address to put in invitations and QR codes, in place of the detected one"},
      {"trusted_proxies", &config.net.trusted_proxies,
       "Addresses and networks whose X-Forwarded-For is believed"},
      {"client", &config.client, "Folder of a client build to serve in place of the built-in one"},
      {"log_level", &config.log_level, "debug, info, warning, error or off"},
      {"room_expiry_s", &service.room_expiry_s,
       "An unvisited room is deleted after this long; its games stay"},
      {"guest_expiry_s", &service.guest_expiry_s, "An unseen guest's token stops working after this long"},
      {"match_bot_offer_ms", &service.match_bot_offer_ms, "Quick match offers a bot after this wait", 0},
      {"bot_time_ms", &service.bot_time_ms, "The longest that a bot thinks about a move", 1, 60'000},
      {"search_threads", &service.search.threads, "Threads for bots and analysis; 0 takes all cores but one",
       0, 256},
      {"search_memory_mb", &service.search.memory_mb, "Each search thread's table", 1, 4096},
      {"wechat_app_id", &wechat.app_id, "The mini-game's AppID, for wx.login"},
      {"wechat_secret", &wechat.secret, "The mini-game's AppSecret"},
      {"wechat_api_url", &wechat.api_url, "Where codes are exchanged"},
      {"wechat_ca_file", &wechat.ca_file, "Certificates to trust for that, in place of the system's"},
      {"wechat_timeout_ms", &wechat.timeout_ms, "How long an exchange may take"},
      {"no_rate_limits", &limits.lifted,
       "For load tests: lift the rates and the caps on rooms, connections and spectators"},
      {"max_message_bytes", &limits.message_bytes, "A WebSocket message", 4096, 1 << 20},
      {"max_body_bytes", &limits.body_bytes, "An HTTP body, such as an imported record", 4096, 1 << 26},
      {"max_nesting", &limits.sizes.nesting, "Levels of JSON", 3, 64},
      {"max_name_length", &limits.sizes.name_length, "Characters in a name", 24, 200},
      {"max_chat_length", &limits.sizes.chat_length, "Characters in a chat message", 1, 2000},
      {"max_unsent_bytes", &limits.unsent_bytes, "What may wait for a slow reader before it is closed",
       16 << 10},
      {"request_timeout_ms", &limits.request_timeout_ms,
       "Time to send a request's headers; bodies get four times that"},
      {"max_room_queue", &limits.room_queue, "Commands waiting in one room"},
      {"max_search_queue", &service.search.queue, "Searches waiting"},
      {"max_connections", &limits.connections, "Open connections"},
      {"max_address_connections", &limits.connections_per_address, "Open connections from one address"},
      {"max_rooms", &limits.rooms, "Rooms in memory"},
      {"max_spectators", &limits.spectators, "Spectators in one room"},
      {"messages_per_minute", &limits.messages_per_minute, "Messages on one socket"},
      {"chats_per_minute", &limits.chats_per_minute, "Chat messages from one player"},
      {"hints_per_minute", &limits.hints_per_minute, "Hints for one player"},
      {"rooms_per_minute", &limits.rooms_per_minute, "New rooms from one player"},
      {"wrong_passwords_per_minute", &limits.wrong_passwords_per_minute, "Wrong passwords for one account"},
      {"address_requests_per_minute", &limits.address_requests_per_minute,
       "Requests and new sockets from one address"},
      {"address_guests_per_minute", &limits.address_guests_per_minute, "New players from one address"},
      {"address_rooms_per_minute", &limits.address_rooms_per_minute, "New rooms from one address"},
      {"address_passwords_per_minute", &limits.address_passwords_per_minute,
       "Passwords set or tried from one address"},
      {"address_analyses_per_minute", &limits.address_analyses_per_minute,
       "Pages of analysis for one address"},
      {"address_imports_per_minute", &limits.address_imports_per_minute, "Imported files from one address"},
  };
}

}  // namespace gomoku::app

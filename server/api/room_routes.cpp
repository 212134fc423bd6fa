// Opening rooms, finding them and inviting to them.
#include "api/routes.h"
#include "protocol/notices.h"
#include "protocol/room_messages.h"

namespace gomoku::api {
namespace {

using protocol::Object;
using service::Limits;
using service::Site;
using RoomPointer = std::shared_ptr<service::LiveRoom>;

struct CreationRates {
  service::RateLimit by_player;
  service::RateLimit by_address;
};

void create_room(const Call& call, CreationRates& rates) {
  service::Service& service = call.service();
  if (call.fails(rates.by_player.take(text_of(call.player().id)),
                 rates.by_address.take(call.request().address)))
    return;
  const auto settings = protocol::decode_settings(call.body(Code::bad_settings));
  if (call.fails(settings)) return;
  service.rooms.create(*settings, call.player().id, std::nullopt, call.then([call](room::RoomCode code) {
    const std::string base = call.service().site.urls_for(call.request().host).front();
    call.reply(json_response(Object().add("room", code).add("url", Site::room_url(base, code)), 201));
  }));
}

void list_rooms(const Call& call) {
  const auto request = call.page();
  if (call.fails(request)) return;
  call.service().lobby.read_page(*request, call.then([call](const store::Page<room::Listing>& page) {
    const auto describe = [](const room::Listing& listing) { return protocol::describe(listing); };
    call.reply(
        json_response(Object().add_each("rooms", page.items, describe).add("next", cursor_text(page.next))));
  }));
}

template <class Next>
void with_room(const Call& call, Next next) {
  call.service().rooms.find(room::parse_id<room::RoomCode>(call.subject()), call.then(std::move(next)));
}

void show_room(const Call& call) {
  with_room(call, [call](const RoomPointer& room) { call.reply(json_response(room->state_message())); });
}

void invite(const Call& call) {
  with_room(call, [call](const RoomPointer& room) {
    std::vector<std::string> urls = call.service().site.urls_for(call.request().host);
    for (std::string& url : urls) url = Site::room_url(url, room->code());
    call.reply(json_response(Object()
                                 .add("room", room->code())
                                 .add("url", urls.front())
                                 .add("qr", protocol::qr_rows(urls.front()))
                                 .add("other_urls", std::span(urls).subspan(1))));
  });
}

}  // namespace

void add_room_routes(Router& router, service::Service& service) {
  const Limits& limits = service.options.limits;
  const std::shared_ptr<CreationRates> rates(new CreationRates{
      {service.loop, limits, &Limits::rooms_per_minute, "new rooms"},
      {service.loop, limits, &Limits::address_rooms_per_minute, "new rooms from this address"}});
  router.add("POST /api/rooms", Token::required, [rates](const Call& call) { create_room(call, *rates); });
  router.add("GET /api/rooms", Token::ignored, list_rooms);
  router.add("GET /api/rooms/*", Token::ignored, show_room);
  router.add("GET /api/rooms/*/invite", Token::ignored, invite);
}

}  // namespace gomoku::api

#include "features/games/games.h"

#include "features/games/archive.h"
#include "features/games/downloads.h"
#include "protocol/room_messages.h"

namespace gomoku::games {
namespace {

using api::Call;
using api::json_response;
using api::Response;

// These two also write their replies on the store's reader, to spare the loop.

Expected<Response> read_game(store::Database& db, const std::string& file) {
  const Download* kind = download_named(file);
  const std::string id = file.substr(0, file.size() - (kind != nullptr ? kind->extension.size() : 0));
  return find_game(db, id).map([&](const room::FinishedGame& game) {
    return kind != nullptr ? download(record_of(game), *kind, "gomoku-" + id)
                           : json_response(protocol::finished_game_object(game));
  });
}

Response read_history(store::Database& db, room::PlayerId player, const store::PageRequest& request) {
  const auto page = games_of(db, player, request);
  protocol::Object reply;
  reply.add_each("games", page.items, protocol::finished_game_object)
      .add("next", api::cursor_text(page.next));
  if (page.damaged > 0) reply.add("damaged_games", page.damaged);
  return json_response(reply);
}

}  // namespace

Games::Games(api::Router& router, store::Store& store, live::Results& results) : store_(store) {
  results.record_with(archive_game);
  router.add("GET", "/api/games/*", api::Token::ignored, this, &Games::show);
  router.add("GET", "/api/players/*/games", api::Token::ignored, this, &Games::list);
}

Async<Response> Games::show(const Call& call) {
  return store_.read_for(call.asker(), read_game, call.subject);
}

Async<Response> Games::list(const Call& call) {
  const store::PageRequest request = co_await call.page();
  const room::PlayerId player = co_await store_.read_for(call.asker(), players::known_player, call.subject);
  co_return co_await store_.read_for(call.asker(), read_history, player, request);
}

}  // namespace gomoku::games

// Profiles, histories and leaderboards.
#include <cmath>

#include "api/routes.h"
#include "protocol/room_messages.h"
#include "store/games.h"
#include "store/standings.h"

namespace gomoku::api {
namespace {

using protocol::Object;
using room::PlayerId;
using store::Database;

constexpr int kExportPage = 1000;

auto no_such_player() { return refuse(Code::not_found, "there is no such player"); }

Object describe_game(const room::FinishedGame& game) { return protocol::describe(game); }

Object& add_standing(Object& object, const store::Standing& standing) {
  return object.add("rating", std::lround(standing.rating.value))
      .add("deviation", std::lround(standing.rating.deviation))
      .add("games", standing.games);
}

/// Replies with what `describe(db, id)` says of the player in the path.
template <class Describe>
void show_player(const Call& call, Describe describe) {
  call.reply_from_read(
      [id = room::parse_id<PlayerId>(call.subject()), describe](Database& db) -> Expected<Response> {
        if (!id || !find_player(db, *id)) return no_such_player();
        return Expected<Object>(describe(db, *id)).map([](const Object& object) {
          return json_response(object);
        });
      });
}

void show_profile(const Call& call) {
  show_player(call, [now = call.service().loop.wall_ms()](Database& db, PlayerId id) {
    return profile_of(db, id, now);
  });
}

void show_own_profile(const Call& call) {
  call.reply_from_read([id = call.player().id, now = call.service().loop.wall_ms()](Database& db) {
    return profile_of(db, id, now).map([](const Object& profile) { return json_response(profile); });
  });
}

void list_games(const Call& call) {
  const auto request = call.page();
  if (call.fails(request)) return;
  show_player(call, [request = *request](Database& db, PlayerId id) {
    const auto page = games_of(db, id, request);
    return Object().add_each("games", page.items, describe_game).add("next", cursor_text(page.next));
  });
}

void list_opponents(const Call& call) {
  show_player(call, [](Database& db, PlayerId id) {
    return Object().add_each("opponents", rivals_of(db, id), [](const store::Rival& rival) {
      return Object()
          .add("id", rival.id)
          .add("name", rival.name)
          .add("wins", rival.wins)
          .add("losses", rival.losses)
          .add("draws", rival.draws);
    });
  });
}

/// Reads a page at a time, so that a long history does not hold up other players' reads.
void export_from(const Call& call, const store::PageRequest& request,
                 const std::shared_ptr<std::vector<Object>>& games) {
  const PlayerId id = call.player().id;
  call.service().store.read(
      [id, request, games](Database& db) {
        const auto page = games_of(db, id, request);
        for (const room::FinishedGame& game : page.items) games->push_back(describe_game(game));
        return page.next;
      },
      call.then([call, id, games](std::optional<std::int64_t> next) {
        if (next) return export_from(call, {*next, kExportPage}, games);
        call.reply_from_read([id, games, now = call.service().loop.wall_ms()](Database& db) {
          return profile_of(db, id, now).map([&](const Object& profile) {
            return json_response(Object().add("player", profile).add("games", *games));
          });
        });
      }));
}

void export_data(const Call& call) {
  export_from(call, {.limit = kExportPage}, std::make_shared<std::vector<Object>>());
}

void show_leaderboard(const Call& call) {
  const auto rule = call.named_parameter<rules::Rule>("rule");
  if (call.fails(rule)) return;
  const std::string among = call.request().parameter("among").value_or("everyone");
  if (among != "everyone" && among != "friends")
    return call.fail({Code::bad_message, "among must be everyone or friends"});
  if (among == "friends" && !call.identity())
    return call.fail({Code::unauthorized, "a list of friends needs a token"});
  const auto friends_of = among == "friends" ? std::optional(call.player().id) : std::nullopt;
  call.reply_from_read([rule = rule->value_or(rules::Rule::freestyle), friends_of,
                        now = call.service().loop.wall_ms()](Database& db) {
    int rank = 0;
    const auto describe = [&](const store::Ranked& entry) {
      return add_standing(Object().add("rank", ++rank).add("id", entry.id).add("name", entry.name),
                          entry.standing);
    };
    return json_response(
        Object().add("rule", rule).add_each("players", leaderboard(db, rule, friends_of, now), describe));
  });
}

}  // namespace

Expected<Object> profile_of(Database& db, PlayerId id, std::int64_t now) {
  const auto player = find_player(db, id);
  if (!player) return no_such_player();
  Object ratings;
  for (const char* name : kNames<rules::Rule>) {
    const store::Standing standing = standing_of(db, id, *from_name<rules::Rule>(name), now);
    if (Object entry; standing.games > 0) ratings.add(name, add_standing(entry, standing));
  }
  return Object()
      .add("id", id)
      .add("name", player->name)
      .add("account", player->password.has_value())
      .add("created_at", player->created_at)
      .add("wins", player->wins)
      .add("losses", player->losses)
      .add("draws", player->draws)
      .add("ratings", ratings);
}

void add_player_routes(Router& router) {
  router.add("GET /api/me", Token::required, show_own_profile);
  router.add("GET /api/me/export", Token::required, export_data);
  router.add("GET /api/players/*", Token::ignored, show_profile);
  router.add("GET /api/players/*/games", Token::ignored, list_games);
  router.add("GET /api/players/*/opponents", Token::ignored, list_opponents);
  router.add("GET /api/leaderboard", Token::optional, show_leaderboard);
}

}  // namespace gomoku::api

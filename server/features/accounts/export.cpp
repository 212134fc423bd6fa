#include "features/accounts/export.h"

#include "features/games/archive.h"
#include "features/ratings/ratings.h"
#include "protocol/room_messages.h"

namespace gomoku::accounts {
namespace {

/// Keeps the reader for about a millisecond.
constexpr int kGamesAtOnce = 40;

/// How far an export has come.
struct Progress {
  room::PlayerId player{};
  /// Nothing once it is complete.
  std::optional<std::int64_t> after = store::PageRequest().after;
  bool has_games = false;
  int damaged = 0;
};

struct Part {
  std::string text;
  Progress progress;
};

Part next_part(store::Database& db, Progress progress) {
  const auto page = games::games_of(db, progress.player, {*progress.after, kGamesAtOnce});
  // A space, since an empty part would end the body.
  std::string text = page.items.empty() && page.next ? " " : "";
  for (const room::FinishedGame& game : page.items)
    text.append(std::exchange(progress.has_games, true) ? "," : "") +=
        protocol::finished_game_object(game).text();
  progress.after = page.next;
  progress.damaged += page.damaged;
  if (!page.next)
    text += progress.damaged > 0 ? R"(],"damaged_games":)" + std::to_string(progress.damaged) + '}' : "]}";
  return {std::move(text), progress};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine outlives its caller's arguments.
Async<std::string> go_on(store::Store& store, loop::Asker asker, std::shared_ptr<Progress> progress) {
  if (!progress->after) co_return std::string();
  Part part = co_await store.read_for(asker, next_part, *progress);
  *progress = part.progress;
  co_return std::move(part.text);
}

}  // namespace

Async<api::Response> export_data(store::Store& store, const api::Call& call) {
  const protocol::Object profile = co_await store.read_for(call.asker(), ratings::profile_of,
                                                           call.player().id, call.context.loop.wall_ms());
  const auto progress = std::make_shared<Progress>(Progress{call.player().id});
  const std::string first = co_await go_on(store, call.asker(), progress);
  api::Response response = api::json_response(R"({"player":)" + profile.text() + R"(,"games":[)" + first);
  if (progress->after) response.more = std::bind_front(go_on, std::ref(store), call.asker(), progress);
  co_return response;
}

}  // namespace gomoku::accounts

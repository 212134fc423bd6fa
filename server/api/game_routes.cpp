// Finished games, their analysis, and record files in and out.
#include <ctime>

#include "api/routes.h"
#include "protocol/room_messages.h"
#include "record/write.h"
#include "store/games.h"

namespace gomoku::api {
namespace {

using protocol::Object;
using room::FinishedGame;
using service::Limits;

constexpr std::size_t kPositionsPerPage = 8;

struct Download {
  std::string_view extension;
  record::Format format;
  std::string_view content_type;
};

constexpr std::array<Download, 3> kDownloads{
    {{".sgf", record::Format::sgf, "application/x-go-sgf; charset=utf-8"},
     {".psq", record::Format::psq, "text/plain; charset=utf-8"},
     {".txt", record::Format::moves, "text/plain; charset=utf-8"}}};

const Download* download_named(std::string_view file) {
  const auto* found =
      std::ranges::find_if(kDownloads, [&](const Download& kind) { return file.ends_with(kind.extension); });
  return found != kDownloads.end() ? found : nullptr;
}

Response record_error(const record::Error& error) {
  const Code code = error.fault == record::Fault::too_large ? Code::too_large : Code::bad_record;
  Response response = error_response({code, to_string(error)});
  Object body("error");
  body.add("code", code).add("message", to_string(error)).add("fault", error.fault);
  if (error.line > 0) body.add("line", error.line).add("column", error.column);
  response.body = body.text();
  return response;
}

/// `name` is the server's own text, never a user's.
Response download(const record::Record& game, const Download& kind, const std::string& name) {
  auto text = write(game, kind.format);
  if (!text) return record_error(text.error());
  return {.content_type = kind.content_type,
          .body = std::move(*text),
          .headers = {
              {"Content-Disposition", "attachment; filename=\"" + name + std::string(kind.extension) + '"'}}};
}

std::string day_of(std::int64_t wall_ms) {
  const std::time_t seconds = wall_ms / 1000;
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%F", gmtime_r(&seconds, &parts))};
}

record::Record record_of(const FinishedGame& game) {
  record::Record record{.rule = game.terms.rule,
                        .size = game.terms.size,
                        .opening = game.terms.opening,
                        .setup = game.terms.setup,
                        .outcome = record::Outcome{game.result.winner, game.result.reason},
                        .black = protocol::display_name(game.black.sitter),
                        .white = protocol::display_name(game.white.sitter),
                        .date = day_of(game.started_wall_ms)};
  for (const rules::Point at : game.moves) record.moves.push_back({at});
  for (const int index : game.stand_in_moves) record.moves.at(index).stand_in = true;
  return record;
}

Expected<FinishedGame> finished_game(store::Database& db, std::string_view id_text) {
  const auto id = room::parse_id<room::GameId>(id_text);
  if (auto game = id ? find_game(db, *id) : std::nullopt) return std::move(*game);
  return refuse(Code::not_found, "there is no such finished game");
}

void show_game(const Call& call) {
  call.reply_from_read([file = call.subject()](store::Database& db) {
    const Download* kind = download_named(file);
    const std::string id = file.substr(0, file.size() - (kind != nullptr ? kind->extension.size() : 0));
    return finished_game(db, id).map([&](const FinishedGame& game) {
      return kind != nullptr ? download(record_of(game), *kind, "gomoku-" + id)
                             : json_response(protocol::describe(game));
    });
  });
}

Expected<record::ReadOptions> read_options(const Call& call) {
  const auto size = call.integer_parameter("size", record::kMinSize, rules::kMaxSize);
  const auto rows_from = call.named_parameter<record::RowsFrom>("rows_from");
  if (!size || !rows_from) return refuse(size ? rows_from.error() : size.error());
  return record::ReadOptions{*size, rows_from->value_or(record::RowsFrom::bottom), record::kUploadLimits};
}

void download_moves(const Call& call) {
  const Download* kind = download_named(call.subject());
  if (kind == nullptr) return call.fail({Code::not_found, "a record's name ends in .sgf, .psq or .txt"});
  const auto options = read_options(call);
  const auto rule = call.named_parameter<rules::Rule>("rule");
  if (call.fails(options, rule)) return;
  auto games = record::read(call.request().parameter("moves").value_or(""), *options);
  if (!games) return call.reply(record_error(games.error()));
  if (*rule) games->front().rule = *rule;
  call.reply(download(games->front(), *kind, "gomoku"));
}

class Studies {
 public:
  explicit Studies(service::Service& service)
      : analyses_(service.loop, service.options.limits, &Limits::address_analyses_per_minute,
                  "analyses from this address"),
        imports_(service.loop, service.options.limits, &Limits::address_imports_per_minute,
                 "imports from this address"),
        importer_(service.loop, 1, service.options.limits.import_queue) {}

  void analyse(const Call& call) {
    const auto page = call.page();
    if (call.fails(analyses_.take(call.request().address), page)) return;
    const std::size_t from = call.request().parameter("after") ? page->after : 0;
    const std::size_t count = std::min<std::size_t>(page->limit, kPositionsPerPage);
    call.service().store.read(
        [id = call.subject()](store::Database& db) { return finished_game(db, id); },
        call.then([=](const FinishedGame& game) { analyse_page(call, game, from, count); }));
  }

  void import(const Call& call) {
    const auto options = read_options(call);
    if (call.fails(imports_.take(call.request().address), options)) return;
    const auto job = [bytes = call.request().body, options = *options]() -> Expected<Response> {
      const auto games = record::read(bytes, options);
      if (!games) return record_error(games.error());
      std::string list;
      for (const record::Record& game : *games) list += (list.empty() ? "" : ",") + to_json(game);
      return json_response(R"({"games":[)" + list + "]}");
    };
    call.on_worker(importer_, job, [call](Response response) { call.reply(std::move(response)); });
  }

 private:
  static void analyse_page(const Call& call, const FinishedGame& game, std::size_t from, std::size_t count) {
    const std::size_t total = game.moves.size();
    const std::size_t to = std::min(std::min(from, total) + count, total);
    call.service().adviser.analyse(game, from, to, call.then([=](const std::vector<Object>& positions) {
      const auto next = cursor_text(to < total ? std::optional<std::int64_t>(to) : std::nullopt);
      call.reply(json_response(Object().add("positions", positions).add("total", total).add("next", next)));
    }));
  }

  service::RateLimit analyses_;
  service::RateLimit imports_;
  loop::Workers importer_;
};

}  // namespace

void add_game_routes(Router& router, service::Service& service) {
  const auto studies = std::make_shared<Studies>(service);
  router.add("GET /api/games/*", Token::ignored, show_game);
  router.add("GET /api/games/*/analysis", Token::ignored, std::bind_front(&Studies::analyse, studies));
  router.add("POST /api/records", Token::ignored, std::bind_front(&Studies::import, studies));
  router.add("GET /api/records/*", Token::ignored, download_moves);
}

}  // namespace gomoku::api

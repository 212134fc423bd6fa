#include "protocol/incoming.h"

#include <algorithm>
#include <limits>

#include "protocol/plain_move.h"

namespace gomoku::protocol {
namespace {

using room::Millis;
using room::Request;

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kSecondMs = 1000;
constexpr std::int64_t kDayMs = kSecondMs * 60 * 60 * 24;

constexpr std::array kPhraseTexts{"Hello!",    "Good luck!", "Good move!", "Oops!",     "Let me think…",
                                  "Your turn", "Thanks!",    "Good game!", "One more?", "Bye!"};
static_assert(kPhraseTexts.size() == kNames<Phrase>.size());

int small_integer(const Fields& fields, std::string_view key, int min, int max,
                  std::optional<int> fallback = {}) {
  return static_cast<int>(fields.integer(key, min, max, fallback));
}

room::Seat seat_in(const Fields& fields) { return static_cast<room::Seat>(fields.integer("seat", 0, 1)); }

room::PlayerId player_in(const Fields& fields) {
  const auto id = room::parse_id<room::PlayerId>(fields.text("player"));
  if (!id) fields.fault("player", "must be a player's id");
  return id.value_or(room::PlayerId::nobody);
}

room::Bot bot_in(const Fields& fields) {
  const room::Bot usual;
  return {small_integer(fields, "level", 1, room::kMaxBotLevel, usual.level),
          fields.named<room::BotStyle>("style", usual.style)};
}

Message act(const Fields& fields, game::Action action) {
  room::Act act{static_cast<room::Seq>(fields.integer("seq", 0, kLargest)), std::move(action)};
  if (fields.has("think_ms")) act.thought = Millis(fields.integer("think_ms", 0, kLargest / 2));
  return Request(std::move(act));
}

Message join(const Fields& fields, const Sizes& /*sizes*/) {
  constexpr std::array kRoles{"player", "spectator"};
  Join join{.wants_seat = fields.one_of("as", kRoles) == 0};
  if (fields.has("token")) join.token = fields.text("token");
  if (fields.has("transfer")) join.transfer = fields.text("transfer");
  return join;
}

Message chat(const Fields& fields, const Sizes& sizes) {
  if (!fields.has("phrase")) return Chat{fields.require(checked_chat(fields.text("text"), sizes))};
  const auto phrase = fields.named<Phrase>("phrase");
  return Chat{kPhraseTexts[static_cast<std::size_t>(phrase)], phrase};
}

Message review(const Fields& fields, const Sizes& /*sizes*/) {
  Review review{fields.boolean("stop", false), fields.points("moves")};
  if (!review.stop && !fields.has("moves")) fields.fault("moves", "must be a list");
  for (const Fields& mark : fields.objects("marks")) {
    review.marks.push_back({mark.point("at"), mark.named<MarkKind>("kind")});
  }
  return review;
}

template <class Plain>
Message plain(const Fields& /*fields*/, const Sizes& /*sizes*/) {
  return Plain{};
}

struct Decoder {
  std::string_view type;
  Message (*decode)(const Fields&, const Sizes&);
};

// clang-format off
constexpr Decoder kDecoders[]{
    {"move", [](const Fields& f, const Sizes&) { return act(f, game::Move{f.point("at")}); }},
    {"ping", plain<Ping>},
    {"join", join},
    {"choose", [](const Fields& f, const Sizes&) { return act(f, game::Choose{f.named<game::Choice>("choice")}); }},
    {"declare", [](const Fields& f, const Sizes&) { return act(f, game::Declare{small_integer(f, "count", 0, 999)}); }},
    {"propose", [](const Fields& f, const Sizes&) { return act(f, game::Propose{f.points("points")}); }},
    {"resign", plain<room::Resign>},
    {"claim", plain<room::Claim>},
    {"offer", [](const Fields& f, const Sizes&) -> Message { return room::Offer{f.named<room::Proposal>("what")}; }},
    {"answer", [](const Fields& f, const Sizes&) -> Message {
       return room::Answer{f.named<room::Proposal>("what"), f.boolean("accept")};
     }},
    {"hint", plain<room::AskHint>},
    {"threats", plain<AskThreats>},
    {"transfer", plain<AskTransfer>},
    {"sit", plain<room::Sit>},
    {"leave", plain<room::Leave>},
    {"chat", chat},
    {"review", review},
    {"add_bot", [](const Fields& f, const Sizes&) -> Message { return room::AddBot{bot_in(f)}; }},
    {"give_seat", [](const Fields& f, const Sizes&) -> Message { return room::GiveSeat{seat_in(f), player_in(f)}; }},
    {"remove", [](const Fields& f, const Sizes&) -> Message { return room::Remove{player_in(f)}; }},
    {"set_chat", [](const Fields& f, const Sizes&) -> Message { return room::SetChat{f.boolean("open")}; }},
    {"seek", [](const Fields& f, const Sizes&) -> Message {
       return Seek{f.text("token"), f.named<rules::Rule>("rule", rules::Rule::freestyle)};
     }},
    {"cancel", plain<CancelSeek>},
};
// clang-format on

std::optional<room::Clock> clock_in(const Fields& settings, std::string_view key) {
  const auto fields = settings.object(key);
  if (!fields) return std::nullopt;
  if (fields->has("per_move_ms")) {
    fields->allow_only({"per_move_ms"});
    return room::Clock{.initial = Millis(fields->integer("per_move_ms", kSecondMs, kDayMs)),
                       .per_move = true};
  }
  fields->allow_only({"initial_ms", "increment_ms"});
  return room::Clock{Millis(fields->integer("initial_ms", kSecondMs, kDayMs)),
                     Millis(fields->integer("increment_ms", 0, kDayMs, 0))};
}

std::optional<room::WaitingBot> waiting_bot_in(const Fields& settings, std::string_view key,
                                               int usual_wait_ms) {
  const auto fields = settings.object(key);
  if (!fields) return std::nullopt;
  fields->allow_only({"level", "style", "after_ms"});
  return room::WaitingBot{bot_in(*fields), Millis(fields->integer("after_ms", 0, kDayMs, usual_wait_ms))};
}

game::Terms terms_in(const Fields& fields) {
  game::Terms terms;
  terms.rule = fields.named<rules::Rule>("rule", terms.rule);
  terms.size = small_integer(fields, "size", rules::kMinSize, rules::kMaxSize, terms.size);
  terms.opening = fields.named<game::Opening>("opening", terms.opening);
  terms.strict = fields.boolean("strict", terms.strict);
  if (const auto setup = fields.object("setup")) {
    setup->allow_only({"black", "white", "turn"});
    terms.setup = {setup->points("black"), setup->points("white"),
                   setup->named<rules::Color>("turn", rules::Color::black)};
  }
  return terms;
}

}  // namespace

Incoming decode_message(std::string_view text, const Sizes& sizes) {
  if (auto move = decode_plain_move(text)) return std::move(*move);
  const Fields fields = Fields::parse(text, sizes.nesting);
  std::optional<std::int64_t> id;
  if (fields.has("id")) {
    // A bad id reads as the lowest value, and is not sent back.
    const std::int64_t value = fields.integer("id", -kLargest, kLargest);
    if (value != -kLargest) id = value;
  }
  const std::string type = fields.text("type");
  const auto* decoder = std::ranges::find(kDecoders, type, &Decoder::type);
  if (decoder != std::end(kDecoders)) return {id, fields.result(decoder->decode(fields, sizes))};
  fields.fault("type", protocol::quoted(type) + " is not known");
  return {id, fields.result(Message{})};
}

Expected<room::Settings> decode_settings(const Fields& fields) {
  fields.allow_only({"rule", "size", "opening", "strict", "setup", "color", "clock", "second_clock",
                     "grace_ms", "bot", "second_bot", "stand_in", "handicap", "hints", "listed", "rated"});
  room::Settings settings{.terms = terms_in(fields)};
  settings.color = fields.named<room::FirstColor>("color", settings.color);
  settings.clock = clock_in(fields, "clock");
  settings.second_clock = clock_in(fields, "second_clock");
  settings.grace = Millis(fields.integer("grace_ms", kSecondMs, kDayMs, settings.grace.count()));
  settings.bot = waiting_bot_in(fields, "bot", 0);
  settings.stand_in = waiting_bot_in(fields, "stand_in", 15'000);
  if (const auto bot = fields.object("second_bot")) {
    bot->allow_only({"level", "style"});
    settings.second_bot = bot_in(*bot);
  }
  if (const auto help = fields.object("handicap")) {
    help->allow_only({"seat", "stones", "hints", "warnings", "takebacks"});
    settings.handicap = {seat_in(*help), small_integer(*help, "stones", 0, room::kMaxHandicapStones, 0),
                         help->boolean("hints", false), help->boolean("warnings", false),
                         help->boolean("takebacks", false)};
  }
  settings.hints = fields.boolean("hints", settings.hints);
  settings.listed = fields.boolean("listed", settings.listed);
  settings.rated = fields.boolean("rated", settings.rated);
  if (auto fault = find_fault(settings)) fields.note({Code::bad_settings, std::move(*fault)});
  return fields.result(std::move(settings));
}

}  // namespace gomoku::protocol

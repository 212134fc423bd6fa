#include "store/postgres/commons.h"

#include <algorithm>
#include <sstream>

#include "store/event_codec.h"
#include "store/players.h"
#include "store/postgres/binary.h"
#include "store/rooms.h"

namespace gomoku::store {
namespace {

using room::RoomCode;

/// A line each. A name holds no newline.
std::string encode_people(const std::vector<room::Person>& people) {
  std::string text;
  for (const room::Person& person : people) text += text_of(person.id) + ' ' + person.name + '\n';
  return text;
}

std::vector<room::Person> decode_people(const std::string& text) {
  std::vector<room::Person> people;
  std::istringstream lines(text);
  for (std::string id, name; std::getline(lines, id, ' ') && std::getline(lines, name);)
    people.push_back({room::parse_id<PlayerId>(id).value_or(PlayerId::nobody), name});
  return people;
}

void add_command(Database& db, News& news, const std::string& bytes) {
  for (const room::Event& event : news.commands.emplace_back(decode_events(bytes))) {
    const auto* seated = std::get_if<room::Seated>(&event);
    if (seated == nullptr || seated->bot) continue;
    if (const auto player = find_player(db, seated->player))
      news.seated.push_back({player->id, player->name});
  }
}

}  // namespace

std::map<NodeId, std::int64_t> beat(Database& db, NodeId node) {
  db.run(
      "INSERT INTO nodes (id, beats) VALUES (?1, 1) ON CONFLICT (id) DO UPDATE SET beats = nodes.beats + 1",
      node);
  std::map<NodeId, std::int64_t> counts;
  for (Rows rows = db.query("SELECT id, beats FROM nodes"); rows.next();)
    rows.into(counts[rows.take<NodeId>()]);
  return counts;
}

void forget_node(Database& db, NodeId node) {
  if (db.run("DELETE FROM nodes WHERE id = ?1", node) == 0) return;
  // These also find rows that a node wrote on its way out.
  db.run("DELETE FROM presence WHERE node NOT IN (SELECT id FROM nodes)");
  db.run("DELETE FROM seeks WHERE node NOT IN (SELECT id FROM nodes)");
}

std::vector<RoomCode> unattended_clocks(Database& db, std::span<const NodeId> alive) {
  PostgresArray nodes(Value::Type::integer);
  for (const NodeId node : alive) nodes.add(node);
  auto attended = take_column<RoomCode>(
      db.query("SELECT room FROM presence WHERE node = ANY (?1::int8[]) ORDER BY room", nodes.blob()));
  std::vector<RoomCode> codes = rooms_on_the_clock(db, kEndOfTime);
  std::erase_if(codes, [&](RoomCode code) { return std::ranges::binary_search(attended, code); });
  return codes;
}

void put_presence(Database& db, std::span<const std::pair<RoomCode, Presence>> rooms) {
  PostgresArray codes(Value::Type::integer);
  PostgresArray spectators = codes;
  PostgresArray turns = codes;
  PostgresArray leaders = codes;
  PostgresArray people(Value::Type::text);
  PostgresArray reviews = people;
  for (const auto& [code, presence] : rooms) {
    codes.add(code);
    spectators.add(presence.spectators);
    people.add(encode_people(presence.people));
    turns.add(presence.review.turn);
    leaders.add(presence.review.leader);
    reviews.add(presence.review.message);
  }
  const NodeId node = rooms.front().second.node;
  db.run("DELETE FROM presence WHERE room = ANY (?1::int8[]) AND node = ?2", codes.blob(), node);
  db.run(
      "INSERT INTO presence (node, room, spectators, people, review_turn, review_leader, review) SELECT ?1, "
      "* FROM "
      "unnest(?2::int8[], ?3::int8[], ?4::text[], ?5::int8[], ?6::int8[], ?7::text[]) part (room, "
      "spectators, people) "
      "WHERE spectators > 0 OR people <> ''",
      node, codes.blob(), spectators.blob(), people.blob(), turns.blob(), leaders.blob(), reviews.blob());
}

void count_spectators(Database& db, std::map<RoomCode, std::map<NodeId, int>>& rooms) {
  PostgresArray codes(Value::Type::integer);
  for (const auto& [code, counts] : rooms) codes.add(code);
  Rows rows =
      db.query("SELECT room, node, spectators FROM presence WHERE room = ANY (?1::int8[])", codes.blob());
  while (rows.next()) {
    auto& counts = rooms[rows.take<RoomCode>()];
    rows.into(counts[rows.take<NodeId>()]);
  }
}

void read_news(Database& db, NodeId asker, std::span<News> rooms) {
  PostgresArray codes(Value::Type::integer);
  PostgresArray known = codes;
  for (const News& news : rooms) {
    codes.add(news.code);
    known.add(news.known);
  }
  // One statement is one round trip, and one snapshot for the log and the presence.
  Rows rows = db.query(
      "SELECT place - 1, found.* FROM unnest(?1::int8[], ?2::int8[]) WITH ORDINALITY asked (code, known, "
      "place), "
      "LATERAL (SELECT after_seq, events, NULL::int8 AS node, NULL::int8, NULL, NULL::int8, NULL::int8, NULL "
      "FROM room_log WHERE room = code AND after_seq >= known UNION ALL "
      "SELECT NULL, NULL, node, spectators, people, review_turn, review_leader, review "
      "FROM presence WHERE room = code AND node <> ?3) found ORDER BY place, after_seq, node",
      codes.blob(), known.blob(), asker);
  while (rows.next()) {
    News& news = rooms[rows.take<std::size_t>()];
    const bool is_command = rows.take<std::optional<room::Seq>>().has_value();
    const auto events = rows.take<std::string>();
    if (is_command) {
      add_command(db, news, events);
      continue;
    }
    Presence& presence = news.presence.emplace_back();
    std::string people;
    Review& review = presence.review;
    rows.into(presence.node, presence.spectators, people, review.turn, review.leader, review.message);
    presence.people = decode_people(people);
  }
}

}  // namespace gomoku::store

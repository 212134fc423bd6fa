// `gomoku ban`, `unban` and `reset-password`. A running server sees their effect within a second.
#include <iostream>

#include "app/commands.h"
#include "service/secrets.h"
#include "store/players.h"

namespace gomoku::app {
namespace {

using store::Database;
using store::Player;

constexpr std::size_t kPasswordBytes = 9;

/// An id, else an account's name, else the name of one guest.
Player player_called(Database& db, const std::string& text) {
  const auto id = room::parse_id<room::PlayerId>(text);
  if (auto player = id ? find_player(db, *id) : std::nullopt) return *player;
  if (auto account = find_account(db, text)) return *account;
  const std::vector<room::PlayerId> guests = players_named(db, text);
  if (guests.size() == 1) return *find_player(db, guests.front());
  if (guests.empty()) throw std::runtime_error("no player has the id or name " + protocol::quoted(text));
  std::string ids;
  for (const room::PlayerId guest : guests) ids += ' ' + text_of(guest);
  throw std::runtime_error("several guests are called " + protocol::quoted(text) +
                           "; give one of their ids, newest first:" + ids);
}

/// Runs `change` in a transaction, and prints its line once that is committed.
void change_player(const store::Location& location, const std::string& who,
                   const std::function<std::string(Database&, const Player&)>& change) {
  const auto db = connect_tool(location);
  std::string line;
  store::persist([&] { db->transact([&] { line = change(*db, player_called(*db, who)); }); });
  std::cout << line << '\n';
}

}  // namespace

void set_banned(const store::Location& location, const std::string& player, bool banned) {
  change_player(location, player, [&](Database& db, const Player& found) {
    store::set_banned(db, found.id, banned);
    return (banned ? "banned " : "unbanned ") + found.name + " (" + text_of(found.id) + ")";
  });
}

void reset_password(const store::Location& location, const std::string& player) {
  const std::string password = service::new_secret(kPasswordBytes);
  const std::string hash = service::hash_password(password);
  if (hash.empty()) throw std::runtime_error("there is not enough memory to hash a password");
  change_player(location, player, [&](Database& db, const Player& found) {
    if (!found.password) throw std::runtime_error(found.name + " is a guest, and has no password");
    set_password(db, found.id, hash);
    revoke_tokens(db, found.id);
    return found.name + " is signed out everywhere. The new password is " + password;
  });
}

}  // namespace gomoku::app

// `gomoku ban`, `unban` and `reset-password`. A running server sees their effect within a second.
#include <iostream>

#include "app/commands.h"
#include "base/secrets.h"
#include "features/accounts/passwords.h"
#include "features/accounts/rules.h"
#include "service/service.h"

namespace gomoku::app {
namespace {

using players::Player;
using store::Database;

constexpr std::size_t kPasswordBytes = 9;

template <class T>
T or_throw(Expected<T> outcome) {
  if (!outcome) throw std::runtime_error(outcome.error().message);
  return std::move(*outcome);
}

/// Runs `change` in a transaction, and prints its line once that is committed.
void change_player(const store::Location& location, const Who& who, accounts::Among among,
                   const std::function<std::string(Database&, const Player&)>& change) {
  const auto db = connect_tool(location, service::schema_parts());
  // The search reads every name, and must not keep a running server from writing meanwhile.
  const Player found =
      or_throw(accounts::player_called(*db, who.text, who.is_id ? accounts::Among::ids_alone : among));
  std::string line;
  store::persist([&] { db->transact([&] { line = change(*db, found); }); });
  std::cout << line << '\n';
}

}  // namespace

void set_banned(const store::Location& location, const Who& player, bool banned) {
  change_player(location, player, accounts::Among::everyone, [&](Database& db, const Player& found) {
    players::set_banned(db, found.id, banned);
    return (banned ? "banned " : "unbanned ") + found.name + " (" + text_of(found.id) + ")";
  });
}

void reset_password(const store::Location& location, const Who& player) {
  const std::string password = new_secret(kPasswordBytes);
  const std::string hash = or_throw(accounts::hash_now(password));
  change_player(location, player, accounts::Among::accounts_first, [&](Database& db, const Player& found) {
    if (!found.password) throw std::runtime_error(found.name + " is a guest, and has no password");
    accounts::change_password(db, found.id, hash, /*kept_digest=*/"");
    return found.name + " is signed out everywhere. The new password is " + password;
  });
}

}  // namespace gomoku::app

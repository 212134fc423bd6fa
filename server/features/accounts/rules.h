// What can be done to a player, each as one transaction. The routes and the command line both call these.
#pragma once

#include "players/authenticator.h"

namespace gomoku::accounts {

using room::PlayerId;
using store::Database;

/// A player on a new device.
struct SignIn {
  room::Person person;
  std::string token;
};

Error wrong_password();

/// An empty name gets a made-up one.
Expected<SignIn> create_guest(Database& db, const std::string& name, std::int64_t now);
/// `account` is as it was when its password was checked. That may have been changed or reset since.
Expected<SignIn> sign_in(Database& db, const players::Player& account);
/// As whoever has this WeChat identity. If nobody has, it goes to `caller`, or else to a new player.
Expected<SignIn> sign_in_with_wechat(Database& db, const std::string& openid, PlayerId caller,
                                     const std::string& name, std::int64_t now);

Expected<> rename(Database& db, PlayerId id, const std::string& name);
Expected<> register_account(Database& db, PlayerId id, const std::string& name,
                            const std::string& password_hash);
/// Signs out every token but the one with `kept_digest`, which may be empty.
void change_password(Database& db, PlayerId id, const std::string& password_hash,
                     const std::string& kept_digest);
/// Their games stay, with no name on their side.
void delete_player(Database& db, PlayerId id, std::int64_t now);

/// For an operator: by id, else by an account's name, else by the name of one guest.
Expected<players::Player> player_called(Database& db, const std::string& text);

}  // namespace gomoku::accounts

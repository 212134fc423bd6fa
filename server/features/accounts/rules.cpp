#include "features/accounts/rules.h"

#include "base/secrets.h"
#include "features/ratings/scoring.h"
#include "protocol/text.h"

namespace gomoku::accounts {
namespace {

using players::find_player;

auto name_taken() { return refuse(Code::name_taken, "another account has this name"); }

PlayerId new_guest(Database& db, const std::string& name, std::int64_t now) {
  const auto id = room::id_from<PlayerId>(random_bits());
  players::add_guest(db, id, name.empty() ? "Guest " + std::to_string(1000 + random_bits() % 9000) : name,
                     now);
  return id;
}

Expected<SignIn> give_token(Database& db, PlayerId id) {
  const auto player = find_player(db, id);
  if (!player) return refuse(wrong_password());
  if (player->banned) return refuse(players::banned_error());
  std::string token = new_secret();
  players::add_token(db, id, digest_of(token));
  return SignIn{{id, player->name}, std::move(token)};
}

}  // namespace

Error wrong_password() { return {Code::unauthorized, "the name or password is wrong"}; }

Expected<SignIn> create_guest(Database& db, const std::string& name, std::int64_t now) {
  return give_token(db, new_guest(db, name, now));
}

Expected<SignIn> sign_in(Database& db, const players::Player& account) {
  const auto current = find_player(db, account.id);
  if (!current || current->password != account.password) return refuse(wrong_password());
  return give_token(db, account.id);
}

Expected<SignIn> sign_in_with_wechat(Database& db, const std::string& openid, PlayerId caller,
                                     const std::string& name, std::int64_t now) {
  if (const auto known = players::find_player_by_wechat(db, openid)) return give_token(db, known->id);
  if (players::tie_to_wechat(db, caller, openid)) return give_token(db, caller);
  const PlayerId id = new_guest(db, name, now);
  players::tie_to_wechat(db, id, openid);
  return give_token(db, id);
}

Expected<> rename(Database& db, PlayerId id, const std::string& name) {
  if (!players::rename_player(db, id, name)) return name_taken();
  return {};
}

Expected<> register_account(Database& db, PlayerId id, const std::string& name,
                            const std::string& password_hash) {
  if (!players::make_account(db, id, name, password_hash)) return name_taken();
  return {};
}

void change_password(Database& db, PlayerId id, const std::string& password_hash,
                     const std::string& kept_digest) {
  players::set_password(db, id, password_hash);
  players::revoke_tokens(db, id, kept_digest);
}

void delete_player(Database& db, PlayerId id, std::int64_t now) {
  ratings::forget_player(db, id, now);
  players::delete_player(db, id);
}

Expected<players::Player> player_called(Database& db, const std::string& text) {
  const auto id = room::parse_id<PlayerId>(text);
  if (auto player = id ? find_player(db, *id) : std::nullopt) return *player;
  if (auto account = players::find_account(db, text)) return *account;
  const std::vector<PlayerId> guests = players::players_named(db, text);
  if (guests.size() == 1) return *find_player(db, guests.front());
  if (guests.empty())
    return refuse(Code::not_found, "no player has the id or name " + protocol::quoted(text));
  std::string ids;
  for (const PlayerId guest : guests) ids += ' ' + text_of(guest);
  return refuse(Code::bad_message, "several guests are called " + protocol::quoted(text) +
                                       "; give one of their ids, newest first:" + ids);
}

}  // namespace gomoku::accounts

#include "features/accounts/passwords.h"

#include "base/secrets.h"
#include "features/accounts/rules.h"

namespace gomoku::accounts {
namespace {

Expected<> verify_now(const std::string& hash, const std::string& password) {
  if (!is_password(hash, password)) return refuse(wrong_password());
  return {};
}

}  // namespace

Expected<std::string> hash_now(const std::string& password) {
  std::string hash = hash_password(password);
  if (hash.empty()) return refuse(Code::unavailable, "there is not enough memory to hash a password");
  return hash;
}

Passwords::Passwords(const api::Context& context)
    : hashes_(context.rate(&Limits::address_passwords_per_minute, "passwords from this address")),
      guesses_(context.rate(&Limits::wrong_passwords_per_minute, "wrong passwords for this name")),
      hasher_(context.loop, 1, context.limits.password_queue) {}

Async<std::string> Passwords::hash(std::string password, std::string address) {
  co_await hashes_.take(address);
  const auto job = std::bind_front(hash_now, password);
  co_return co_await hasher_.run(job);
}

Async<> Passwords::verify(players::Player account, std::string password, std::string address) {
  const std::string key = text_of(account.id);
  co_await hashes_.take(address);
  co_await guesses_.take(key);
  const auto job = std::bind_front(verify_now, *account.password, password);
  co_await hasher_.run(job);
  guesses_.give_back(key);
  co_return {};
}

}  // namespace gomoku::accounts

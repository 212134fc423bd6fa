#include "features/accounts/passwords.h"

#include <algorithm>
#include <climits>

#include "base/secrets.h"
#include "features/accounts/rules.h"

namespace gomoku::accounts {
namespace {

constexpr int kMostThreads = 4;
/// So many guessers at their full rate are an attack on the account.
constexpr int kGuessersInAttack = 10;
constexpr int kFirstTries = 3;

int thread_count(int wanted) {
  return wanted > 0 ? wanted
                    : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
}

auto no_memory() { return refuse(Code::unavailable, "there is not enough memory to hash a password"); }

Expected<> verify_now(const std::string& hash, const std::string& password) {
  const auto is_right = is_password(hash, password);
  if (!is_right) return no_memory();
  if (!*is_right) return refuse(wrong_password());
  return {};
}

}  // namespace

Expected<std::string> hash_now(const std::string& password) {
  std::string hash = hash_password(password);
  if (hash.empty()) return no_memory();
  return hash;
}

Passwords::Passwords(const api::Context& context, int threads)
    : by_address_(context.rate(&Limits::address_passwords_per_minute, "passwords from this address")),
      by_guesser_(context.rate(&Limits::wrong_passwords_per_minute, "wrong passwords for this name")),
      by_account_(context.loop, context.limits,
                  std::min(context.limits.wrong_passwords_per_minute, INT_MAX / kGuessersInAttack) *
                      kGuessersInAttack,
                  ""),
      single_tries_(context.loop, context.limits, 1, "wrong passwords for this name from everywhere"),
      first_tries_(context.loop, context.limits, kFirstTries, ""),
      hasher_(context.loop, thread_count(threads), context.limits.password_queue) {}

Async<std::string> Passwords::hash(std::string password, std::string address) {
  co_await by_address_.take(address);
  const auto job = std::bind_front(hash_now, password);
  co_return co_await hasher_.run(address, job);
}

Async<> Passwords::verify(players::Player account, std::string password, Guesser guesser) {
  const bool is_stranger = guesser.device.empty();
  const std::string account_key = text_of(account.id);
  const std::string key = account_key + ' ' + (is_stranger ? guesser.address : guesser.device);
  co_await by_guesser_.check(key);
  if (is_stranger && !by_account_.check(account_key)) co_await single_tries_.check(key);
  // Others at the address may have used up its allowance, and its places in the queue.
  const bool goes_ahead = !is_stranger && first_tries_.take(account_key);
  if (!goes_ahead) co_await by_address_.take(guesser.address);
  const loop::Asker asker = guesser.address + (goes_ahead ? ", known devices" : "");

  // A try counts as wrong until it proves right. If it counted only afterwards, a burst would all be tried.
  co_await by_guesser_.take(key);
  const bool counts_for_account = by_account_.take(account_key).has_value();
  const bool is_single_try = single_tries_.take(key).has_value();
  const auto job = std::bind_front(verify_now, *account.password, password);
  const Expected<> outcome = co_await attempt(hasher_.run(asker, job));
  if (outcome || outcome.error().code != Code::unauthorized) {
    by_guesser_.give_back(key);
    if (counts_for_account) by_account_.give_back(account_key);
    if (is_single_try) single_tries_.give_back(key);
  }
  co_return outcome;
}

}  // namespace gomoku::accounts

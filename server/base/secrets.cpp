#include "base/secrets.h"

#include <sodium.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <vector>

namespace gomoku {
namespace {

void require_sodium() {
  static const int status = sodium_init();
  if (status < 0) std::abort();
}

std::string url_safe(const std::vector<unsigned char>& bytes) {
  constexpr int kVariant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_encoded_len(bytes.size(), kVariant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), kVariant);
  text.pop_back();
  return text;
}

}  // namespace

std::uint64_t random_bits() {
  // Every command draws some, so one system call serves many.
  thread_local std::array<std::uint64_t, 128> pool;
  thread_local std::size_t left = 0;
  if (left == 0) {
    require_sodium();
    randombytes_buf(pool.data(), sizeof pool);
    left = pool.size();
  }
  return pool[--left];
}

std::string new_secret(std::size_t bytes) {
  require_sodium();
  std::vector<unsigned char> secret(bytes);
  randombytes_buf(secret.data(), secret.size());
  return url_safe(secret);
}

std::string digest_of(std::string_view secret) {
  require_sodium();
  std::vector<unsigned char> digest(crypto_generichash_BYTES);
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(secret.data()),
                     secret.size(), nullptr, 0);
  return url_safe(digest);
}

std::string hash_password(std::string_view password) {
  require_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  const int status =
      crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
  return status == 0 ? hash.data() : "";
}

std::optional<bool> is_password(const std::string& hash, std::string_view password) {
  require_sodium();
  errno = 0;
  if (crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0) return true;
  return errno == ENOMEM ? std::nullopt : std::optional(false);
}

}  // namespace gomoku

// Chance, tokens and passwords, from libsodium. Every function may be called from any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// Unpredictable.
std::uint64_t random_bits();

/// `bytes` of chance, as URL-safe text.
std::string new_secret(std::size_t bytes = 24);

/// What is stored in place of a secret. A secret is too random to need a slow hash.
std::string digest_of(std::string_view secret);

/// Argon2id. Both take about a tenth of a second and 64 MiB: keep them off the loop. Both give nothing if
/// that memory cannot be had.
std::string hash_password(std::string_view password);
std::optional<bool> is_password(const std::string& hash, std::string_view password);

}  // namespace gomoku

#include "store/postgres/binary.h"

#include <bit>

namespace gomoku::store {
namespace {

/// An array starts with five words: its dimensions, flags, element type, size and first index.
constexpr std::size_t kSizeOffset = 12;

void write_big_endian(char* out, std::uint64_t number, int bytes) {
  while (bytes-- > 0) *out++ = static_cast<char>(number >> (8 * bytes));
}

void append_big_endian(std::string& out, std::uint64_t number, int bytes) {
  out.append(bytes, '\0');
  write_big_endian(&out[out.size() - bytes], number, bytes);
}

}  // namespace

PostgresType postgres_type(Value::Type type) {
  using enum PostgresType;
  return std::array{int8, float8, text, bytea}[static_cast<std::size_t>(type)];
}

void append_binary(std::string& out, const Value& value) {
  if (value.type == Value::Type::integer) return append_big_endian(out, value.integer, 8);
  if (value.type == Value::Type::real)
    return append_big_endian(out, std::bit_cast<std::uint64_t>(value.real), 8);
  out += value.bytes;
}

Value read_binary(PostgresType type, std::string_view bytes) {
  if (type == PostgresType::text) return Value::of(bytes);
  if (type == PostgresType::bytea) return Value::of(Blob{bytes});
  std::uint64_t bits = !bytes.empty() && (bytes.front() & 0x80) != 0 ? ~std::uint64_t{} : 0;
  for (const unsigned char byte : bytes) bits = bits << 8 | byte;
  return type == PostgresType::float8 ? Value::of(std::bit_cast<double>(bits)) : Value::of(bits);
}

PostgresArray::PostgresArray(Value::Type type) {
  for (const std::uint32_t word : {1U, 0U, static_cast<std::uint32_t>(postgres_type(type)), 0U, 1U})
    append_big_endian(bytes_, word, 4);
}

void PostgresArray::add_value(const Value& value) {
  append_big_endian(bytes_, 0, 4);
  const std::size_t start = bytes_.size();
  append_binary(bytes_, value);
  write_big_endian(&bytes_[start - 4], bytes_.size() - start, 4);
  write_big_endian(&bytes_[kSizeOffset], ++size_, 4);
}

}  // namespace gomoku::store

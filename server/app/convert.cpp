// `gomoku convert`
#include <array>
#include <cstdio>
#include <iostream>
#include <memory>
#include <system_error>

#include "app/commands.h"

namespace gomoku::app {
namespace {

/// Stops just past `limit`, which the reader then refuses.
std::string read_bytes(const std::string& file, std::size_t limit) {
  const std::unique_ptr<FILE, int (*)(FILE*)> input(file == "-" ? stdin : std::fopen(file.c_str(), "rb"),
                                                    std::fclose);
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (input && bytes.size() <= limit && std::feof(input.get()) == 0 && std::ferror(input.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), input.get()));
  }
  if (!input || std::ferror(input.get()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot read " + file);
  return bytes;
}

}  // namespace

void convert(const std::string& file, record::Format format, const record::ReadOptions& options) {
  const auto text = record::convert(read_bytes(file, options.limits.bytes), format, options);
  if (!text)
    throw std::runtime_error((file == "-" ? "standard input" : file) + ": " + to_string(text.error()));
  if (!(std::cout << *text << std::flush)) throw std::runtime_error("cannot write to standard output");
}

}  // namespace gomoku::app

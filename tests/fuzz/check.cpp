#include "fuzz/check.h"

#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

namespace gomoku::fuzz {

void check(bool holds, std::string_view promise, std::string_view evidence) {
  if (holds) return;
  std::cerr << "Not true: " << promise << '\n' << evidence << '\n';
  std::abort();
}

bool is_json(const std::string& text) {
  // The library takes a zero byte for the end of the text.
  return text.find('\0') == std::string::npos && nlohmann::json::accept(text);
}

}  // namespace gomoku::fuzz

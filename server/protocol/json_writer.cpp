#include "protocol/json_writer.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace gomoku::protocol {

void Object::start_field(std::string_view key) {
  if (text_.size() > 1) text_ += ',';
  write_string(key);
  text_ += ':';
}

void Object::write_string(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    text_ += '"';
    text_.append(text) += '"';
  } else {
    text_ +=
        nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false, nlohmann::json::error_handler_t::replace);
  }
}

void Object::write_real(double value) { text_ += nlohmann::json(value).dump(); }

}  // namespace gomoku::protocol

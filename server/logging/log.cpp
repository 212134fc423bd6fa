#include "logging/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <nlohmann/json.hpp>

namespace gomoku::logging {
namespace {

constexpr std::array kSpdlogLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                   spdlog::level::err, spdlog::level::off};

spdlog::level::level_enum translate(Level level) { return kSpdlogLevels[static_cast<std::size_t>(level)]; }

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("gomoku", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})", spdlog::pattern_time_type::utc);
    return made;
  }();
  return instance;
}

}  // namespace

void set_level(Level level) { logger().set_level(translate(level)); }

void write(Level level, std::string_view event, std::initializer_list<Field> fields) {
  if (!logger().should_log(translate(level))) return;
  std::string line = R"("event":")" + std::string(event) + '"';
  for (const auto& [key, value] : fields) {
    const auto json = std::visit([](auto held) { return nlohmann::json(held); }, value);
    line.append(",\"").append(key).append("\":").append(
        json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  logger().log(translate(level), spdlog::string_view_t(line));
}

}  // namespace gomoku::logging

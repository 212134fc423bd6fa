gomoku_library(logging gomoku_rules spdlog::spdlog nlohmann_json::nlohmann_json)

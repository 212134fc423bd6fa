gomoku_library(protocol gomoku_room gomoku_engine nlohmann_json::nlohmann_json PkgConfig::qrcodegen PkgConfig::utf8proc)

gomoku_library(players gomoku_store)
target_link_libraries(gomoku_players PRIVATE PkgConfig::utf8proc)

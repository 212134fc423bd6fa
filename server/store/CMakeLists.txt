gomoku_library(store gomoku_room gomoku_loop gomoku_metrics gomoku_logging gomoku_os)
file(GLOB database_sources CONFIGURE_DEPENDS sqlite/*.cpp postgres/*.cpp)
target_sources(gomoku_store PRIVATE ${database_sources})
target_link_libraries(gomoku_store PRIVATE SQLite::SQLite3 PkgConfig::pq fmt::fmt)

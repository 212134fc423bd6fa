gomoku_library(store gomoku_room gomoku_rating gomoku_loop gomoku_metrics gomoku_logging)
file(GLOB sqlite_sources CONFIGURE_DEPENDS sqlite/*.cpp)
target_sources(gomoku_store PRIVATE ${sqlite_sources})
target_link_libraries(gomoku_store PRIVATE SQLite::SQLite3)

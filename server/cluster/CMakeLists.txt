gomoku_library(cluster gomoku_store gomoku_players)
file(GLOB postgres_sources CONFIGURE_DEPENDS postgres/*.cpp)
target_sources(gomoku_cluster PRIVATE ${postgres_sources})

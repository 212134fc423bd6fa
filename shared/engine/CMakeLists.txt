find_package(Threads REQUIRED)

gomoku_library(engine gomoku_game Threads::Threads)
# Unoptimised, the search is so slow that every test with a bot in it would crawl.
target_compile_options(gomoku_engine PRIVATE -O3)

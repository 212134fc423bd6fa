gomoku_library(players gomoku_store)

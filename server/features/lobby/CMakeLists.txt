gomoku_library(lobby gomoku_api gomoku_live)

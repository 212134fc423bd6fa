gomoku_library(ratings gomoku_api gomoku_live)

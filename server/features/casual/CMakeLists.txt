gomoku_library(casual gomoku_api gomoku_live)

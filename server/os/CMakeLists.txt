gomoku_library(os)

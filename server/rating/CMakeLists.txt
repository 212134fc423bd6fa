gomoku_library(rating)

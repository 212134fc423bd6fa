gomoku_library(rules)

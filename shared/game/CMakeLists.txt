gomoku_library(game gomoku_rules)

gomoku_library(study gomoku_games)

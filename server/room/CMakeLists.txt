gomoku_library(room gomoku_base gomoku_game)

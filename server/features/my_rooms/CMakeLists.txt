gomoku_library(my_rooms gomoku_api gomoku_live)

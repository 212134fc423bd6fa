gomoku_library(room gomoku_game tl::expected)

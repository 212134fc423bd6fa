gomoku_library(status gomoku_api)

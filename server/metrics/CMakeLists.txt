gomoku_library(metrics gomoku_room fmt::fmt)

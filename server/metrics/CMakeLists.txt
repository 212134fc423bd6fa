gomoku_library(metrics gomoku_base fmt::fmt)

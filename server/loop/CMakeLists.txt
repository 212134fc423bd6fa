gomoku_library(loop gomoku_base Threads::Threads)

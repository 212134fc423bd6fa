gomoku_library(loop Threads::Threads)

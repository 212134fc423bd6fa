gomoku_library(hub gomoku_cluster)

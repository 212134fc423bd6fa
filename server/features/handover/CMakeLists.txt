gomoku_library(handover gomoku_api)

gomoku_library(rules Boost::headers)

gomoku_library(net gomoku_api Boost::headers)

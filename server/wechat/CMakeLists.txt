gomoku_library(wechat gomoku_protocol gomoku_loop gomoku_logging fmt::fmt Boost::headers OpenSSL::SSL)

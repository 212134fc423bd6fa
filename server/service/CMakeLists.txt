gomoku_library(service gomoku_store gomoku_protocol gomoku_bots PkgConfig::sodium)

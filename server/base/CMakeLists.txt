gomoku_library(base gomoku_rules tl::expected PkgConfig::sodium)

gomoku_test(quick_match)

gomoku_test(store)

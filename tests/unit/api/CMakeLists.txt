gomoku_test(api)

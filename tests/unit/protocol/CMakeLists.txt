gomoku_test(protocol)

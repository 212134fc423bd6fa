gomoku_test(service)

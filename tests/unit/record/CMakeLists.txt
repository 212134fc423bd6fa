gomoku_test(record)

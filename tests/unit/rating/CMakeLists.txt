gomoku_test(rating)

gomoku_test(ratings)

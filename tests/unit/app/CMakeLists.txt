gomoku_test(app)

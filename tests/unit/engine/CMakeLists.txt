gomoku_test(engine)

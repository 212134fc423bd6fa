gomoku_test(gomocup)

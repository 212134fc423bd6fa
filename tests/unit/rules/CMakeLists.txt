gomoku_test(rules)

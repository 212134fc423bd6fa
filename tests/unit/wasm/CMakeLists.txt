gomoku_test(abi)

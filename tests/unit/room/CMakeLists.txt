gomoku_test(room gomoku_store)

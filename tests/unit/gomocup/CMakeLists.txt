gomoku_test(gomocup GTest::gmock)

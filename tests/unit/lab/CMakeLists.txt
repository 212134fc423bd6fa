gomoku_test(lab GTest::gmock)
target_compile_definitions(lab_test PRIVATE PBRAIN_PATH="$<TARGET_FILE:pbrain-gomoku>")
add_dependencies(lab_test pbrain-gomoku)

gomoku_test(store LAUNCHER "${PROJECT_SOURCE_DIR}/scripts/postgres" run)

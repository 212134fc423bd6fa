gomoku_test(service LAUNCHER "${PROJECT_SOURCE_DIR}/scripts/postgres" run)

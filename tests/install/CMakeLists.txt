if(TARGET gomoku)
  add_test(
    NAME Install.ServesFromAPrefix
    COMMAND "${PROJECT_SOURCE_DIR}/node_modules/.bin/vitest" run
            --config tests/install/vitest.config.ts prefix.test.ts
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(Install.ServesFromAPrefix PROPERTIES ENVIRONMENT "GOMOKU_BUILD=${CMAKE_BINARY_DIR}")
endif()

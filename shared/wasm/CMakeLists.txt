include("${PROJECT_SOURCE_DIR}/cmake/wasm.cmake")
gomoku_wasm_module(rules game engine wasm
  SIMD engine/evaluator.cpp engine/grid.cpp engine/kernels_wasm.cpp engine/move_order.cpp)

if(GOMOKU_TESTS)
  gomoku_library(abi gomoku_engine)
  add_executable(gomoku-abi main.cpp)
  target_link_libraries(gomoku-abi PRIVATE gomoku_abi)
endif()

# Also a project of its own, so that scripts/bench builds it without the server.
cmake_minimum_required(VERSION 3.25)
project(floor LANGUAGES CXX)

foreach(name IN ITEMS relay driver)
  add_executable(floor_${name} ${name}.cpp)
  target_compile_features(floor_${name} PRIVATE cxx_std_20)
  set_target_properties(floor_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/tests")
endforeach()

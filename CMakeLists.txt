cmake_minimum_required(VERSION 3.25)
project(gomoku VERSION 1.1.0 LANGUAGES CXX)

option(GOMOKU_TESTS "Build the tests, benchmarks and engine tools" OFF)
option(GOMOKU_WERROR "Treat warnings as errors" OFF)
option(GOMOKU_SERVER "Build the server as well as shared/" ON)
set(GOMOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/targets.cmake)

add_subdirectory(shared)
if(GOMOKU_SERVER)
  add_subdirectory(server)
endif()
include(cmake/install.cmake)
if(GOMOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

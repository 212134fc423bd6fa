# fuzz_target(NAME LIBRARY) makes NAME_fuzz from the folder NAME, if LIBRARY is part of this build. It is a
# libFuzzer program in the build that scripts/fuzz makes, and in any other a test that replays the seeds.
function(fuzz_target name library)
  if(NOT TARGET ${library})
    return()
  endif()
  add_executable(${name}_fuzz ${name}/target.cpp)
  set_target_properties(${name}_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/tests")
  target_link_libraries(${name}_fuzz PRIVATE ${library} fuzz_check)
  if(GOMOKU_SANITIZE MATCHES "fuzzer")
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name}_fuzz PRIVATE fuzz_replay)
    add_test(NAME FuzzSeeds.${name} COMMAND ${name}_fuzz "${CMAKE_CURRENT_SOURCE_DIR}/${name}/seeds")
  endif()
endfunction()

if(GOMOKU_SANITIZE MATCHES "fuzzer")
  # Only the product's coverage should steer the search.
  add_compile_options(-fno-sanitize=fuzzer-no-link)
else()
  add_compile_options(-O0)
endif()

find_package(nlohmann_json REQUIRED)
add_library(fuzz_check STATIC check.cpp)
target_include_directories(fuzz_check PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(fuzz_check PRIVATE nlohmann_json::nlohmann_json)
add_library(fuzz_replay OBJECT replay.cpp)
target_link_libraries(fuzz_replay PRIVATE fuzz_check)

fuzz_target(message gomoku_protocol)
fuzz_target(record gomoku_record)
fuzz_target(gomocup gomoku_gomocup)

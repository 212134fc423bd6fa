gomoku_library(app gomoku_net gomoku_wechat PkgConfig::toml)
target_compile_definitions(gomoku_app PUBLIC GOMOKU_VERSION="${PROJECT_VERSION}")

if(GOMOKU_PROGRAMS)
  add_executable(gomoku main.cpp)
  target_link_libraries(gomoku PRIVATE gomoku_app CLI11::CLI11)
  # Parsing the command line needs no speed, and CLI11 is slow to optimise.
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  include("${PROJECT_SOURCE_DIR}/cmake/client.cmake")
  gomoku_embed_client(gomoku)
endif()

gomoku_library(app gomoku_net gomoku_service gomoku_wechat PkgConfig::toml)
target_compile_definitions(gomoku_app PUBLIC GOMOKU_VERSION="${PROJECT_VERSION}")

if(GOMOKU_PROGRAMS)
  add_executable(gomoku main.cpp)
  target_link_libraries(gomoku PRIVATE gomoku_app CLI11::CLI11)
  include("${PROJECT_SOURCE_DIR}/cmake/client.cmake")
  gomoku_embed_client(gomoku)
endif()

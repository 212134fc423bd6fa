find_package(Threads REQUIRED)

gomoku_library(gomocup gomoku_engine Threads::Threads)
target_compile_definitions(gomoku_gomocup PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

add_executable(pbrain-gomoku main.cpp)
target_link_libraries(pbrain-gomoku PRIVATE gomoku_gomocup)

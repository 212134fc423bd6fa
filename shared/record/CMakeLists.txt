find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tl-expected REQUIRED)

gomoku_library(record gomoku_game tl::expected)
target_link_libraries(gomoku_record PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json pugixml::pugixml)

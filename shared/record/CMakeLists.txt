find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gomoku_library(record gomoku_game tl::expected)
target_link_libraries(gomoku_record PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::utf8proc)

# Run with -P. Writes OUTPUT, a C++ file that holds every file below FOLDER.
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(index 0)
foreach(path IN LISTS paths)
  file(SIZE "${FOLDER}/${path}" size)
  # The hash makes this file differ whenever one that it includes does, which compiler caches rely on.
  file(SHA256 "${FOLDER}/${path}" hash)
  string(APPEND bytes "extern \"C\" const char gomoku_client_${index}[];\n"
         "asm(R\"(.pushsection .rodata\n# ${hash}\ngomoku_client_${index}: .incbin \"${FOLDER}/${path}\"\n.popsection)\");\n")
  string(APPEND table "    {\"${path}\", {gomoku_client_${index}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"api/assets.h\"\n\n${bytes}
namespace gomoku::app {
std::span<const api::File> built_in_client() {
  static constexpr api::File kFiles[]{\n${table}  };
  return kFiles;
}
}  // namespace gomoku::app
")

// Stands in for libFuzzer: gives a target each file in the folder named, once.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "fuzz/check.h"

int main(int argc, char** argv) {
  using gomoku::fuzz::check;
  check(argc == 2 && !std::filesystem::is_empty(argv[1]), "the one argument is a folder of inputs");
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    std::cerr << entry.path().string() << '\n';
    std::ifstream file(entry.path(), std::ios::binary);
    check(file.is_open(), "the input can be opened");
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
  }
}

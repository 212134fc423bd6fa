// gomoku-abi: the client's C interface, built natively, answering a request a line. Tests compare its replies
// with the WebAssembly's.
#include <iostream>
#include <string>

#include "wasm/abi.h"

extern "C" int gomoku_should_stop() { return 0; }

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    line.copy(gomoku_request(line.size()), line.size());
    std::cout << gomoku_answer() << '\n' << std::flush;
  }
}

// What every fuzz target defines, and how it reports a finding.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace gomoku::fuzz {

/// Unless it `holds`, prints the broken promise with the evidence, and aborts.
void check(bool holds, std::string_view promise, std::string_view evidence = {});

/// Strict: the text must also be valid UTF-8.
bool is_json(const std::string& text);

}  // namespace gomoku::fuzz

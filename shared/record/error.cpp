#include "record/error.h"

namespace gomoku::record {

std::string to_string(const Error& error) {
  if (error.line == 0) return error.cause;
  return "line " + std::to_string(error.line) + ", column " + std::to_string(error.column) + ": " +
         error.cause;
}

}  // namespace gomoku::record

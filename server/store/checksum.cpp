#include "store/checksum.h"

#include <boost/crc.hpp>

#include "store/event_codec.h"

namespace gomoku::store {

std::int64_t checksum_of(std::int64_t first_key, std::int64_t second_key, std::string_view bytes) {
  std::string keys;
  put_number(keys, first_key);
  put_number(keys, second_key);
  boost::crc_32_type crc;
  crc.process_bytes(keys.data(), keys.size());
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

}  // namespace gomoku::store

// Which names may be taken, and which count as the same.
#pragma once

#include <string>
#include <string_view>

#include "base/error.h"

namespace gomoku::players {

/// Two names that look alike fold to the same text. It leaves out case, width, invisible characters and extra
/// spaces, and reads other scripts' letters as the Latin ones that they resemble. Accounts' folded names
/// are stored, so a change here needs a migration.
std::string folded(std::string_view name);

/// The name as it is stored, in Unicode's composed form. Refuses one with nothing to see.
Expected<std::string> normalised(std::string_view name);

/// Refuses a name that mixes look-alike scripts in a word, or could pass for a bot's or the staff's.
Expected<> check_account_name(std::string_view name);

}  // namespace gomoku::players

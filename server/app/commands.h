// The program's commands. Each throws `std::runtime_error` with one line that names the cause.
#pragma once

#include <span>
#include <string>

#include "api/assets.h"
#include "app/config.h"
#include "record/write.h"

namespace gomoku::app {

/// Returns after SIGINT or SIGTERM.
void serve(const Config& config, std::span<const api::File> built_in_client);

/// `file` may be `-` for standard input.
void convert(const std::string& file, record::Format format, const record::ReadOptions& options);

// These take a player's id or name, and may run beside the server.
void set_banned(const std::string& data, const std::string& player, bool banned);
void reset_password(const std::string& data, const std::string& player);

}  // namespace gomoku::app

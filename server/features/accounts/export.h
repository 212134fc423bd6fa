// A player's own data, however many games it has, in memory that does not grow with them.
#pragma once

#include "api/call.h"

namespace gomoku::accounts {

Async<api::Response> export_data(store::Store& store, const api::Call& call);

}  // namespace gomoku::accounts

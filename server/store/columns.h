// How names of enumerations, and pages of rows, pass between the tables and the rest of the server.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "rules/names.h"
#include "store/failures.h"

namespace gomoku::store {

template <class Enum>
std::optional<Enum> take_optional_name(Rows& rows) {
  const auto name = rows.take<std::optional<std::string>>();
  if (!name) return std::nullopt;
  if (const auto value = from_name<Enum>(*name)) return value;
  throw Damage("it holds an unknown value, " + *name);
}

template <class Enum>
Enum take_name(Rows& rows) {
  return take_optional_name<Enum>(rows).value_or(Enum{});
}

/// Lists run from the newest row backwards.
struct PageRequest {
  /// The previous page's `next`.
  std::int64_t after = std::numeric_limits<std::int64_t>::max();
  int limit = 30;
};

template <class T>
struct Page {
  std::vector<T> items;
  std::optional<std::int64_t> next;
  /// How many rows had to be left out.
  int damaged = 0;
};

/// `rows` holds up to one more than the limit, each with its number `n` first. `read` may throw `Damage`.
template <class Read>
auto take_page(Rows rows, const PageRequest& request, Read read) {
  Page<decltype(read(rows))> page;
  std::int64_t last = 0;
  while (rows.next()) {
    if (std::ssize(page.items) + page.damaged == request.limit) {
      page.next = last;
      break;
    }
    last = rows.take<std::int64_t>();
    try {
      page.items.push_back(read(rows));
    } catch (const Damage& damage) {
      report("row_damaged", damage);
      ++page.damaged;
    }
  }
  return page;
}

/// Every row of a one-column query.
template <class T>
std::vector<T> take_column(Rows rows) {
  std::vector<T> values;
  while (rows.next()) values.push_back(rows.take<T>());
  return values;
}

}  // namespace gomoku::store

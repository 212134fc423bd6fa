#include "features/my_rooms/sql.h"

#define UNFINISHED "status <> 'ended' AND closed = 0"
#define INDEX_BY(column) \
  "CREATE INDEX rooms_by_" column " ON rooms (" column ", n) WHERE " column " > 0 AND " UNFINISHED ";"
// Each part reads at most a page from its own index.
#define PAGE_BY(column)                                                                               \
  "SELECT * FROM (SELECT n, code FROM rooms WHERE " column " = ?1 AND " column " > 0 AND " UNFINISHED \
  " AND n < ?2 ORDER BY n DESC LIMIT ?3) by_" column

namespace gomoku::my_rooms {
namespace {

constexpr std::array kSteps{store::Migration{INDEX_BY("first_player") INDEX_BY("second_player")
                                                 INDEX_BY("first_driver") INDEX_BY("second_driver")}};

}  // namespace

constexpr store::SchemaPart kSchema{"my_rooms", kSteps};

store::Page<room::RoomCode> rooms_of(store::Database& db, room::PlayerId player,
                                     const store::PageRequest& request) {
  // clang-format off
  constexpr std::string_view kPage =
      PAGE_BY("first_player") " UNION " PAGE_BY("second_player") " UNION "
      PAGE_BY("first_driver") " UNION " PAGE_BY("second_driver") " ORDER BY n DESC LIMIT ?3";
  // clang-format on
  return take_page(db.query(kPage, player, request.after, request.limit + 1), request,
                   [](store::Rows& rows) { return rows.take<room::RoomCode>(); });
}

}  // namespace gomoku::my_rooms

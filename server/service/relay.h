// Keeps this node's rooms in step with other nodes' copies of them. What must be right is read from the
// database; the channel only says when to look, and carries chat.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "service/nodes.h"

namespace gomoku::service {

class LiveRoom;
class Rooms;

class Relay {
 public:
  /// The store must have a channel. `rooms` is first used from the loop.
  Relay(loop::Loop& loop, store::Store& store, Nodes& nodes, Rooms& rooms);

  /// Leads to one call of the room's `take_news`. All rooms that ask meanwhile share one query.
  void ask(std::shared_ptr<LiveRoom> room);

  void tell_stored(room::RoomCode code, room::Seq seq);
  void tell_chat(room::RoomCode code, bool spectators_only, std::string_view message);
  /// Stores the room's audience as it will be a moment from now, and goes on trying if that fails.
  void publish_presence(const std::shared_ptr<LiveRoom>& room);

  void follow(Nodes::Change change);

 private:
  void read_news();
  void write_presence();
  void tell(const std::string& line);
  void hear(std::string_view line);
  void poll();
  void start_afresh();

  loop::Loop& loop_;
  store::Store& store_;
  Nodes& nodes_;
  Rooms& rooms_;

  std::vector<std::shared_ptr<LiveRoom>> asking_;
  bool reading_ = false;
  std::map<room::RoomCode, std::shared_ptr<LiveRoom>> unpublished_;
  bool writing_ = false;
  loop::Timer write_again_;
  std::string untold_;
  std::int64_t polls_ = 0;
  loop::Ticker poller_;
};

}  // namespace gomoku::service

// The least that a room server can do: one read for each move, and one write of it for each member of the
// room. It checks, parses and stores nothing. It prints its port, and serves one run of the driver.
#include <deque>
#include <iostream>
#include <map>
#include <vector>

#include "link.h"

namespace bench {
namespace {

struct Room {
  std::vector<const Link*> members;
  int moves = 0;
};

struct Member {
  explicit Member(int descriptor) : link(descriptor) {}
  Link link;
  Room* room = nullptr;
};

void answer(const Member& sender, std::string_view message) {
  const std::string_view point = between(message, R"("at":")", "\"");
  if (point.empty()) {
    sender.link.write(framed(Side::server, R"({"type":"state","seq":0,"game":{"status":"playing"}})"));
    return;
  }
  const int seq = ++sender.room->moves;
  std::string moved = R"({"type":"moved","seq":)" + std::to_string(seq);
  moved.append(R"(,"at":")").append(point).append(seq % 2 == 0 ? R"(","turn":0})" : R"(","turn":1})");
  const std::string bytes = framed(Side::server, moved);
  for (const Link* member : sender.room->members) member->write(bytes);
}

class Relay {
 public:
  Relay() {
    sockaddr_in address = local_address(0);
    socklen_t size = sizeof address;
    checked(bind(listener_, reinterpret_cast<sockaddr*>(&address), size), "bind");
    checked(listen(listener_, SOMAXCONN), "listen");
    checked(getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
    poller_.add(listener_, nullptr);
    std::cout << "listening on http://127.0.0.1:" << ntohs(address.sin_port) << std::endl;
  }

  [[noreturn]] void run() {
    while (true) {
      for (const epoll_event& event : poller_.wait(-1)) {
        if (event.data.ptr == nullptr) {
          admit();
        } else {
          serve(*static_cast<Member*>(event.data.ptr));
        }
      }
    }
  }

 private:
  void admit() {
    Member& member = members_.emplace_back(checked(accept(listener_, nullptr, nullptr), "accept"));
    poller_.add(member.link.descriptor(), &member);
  }

  void serve(Member& member) {
    member.link.read();
    if (member.room != nullptr) {
      while (const auto frame = member.link.next_frame()) answer(member, frame->payload);
    } else if (const auto head = member.link.next_head()) {
      member.room = &rooms_[std::string(between(*head, "/ws/rooms/", " "))];
      member.room->members.push_back(&member.link);
      member.link.write("HTTP/1.1 101 Switching Protocols\r\n\r\n");
    }
  }

  int listener_ = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  Poller poller_;
  std::deque<Member> members_;
  std::map<std::string, Room> rooms_;
};

}  // namespace
}  // namespace bench

int main() try { bench::Relay().run(); } catch (const std::exception& error) {
  std::cerr << "relay: " << error.what() << '\n';
  return 1;
}

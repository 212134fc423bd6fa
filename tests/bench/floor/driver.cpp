// Plays games on a server, or on the relay, at so little cost that the server sets the pace. It obeys a line
// of its input at a time, and answers each with "done":
//   room PORT CODE BLACK_TOKEN WHITE_TOKEN SPECTATORS   joins them all, and waits until the game has begun
//   race POINT...   plays these in every room, each as soon as its player has heard the one before
//   step POINT...   plays these in every room, each once everybody has heard the one before
#include <deque>
#include <iostream>
#include <iterator>
#include <sstream>
#include <vector>

#include "link.h"

namespace bench {
namespace {

constexpr int kPatienceMs = 30'000;
constexpr std::size_t kSpectator = 2;

int connect_to(std::uint16_t port) {
  const int descriptor = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  const sockaddr_in address = local_address(port);
  checked(connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
  return descriptor;
}

struct Member {
  Member(std::uint16_t port, std::size_t place) : link(connect_to(port)), seat(place) {}
  Link link;
  /// 0 for black, 1 for white, or `kSpectator`.
  std::size_t seat;
  std::string seq;
  std::size_t moves_heard = 0;
  bool has_begun = false;
};

class Driver {
 public:
  void obey(std::istream& words) {
    std::string order;
    words >> order;
    if (order == "room") return fill_room(words);
    if (order != "race" && order != "step") throw std::invalid_argument("unknown order: " + order);
    points_.assign(std::istream_iterator<std::string>(words), {});
    const std::size_t stride = order == "race" ? points_.size() : 1;
    while (allowed_moves_ < points_.size()) {
      allowed_moves_ += stride;
      awaited_ += stride * members_.size();
      for (const Member* player : players_) move_if_due(*player);
      listen();
    }
  }

 private:
  void fill_room(std::istream& words) {
    std::uint16_t port = 0;
    std::string code;
    std::array<std::string, 2> tokens;
    int spectators = 0;
    if (!(words >> port >> code >> tokens[0] >> tokens[1] >> spectators))
      throw std::invalid_argument("a room needs a port, a code, two tokens and a number of spectators");
    for (const std::size_t seat : {0, 1}) {
      const std::string message = R"({"type":"join","as":"player","token":")" + tokens[seat] + R"("})";
      players_.push_back(&join(port, code, seat, message));
    }
    for (; spectators > 0; --spectators) join(port, code, kSpectator, R"({"type":"join","as":"spectator"})");
    listen();
  }

  Member& join(std::uint16_t port, const std::string& code, std::size_t seat, std::string_view message) {
    Member& member = members_.emplace_back(port, seat);
    member.link.write("GET /ws/rooms/" + code +
                      " HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    std::optional<std::string_view> head;
    while (!(head = member.link.next_head())) member.link.read();
    if (between(*head, " ", " ") != "101") throw std::runtime_error("no upgrade: " + std::string(*head));
    member.link.write(framed(Side::client, message));
    poller_.add(member.link.descriptor(), &member);
    ++awaited_;
    return member;
  }

  void listen() {
    while (awaited_ > 0) {
      const auto events = poller_.wait(kPatienceMs);
      if (events.empty()) throw std::runtime_error(std::to_string(awaited_) + " messages never came");
      for (const epoll_event& event : events) {
        Member& member = *static_cast<Member*>(event.data.ptr);
        member.link.read();
        while (const auto frame = member.link.next_frame()) {
          if (frame->opcode == Opcode::text) hear(member, frame->payload);
          if (frame->opcode == Opcode::ping)
            member.link.write(framed(Side::client, frame->payload, Opcode::pong));
        }
      }
    }
  }

  void hear(Member& member, std::string_view message) {
    const std::string_view type = between(message, R"("type":")", "\"");
    if (type == "error") throw std::runtime_error("refused: " + std::string(message));
    if (type != "moved" && type != "state") return;
    member.seq = between(message, R"("seq":)", ",}");
    if (type == "moved") {
      if (between(message, R"("at":")", "\"") != points_.at(member.moves_heard))
        throw std::runtime_error("not the move that was due: " + std::string(message));
      ++member.moves_heard;
      --awaited_;
      move_if_due(member);
    } else if (!member.has_begun && between(message, R"("status":")", "\"") == "playing") {
      member.has_begun = true;
      --awaited_;
    }
  }

  void move_if_due(const Member& member) const {
    if (member.moves_heard >= allowed_moves_ || member.moves_heard % 2 != member.seat) return;
    const std::string& point = points_[member.moves_heard];
    member.link.write(
        framed(Side::client, R"({"type":"move","seq":)" + member.seq + R"(,"at":")" + point + R"("})"));
  }

  Poller poller_;
  std::deque<Member> members_;
  std::vector<const Member*> players_;
  std::vector<std::string> points_;
  /// How far the games may go for now.
  std::size_t allowed_moves_ = 0;
  /// Starts and moves that members have yet to hear of.
  std::size_t awaited_ = 0;
};

}  // namespace
}  // namespace bench

int main() try {
  bench::Driver driver;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    driver.obey(words);
    std::cout << "done" << std::endl;
  }
} catch (const std::exception& error) {
  std::cerr << "driver: " << error.what() << '\n';
  return 1;
}

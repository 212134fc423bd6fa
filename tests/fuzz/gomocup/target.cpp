// Fuzzes the engine's Gomocup protocol. An input is what a tournament manager writes.
#include <algorithm>
#include <sstream>

#include "fuzz/check.h"
#include "gomocup/brain.h"
#include "gomocup/input.h"

namespace gomoku::fuzz {
namespace {

using namespace std::chrono_literals;

bool is_points(std::string_view reply) {
  return !reply.empty() && reply.find_first_not_of("0123456789, ") == std::string_view::npos;
}

class Manager {
 public:
  /// The one reply to `line`, apart from messages; empty if there is none.
  std::string ask(std::string_view line) {
    looks_ = 0;
    out_.str("");
    brain_.handle(line);
    std::istringstream lines(out_.str());
    std::string reply;
    for (std::string next; std::getline(lines, next);) {
      check(reply.empty(), "nothing follows a reply", out_.str());
      if (!next.starts_with("MESSAGE ")) reply = next;
    }
    const bool known = reply.starts_with("FORBID ") || reply.empty() || reply == "OK" || reply == "SWAP" ||
                       is_points(reply) || reply.starts_with("ERROR ") || reply.starts_with("UNKNOWN ") ||
                       reply.starts_with("name=");
    check(known, "a reply is one of the protocol's", reply);
    return reply;
  }

 private:
  /// A search looks at the clock every 128 nodes. Time jumps past any limit after a few looks for one line,
  /// and at once when the input has used its share, so all searches are tiny whatever INFO says.
  std::chrono::steady_clock::time_point look() {
    ++looks_;
    const bool in_time = looks_ == 1 || (looks_ <= 5 && --spare_looks_ >= 0);
    return now_ += in_time ? 1ms : 25h;
  }

  std::chrono::steady_clock::time_point now_;
  int looks_ = 0;
  int spare_looks_ = 8;
  std::ostringstream out_;
  gomocup::Brain brain_{out_, [this] { return look(); }, [] { return false; }, {.max_memory = 1}};
};

void run(const std::string& script) {
  std::istringstream in(script);
  gomocup::Input input(in);
  Manager manager;
  for (std::string line = input.next(); line != "END"; line = input.next()) {
    const std::string reply = manager.ask(line);
    if (!is_points(reply) || std::ranges::count(reply, ',') > 1) continue;
    check(manager.ask("TAKEBACK " + reply) == "OK" && manager.ask("PLAY " + reply) == reply,
          "the point in a reply holds a stone", reply);
  }
  manager.ask("DONE");
  check(manager.ask("START 9") == "OK" && manager.ask("PLAY 4,4") == "4,4", "a new game can always start");
}

}  // namespace
}  // namespace gomoku::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gomoku::fuzz::run({data, data + size});
  return 0;
}

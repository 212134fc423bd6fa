#include "lab/program_player.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <sstream>
#include <stdexcept>

namespace gomoku::lab {
namespace {

constexpr int kDefaultTurnMs = 30'000;
constexpr int kGraceMs = 5000;
/// The protocol's codes, by `rules::Rule`.
constexpr std::array kRuleCodes{0, 1, 4, 8, 9};

/// A program with its standard input and output on one socket.
class Child {
 public:
  explicit Child(const std::filesystem::path& path) : name_(path.string()) {
    if (access(path.c_str(), X_OK) != 0) throw std::runtime_error("cannot run " + name_);
    const std::filesystem::path program = std::filesystem::absolute(path);
    const std::filesystem::path folder = program.parent_path();
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0) pid_ = fork();
    if (pid_ < 0) fail("cannot be started");
    if (pid_ == 0) {
      dup2(ends[1], STDIN_FILENO);
      dup2(ends[1], STDOUT_FILENO);
      if (chdir(folder.c_str()) == 0) execl(program.c_str(), program.c_str(), nullptr);
      _exit(1);
    }
    close(ends[1]);
    socket_ = ends[0];
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    close(socket_);
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }

  void write(const std::string& text) const {
    if (send(socket_, text.data(), text.size(), MSG_NOSIGNAL) != std::ssize(text)) fail("has ended");
  }

  std::string read_line(int patience_ms) {
    std::size_t end = 0;
    while ((end = unread_.find_first_of("\r\n")) == std::string::npos) {
      pollfd readable{socket_, POLLIN, 0};
      if (poll(&readable, 1, patience_ms) <= 0) fail("did not answer in time");
      std::array<char, 4096> bytes{};
      const ssize_t count = read(socket_, bytes.data(), bytes.size());
      if (count <= 0) fail("has ended");
      unread_.append(bytes.data(), count);
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.starts_with("ERROR") || line.starts_with("UNKNOWN")) fail("said " + line);
    return line;
  }

 private:
  [[noreturn]] void fail(const std::string& what) const { throw std::runtime_error(name_ + " " + what); }

  std::string name_;
  pid_t pid_ = -1;
  int socket_ = -1;
  std::string unread_;
};

class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(const std::string& path, const std::vector<Option>& infos) : child_(path) {
    infos_ = "INFO timeout_match 0\nINFO timeout_turn " + std::to_string(kDefaultTurnMs) + "\n";
    for (const auto& [key, value] : infos) {
      infos_.append("INFO ").append(key).append(" ").append(value).append("\n");
      if (key == "timeout_turn") std::istringstream(value) >> turn_ms_;
    }
  }

  void start(const game::Terms& terms, std::uint64_t) override {
    child_.write("START " + std::to_string(terms.size) + "\n");
    while (!child_.read_line(turn_ms_ + kGraceMs).starts_with("OK")) {
    }
    child_.write(infos_ + "INFO rule " + std::to_string(kRuleCodes[static_cast<int>(terms.rule)]) + "\n");
  }

  rules::Point move(const game::Game& game) override {
    const int top = game.terms().size - 1;
    std::ostringstream board;
    board << "BOARD\n";
    for (const rules::Point at : game.moves()) {
      if (at == rules::kPass) continue;
      board << +at.column << ',' << top - at.row << ',' << (game.board().holds(at, game.next_color()) ? 1 : 2)
            << '\n';
    }
    child_.write(board.str() + "DONE\n");
    while (true) {
      std::istringstream line(child_.read_line(turn_ms_ + kGraceMs));
      int x = 0;
      int y = 0;
      if (char comma = 0; line >> x >> comma >> y && comma == ',')
        return {std::clamp(x, -1, 99), std::clamp(top - y, -1, 99)};
    }
  }

 private:
  Child child_;
  std::string infos_;
  int turn_ms_ = kDefaultTurnMs;
};

}  // namespace

std::unique_ptr<Player> make_program_player(const std::string& path, const std::vector<Option>& infos) {
  return std::make_unique<ProgramPlayer>(path, infos);
}

}  // namespace gomoku::lab

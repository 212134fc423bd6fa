#include "lab/program_player.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "lab/child_process.h"

namespace gomoku::lab {
namespace {

constexpr int kDefaultTurnMs = 30'000;
constexpr std::chrono::seconds kGrace{5};
/// The protocol's codes, by `rules::Rule`.
constexpr std::array kRuleCodes{0, 1, 4, 8, 9};

class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(const std::string& path, const std::vector<Option>& infos) : path_(path), child_(path) {
    infos_ = "INFO timeout_match 0\nINFO timeout_turn " + std::to_string(kDefaultTurnMs) + "\n";
    for (const auto& [key, value] : infos) {
      infos_.append("INFO ").append(key).append(" ").append(value).append("\n");
      if (key == "timeout_turn") std::istringstream(value) >> turn_ms_;
    }
  }

  void start(const game::Terms& terms, std::uint64_t) override {
    ask("START " + std::to_string(terms.size) + "\n");
    while (!read_line().starts_with("OK")) {
    }
    ask(infos_ + "INFO rule " + std::to_string(kRuleCodes[static_cast<int>(terms.rule)]) + "\n");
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
    ask(board.str() + "DONE\n");
    while (true) {
      std::istringstream line(read_line());
      int x = 0;
      int y = 0;
      if (char comma = 0; line >> x >> comma >> y && comma == ',')
        return {std::clamp(x, -1, 99), std::clamp(top - y, -1, 99)};
    }
  }

 private:
  /// Starts the time for the answer, which messages before it do not prolong.
  void ask(const std::string& text) {
    deadline_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(turn_ms_) + kGrace;
    child_.write(text, deadline_);
  }

  std::string read_line() {
    std::string line = child_.read_line(deadline_);
    if (line.starts_with("ERROR") || line.starts_with("UNKNOWN"))
      throw std::runtime_error(path_ + " said " + line);
    return line;
  }

  std::string path_;
  ChildProcess child_;
  ChildProcess::Deadline deadline_;
  std::string infos_;
  int turn_ms_ = kDefaultTurnMs;
};

}  // namespace

std::unique_ptr<Player> make_program_player(const std::string& path, const std::vector<Option>& infos) {
  return std::make_unique<ProgramPlayer>(path, infos);
}

}  // namespace gomoku::lab

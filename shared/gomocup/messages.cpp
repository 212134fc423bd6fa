#include "gomocup/messages.h"

#include "rules/forbidden.h"

namespace gomoku::gomocup {
namespace {

std::string score_of(const engine::Variation& line) {
  if (line.win_in > 0) return "+M" + std::to_string(2 * line.win_in - 1);
  if (line.win_in < 0) return "-M" + std::to_string(-2 * line.win_in);
  return std::to_string(line.score);
}

/// The moves as the manager's board labels them. Yixin-Board sends a point's row first, so its board is the
/// mirror image of ours.
std::string moves_of(const engine::Variation& line, int size, bool yixin) {
  std::string text;
  for (const rules::Point at : line.moves) {
    if (!text.empty()) text += ' ';
    text += to_string(yixin ? rules::Point(size - 1 - at.row, size - 1 - at.column) : at);
  }
  return text;
}

std::string two_digits(int number) { return (number < 10 ? "0" : "") + std::to_string(number); }

}  // namespace

std::vector<std::string> messages_about(const engine::Analysis& analysis, const Stones& stones,
                                        const Settings& settings) {
  std::vector<std::string> messages;
  if (analysis.lines.empty()) return messages;
  if (settings.show_detail) {
    const auto mark = [&](const std::string& text) { messages.push_back("MESSAGE REALTIME " + text); };
    mark("REFRESH");
    for (const engine::Variation& line : analysis.lines) {
      const std::string point = stones.text_of(line.moves[0]);
      // A point is shown as searched only if it was first shown as being searched.
      mark("POS " + point);
      mark("DONE " + point);
      if (line.win_in < 0) mark("LOSE " + point);
    }
    const engine::Variation& best = analysis.lines[0];
    mark("VAL " + std::to_string(best.score));
    mark("PV " + moves_of(best, stones.size(), settings.yixin));
    mark("BEST " + stones.text_of(best.moves[0]));
  }
  int rank = 0;
  for (const engine::Variation& line : analysis.lines) {
    std::string text = "MESSAGE ";
    if (analysis.lines.size() > 1) text += "(" + std::to_string(++rank) + ") ";
    text += "depth " + std::to_string(analysis.depth) + " eval " + score_of(line) + " nodes " +
            std::to_string(analysis.nodes) + " line " + moves_of(line, stones.size(), settings.yixin);
    messages.push_back(text);
  }
  return messages;
}

std::string forbidden_points_reply(const Stones& stones, rules::Rule rule) {
  std::string reply = "FORBID ";
  if (rule == rules::Rule::renju) {
    for (const rules::ForbiddenPoint& point : rules::forbidden_points(stones.position(rule).board))
      reply += two_digits(point.at.column) + two_digits(stones.size() - 1 - point.at.row);
  }
  return reply + ".";
}

}  // namespace gomoku::gomocup

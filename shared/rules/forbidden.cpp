#include "rules/forbidden.h"

#include <algorithm>

namespace gomoku::rules {
namespace {

constexpr Color kBlack = Color::black;

/// Part of a line, in steps from the point being judged.
struct Span {
  Direction direction;
  int from;
  int to;

  int length() const { return to - from + 1; }
};

/// The shapes that one move makes: at most two fours on each line.
struct Shapes {
  std::array<Span, 8> spans{};
  int count = 0;

  void add(Span span) { spans[count++] = span; }
};

/// The black stones joined to `at`, counting `at` as one.
Span run_through(const Board& board, Point at, Direction direction) {
  return {direction, -board.run(at, direction, -1, kBlack), board.run(at, direction, 1, kBlack)};
}

/// The run after black also fills the point just past one end of it, if that point is empty.
std::optional<Span> extended(const Board& board, Point at, Span run, int sign) {
  const Point gap = step(at, run.direction, sign < 0 ? run.from - 1 : run.to + 1);
  if (!board.is_empty(gap)) return std::nullopt;
  (sign < 0 ? run.from : run.to) += sign * (1 + board.run(gap, run.direction, sign, kBlack));
  return run;
}

bool completes_five(const Board& board, Point at, Span run, int sign) {
  const auto longer = extended(board, at, run, sign);
  return longer && longer->length() == 5;
}

bool is_straight_four(const Board& board, Point at, Span run) {
  return run.length() == 4 && completes_five(board, at, run, -1) && completes_five(board, at, run, 1);
}

bool makes_five(const Board& board, Point at) {
  return std::ranges::any_of(kDirections,
                             [&](Direction d) { return run_through(board, at, d).length() == 5; });
}

void add_fours(const Board& board, Point at, Span run, Shapes& fours) {
  for (const int sign : {-1, 1}) {
    if (!completes_five(board, at, run, sign)) continue;
    fours.add(*extended(board, at, run, sign));
    if (run.length() == 4) return;  // Both ends of a straight four complete the same four.
  }
}

/// The straight four that one more stone makes of `run` on the side `sign`.
std::optional<Span> straight_four_from(const Board& board, Point at, Span run, int sign) {
  const auto four = extended(board, at, run, sign);
  return four && is_straight_four(board, at, *four) ? four : std::nullopt;
}

std::optional<Foul> judge(const Board& board, Point at, Shapes& evidence);

/// The threes through `at` whose straight four black may really play.
Shapes real_threes(Board board, Point at, const Shapes& runs) {
  board.place(at, kBlack);
  Shapes threes;
  for (int i = 0; i < runs.count; ++i) {
    const Span run = runs.spans[i];
    for (const int sign : {-1, 1}) {
      const auto four = straight_four_from(board, at, run, sign);
      const Point gap = step(at, run.direction, sign < 0 ? run.from - 1 : run.to + 1);
      Shapes unused;
      if (!four || makes_five(board, gap) || judge(board, gap, unused)) continue;
      threes.add(*four);
      break;
    }
  }
  return threes;
}

std::optional<Foul> judge(const Board& board, Point at, Shapes& evidence) {
  Shapes overlines;
  Shapes fours;
  Shapes possible_threes;
  for (const Direction direction : kDirections) {
    const Span run = run_through(board, at, direction);
    if (run.length() == 5) return std::nullopt;
    if (run.length() > 5) overlines.add(run);
    add_fours(board, at, run, fours);
    if (straight_four_from(board, at, run, -1) || straight_four_from(board, at, run, 1)) {
      possible_threes.add(run);
    }
  }
  if (overlines.count > 0) {
    evidence = overlines;
    return Foul::overline;
  }
  if (fours.count > 1) {
    evidence = fours;
    return Foul::double_four;
  }
  if (possible_threes.count < 2) return std::nullopt;
  evidence = real_threes(board, at, possible_threes);
  return evidence.count > 1 ? std::optional(Foul::double_three) : std::nullopt;
}

}  // namespace

std::optional<Foul> foul_at(const Board& board, Point at) {
  Shapes unused;
  return judge(board, at, unused);
}

std::optional<ForbiddenPoint> explain_foul(const Board& board, Point at) {
  Shapes evidence;
  const auto foul = judge(board, at, evidence);
  if (!foul) return std::nullopt;
  ForbiddenPoint found{at, *foul, {}};
  for (int i = 0; i < evidence.count; ++i) {
    const Span span = evidence.spans[i];
    Line& line = found.lines.emplace_back();
    for (int offset = span.from; offset <= span.to; ++offset) {
      const Point stone = step(at, span.direction, offset);
      if (offset == 0 || board.holds(stone, kBlack)) line.push_back(stone);
    }
  }
  return found;
}

std::vector<ForbiddenPoint> forbidden_points(const Board& board) {
  std::vector<ForbiddenPoint> points;
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (!board.is_empty({column, row})) continue;
      if (auto found = explain_foul(board, {column, row})) points.push_back(std::move(*found));
    }
  }
  return points;
}

}  // namespace gomoku::rules

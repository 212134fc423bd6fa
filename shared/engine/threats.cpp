#include "engine/threats.h"

#include <algorithm>
#include <optional>

#include "rules/forbidden.h"

namespace gomoku::engine {
namespace {

using rules::Board;
using rules::Color;
using rules::Direction;
using rules::Point;
using Points = std::vector<Point>;

void add_new(Points& to, const Points& points) {
  for (const Point at : points) {
    if (std::ranges::count(to, at) == 0) to.push_back(at);
  }
  std::ranges::sort(to);
}

/// Finds one colour's fours and threes with the rulebook alone.
class Finder {
 public:
  Finder(const Board& board, rules::Rule rule, Color color) : board_(board), rule_(rule), color_(color) {}

  std::vector<Threat> find() {
    for (const Direction direction : rules::kDirections) {
      for_each_empty([&](Point at) { find_four(at, direction); });
      for_each_empty([&](Point at) { find_three(at, direction); });
    }
    return shapes_;
  }

 private:
  template <class Visit>
  void for_each_empty(Visit visit) const {
    for (int row = 0; row < board_.size(); ++row) {
      for (int column = 0; column < board_.size(); ++column) {
        if (board_.is_empty({column, row})) visit(Point{column, row});
      }
    }
  }

  /// The stones that a stone on the empty point `at` would join in a five along `direction`.
  Points five_through(Point at, Direction direction) const {
    if (!board_.is_empty(at) ||
        board_.run(at, direction, -1, color_) + board_.run(at, direction, 1, color_) < 4)
      return {};
    Board line(board_.size());
    for (int i = -board_.size(); i <= board_.size(); ++i) {
      if (const auto color = board_.color_at(step(at, direction, i)))
        line.place(step(at, direction, i), *color);
    }
    Points stones = winning_line(line, rule_, at, color_);
    std::erase(stones, at);
    return stones;
  }

  /// The points just past both ends of the run through `at`, if each would make a five.
  std::optional<std::array<Point, 2>> winning_ends(Point at, Direction direction) const {
    const std::array ends{step(at, direction, -1 - board_.run(at, direction, -1, color_)),
                          step(at, direction, 1 + board_.run(at, direction, 1, color_))};
    const auto wins = [&](Point end) { return !five_through(end, direction).empty(); };
    return std::ranges::all_of(ends, wins) ? std::optional(ends) : std::nullopt;
  }

  /// Whether one stone on either end leaves the other a five, which in caro it may not.
  bool is_unstoppable(const std::array<Point, 2>& ends, Direction direction) {
    return std::ranges::all_of(std::array{0, 1}, [&](int blocked) {
      board_.place(ends[blocked], other(color_));
      const bool wins = !five_through(ends[1 - blocked], direction).empty();
      board_.remove(ends[blocked]);
      return wins;
    });
  }

  void find_four(Point at, Direction direction) {
    const Points stones = five_through(at, direction);
    if (stones.empty()) return;
    Threat& four = add(ThreatKind::four, stones, at);
    if (four.points.size() == 2 && is_unstoppable({four.points[0], four.points[1]}, direction)) {
      four.kind = ThreatKind::open_four;
    }
  }

  void find_three(Point at, Direction direction) {
    const int behind = board_.run(at, direction, -1, color_);
    const int ahead = board_.run(at, direction, 1, color_);
    if (behind + ahead != 3) return;
    if (rule_ == rules::Rule::renju && color_ == Color::black && foul_at(board_, at)) return;
    Points stones;
    for (int i = -behind; i <= ahead; ++i) {
      if (i != 0) stones.push_back(step(at, direction, i));
    }
    const auto holds_them = [&](const Threat& shape) {
      return shape.kind != ThreatKind::open_three && std::ranges::includes(shape.stones, stones);
    };
    if (std::ranges::any_of(shapes_, holds_them)) return;
    board_.place(at, color_);
    const auto ends = winning_ends(at, direction);
    if (ends && is_unstoppable(*ends, direction)) add(ThreatKind::open_three, stones, at);
    board_.remove(at);
  }

  Threat& add(ThreatKind kind, const Points& stones, Point completion) {
    auto shape = std::ranges::find(shapes_, stones, &Threat::stones);
    if (shape == shapes_.end()) shape = shapes_.insert(shape, {kind, color_, stones, {}});
    add_new(shape->points, {completion});
    return *shape;
  }

  Board board_;
  rules::Rule rule_;
  Color color_;
  std::vector<Threat> shapes_;
};

int urgency(const Threat& threat) {
  using enum ThreatKind;
  constexpr std::array kOrder{open_four, double_four, four_three, four, double_three, open_three};
  return static_cast<int>(std::ranges::find(kOrder, threat.kind) - kOrder.begin());
}

bool share_a_point(const Points& a, const Points& b) { return std::ranges::find_first_of(a, b) != a.end(); }

/// Two shapes make a double threat if they share a stone and no single point completes both.
std::optional<ThreatKind> joint_kind(const Threat& stronger, const Threat& weaker) {
  using enum ThreatKind;
  if (!share_a_point(stronger.stones, weaker.stones) || share_a_point(stronger.points, weaker.points))
    return std::nullopt;
  if (stronger.kind == four && weaker.kind == four) return double_four;
  if (stronger.kind == four && weaker.kind == open_three) return four_three;
  const auto shared = [&](Point at) { return std::ranges::count(weaker.stones, at) > 0; };
  const bool crossing = std::ranges::count_if(stronger.stones, shared) == 1;
  if (stronger.kind == open_three && crossing) return double_three;
  return std::nullopt;
}

void sort_by_urgency(std::vector<Threat>& threats) { std::ranges::stable_sort(threats, {}, urgency); }

}  // namespace

std::vector<Threat> find_threats(const Board& board, rules::Rule rule) {
  std::vector<Threat> threats;
  for (const Color color : {Color::black, Color::white}) {
    std::vector<Threat> shapes = Finder(board, rule, color).find();
    sort_by_urgency(shapes);
    for (auto shape = shapes.begin(); shape != shapes.end(); ++shape) {
      const auto partner = std::find_if(shape + 1, shapes.end(),
                                        [&](const Threat& weaker) { return joint_kind(*shape, weaker); });
      if (partner != shapes.end()) {
        shape->kind = *joint_kind(*shape, *partner);
        add_new(shape->stones, partner->stones);
        add_new(shape->points, partner->points);
        shapes.erase(partner);
      }
      threats.push_back(*shape);
    }
  }
  sort_by_urgency(threats);
  return threats;
}

}  // namespace gomoku::engine

#include "lab/puzzles.h"

#include <numeric>
#include <ostream>

#include "engine/bot.h"
#include "engine/proof.h"

namespace gomoku::lab {
namespace {

using rules::Rule;

constexpr int kSize = 15;
constexpr std::size_t kMostStones = 44;
/// Small enough that a phone can repeat the proof while the player waits.
constexpr std::uint64_t kProofNodes = 400'000;

Start play_game(engine::Engine& engine, engine::Random& random) {
  const Rule rule = random.percent(75) ? Rule::freestyle : Rule::renju;
  game::Game game({rule, kSize}, game::Seat::first);
  const engine::Limits limits{.seed = random.next()};
  const std::array levels{random.between(4, 7), random.between(4, 7)};
  while (!game.result() && game.moves().size() < kMostStones) {
    game.play(game.turn(), choose_action(engine, game, {levels[index_of(game.turn())]}, limits));
  }
  return {rule, kSize, game.result() ? game.moves() : std::vector<rules::Point>{}};
}

/// The longest win that is still wanted among the winner's last positions.
std::optional<Puzzle> puzzle_from(engine::Engine& engine, Start start, const std::vector<int>& wanted) {
  int longest = static_cast<int>(wanted.size());
  while (wanted[longest - 1] == 0) --longest;
  std::optional<Puzzle> found;
  for (std::size_t back = 1; start.moves.size() > back; back = 2) {
    start.moves.resize(start.moves.size() - back);
    const engine::Proof proof = prove_win(engine, start.position(), longest, {.nodes = kProofNodes});
    if (proof.verdict != engine::Verdict::win || std::ssize(proof.line) != 2 * proof.win_in - 1) break;
    // A first move that merely blocks a four leaves nothing to find.
    const bool forced =
        prove_win(engine, start.position().after(rules::kPass), 1).verdict == engine::Verdict::win;
    if (wanted[proof.win_in - 1] > 0 && (!forced || proof.win_in == 1))
      found = {start, proof.win_in, proof.line};
    if (proof.win_in == longest) break;
  }
  return found;
}

}  // namespace

std::vector<Puzzle> mine_puzzles(const std::vector<int>& counts, std::uint64_t seed) {
  engine::Engine engine;
  engine::Random random(seed);
  std::vector<int> wanted = counts;
  std::vector<Puzzle> puzzles;
  while (std::ssize(puzzles) < std::accumulate(counts.begin(), counts.end(), 0)) {
    const auto puzzle = puzzle_from(engine, play_game(engine, random), wanted);
    if (!puzzle || std::ranges::any_of(puzzles, [&](const Puzzle& known) {
          return known.start.moves == puzzle->start.moves;
        }))
      continue;
    --wanted[puzzle->win_in - 1];
    puzzles.push_back(*puzzle);
  }
  std::ranges::stable_sort(
      puzzles, {}, [](const Puzzle& puzzle) { return std::pair(puzzle.win_in, puzzle.start.moves.size()); });
  return puzzles;
}

void write_puzzles(std::ostream& out, const std::vector<Puzzle>& puzzles) {
  out << "[";
  for (const Puzzle& puzzle : puzzles) {
    out << (&puzzle == puzzles.data() ? "\n" : ",\n") << R"({"rule":")" << name_of(puzzle.start.rule)
        << R"(","size":)" << puzzle.start.size << R"(,"moves":")";
    for (const rules::Point at : puzzle.start.moves) out << to_string(at);
    out << R"(","win_in":)" << puzzle.win_in << R"(,"solution":[)";
    for (const rules::Point& at : puzzle.solution)
      out << (&at == puzzle.solution.data() ? "\"" : ",\"") << to_string(at) << '"';
    out << "]}";
  }
  out << "\n]\n";
}

}  // namespace gomoku::lab

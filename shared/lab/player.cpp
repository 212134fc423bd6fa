#include "lab/player.h"

#include <charconv>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "engine/bot.h"
#include "engine/searcher.h"
#include "lab/program_player.h"
#include "lab/tunables.h"
#include "lab/weights_file.h"

namespace gomoku::lab {
namespace {

using engine::Tuning;

constexpr int kDefaultNodes = 10'000;

int number_of(const Option& option, int least = 0, int most = 1'000'000'000) {
  int number = 0;
  const char* last = option.value.data() + option.value.size();
  const auto [end, error] = std::from_chars(option.value.data(), last, number);
  if (error != std::errc{} || end != last || number < least || number > most) {
    throw std::runtime_error(option.key + " must be a number from " + std::to_string(least) + " to " +
                             std::to_string(most));
  }
  return number;
}

class BotPlayer final : public Player {
 public:
  explicit BotPlayer(const std::vector<Option>& options) {
    for (const Option& option : options) {
      if (option.key == "level") {
        bot_.level = number_of(option, engine::kMinLevel, engine::kMaxLevel);
      } else if (option.key == "nodes") {
        limits_.nodes = number_of(option, 1);
      } else if (const auto style = from_name<engine::Style>(option.value); style && option.key == "style") {
        bot_.style = *style;
      } else {
        throw std::runtime_error("a bot has no option " + option.key + "=" + option.value);
      }
    }
    if (limits_.nodes == 0 && engine::node_budget(bot_.level) == 0)
      throw std::runtime_error("level 10 needs nodes");
  }

  void start(const game::Terms&, std::uint64_t seed) override { limits_.seed = seed; }
  rules::Point move(const game::Game& game) override {
    return std::get<game::Move>(choose_action(engine_, game, bot_, limits_)).at;
  }

 private:
  engine::Engine engine_;
  engine::Bot bot_;
  engine::Limits limits_;
};

class SearchPlayer final : public Player {
 public:
  explicit SearchPlayer(const std::vector<Option>& options) {
    Tuning tuning;
    for (const Option& option : options) {
      const auto* tunable = std::ranges::find(kTunables, option.key, &Tunable::name);
      if (tunable != kTunables.end()) {
        tuning.*tunable->field = number_of(option, tunable->least, kMostTunable);
      } else if (option.key == "nodes") {
        limits_.nodes = number_of(option, 1);
      } else if (option.key == "weights") {
        std::ifstream file(option.value);
        if (!file) throw std::runtime_error("cannot read " + option.value);
        weights_ = read_weights(file);
      } else {
        throw std::runtime_error("the search has no option " + option.key);
      }
    }
    searcher_ = std::make_unique<engine::Searcher>(engine::Engine::kDefaultMemory, weights_, tuning);
  }

  void start(const game::Terms&, std::uint64_t) override { same_game_ = false; }
  rules::Point move(const game::Game& game) override {
    engine::Budget budget(limits_);
    engine::Request request{.remember = std::exchange(same_game_, true), .settle = 0};
    request.progress = [](const engine::Outcome& so_far) { return so_far.moves.size() > 1; };
    const auto moves = searcher_->run(engine::position_of(game), request, budget).moves;
    return moves.empty() ? rules::kPass : engine::point_of(moves[0].cell);
  }

 private:
  engine::Weights weights_ = engine::trained_weights();
  std::unique_ptr<engine::Searcher> searcher_;
  engine::Limits limits_{.nodes = kDefaultNodes};
  bool same_game_ = false;
};

}  // namespace

std::unique_ptr<Player> make_player(const std::string& description) {
  std::istringstream text(description);
  std::string name;
  std::getline(text, name, ':');
  std::vector<Option> options;
  for (std::string pair; std::getline(text, pair, ',');) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) throw std::runtime_error("expected KEY=VALUE, not " + pair);
    options.push_back({pair.substr(0, equals), pair.substr(equals + 1)});
  }
  if (name == "bot") return std::make_unique<BotPlayer>(options);
  if (name == "search") return std::make_unique<SearchPlayer>(options);
  return make_program_player(name, options);
}

}  // namespace gomoku::lab

#include "service/matchmaker.h"

#include <algorithm>
#include <utility>

#include "rating/pairing.h"

namespace gomoku::service {
namespace {

constexpr room::Clock kMatchClock{std::chrono::minutes(10), std::chrono::seconds(5)};

}  // namespace

Matchmaker::Matchmaker(loop::Loop& loop, Rooms& rooms, const Options& options)
    : loop_(loop),
      rooms_(rooms),
      bot_offer_wait_(options.match_bot_offer_ms),
      round_(loop, loop::Millis(250), [this] { pair_all(); }) {}

std::uint64_t Matchmaker::add(Seek seek) {
  std::erase_if(seeks_, [&](const auto& entry) {
    return entry.second.player == seek.player || entry.second.peer == seek.peer;
  });
  seek.since = loop_.now();
  seeks_.emplace(++last_handle_, std::move(seek));
  round_.request();
  return last_handle_;
}

void Matchmaker::follow_change(const store::PlayerChange& change) {
  std::erase_if(seeks_, [&](const auto& entry) {
    const Seek& seek = entry.second;
    if (seek.player != change.id || std::ranges::count(change.digests, seek.digest) > 0) return false;
    seek.peer->close(CloseCode::signed_out, "the token no longer works");
    return true;
  });
}

void Matchmaker::pair_all() {
  if (seeks_.empty()) return;
  round_.request();
  struct Pool {
    std::vector<std::uint64_t> handles;
    std::vector<rating::Seeker> seekers;
  };
  std::map<rules::Rule, Pool> pools;
  for (auto& [handle, seek] : seeks_) {
    if (seek.paired) continue;
    const loop::Millis waited = elapsed(seek.since, loop_.now());
    pools[seek.rule].handles.push_back(handle);
    pools[seek.rule].seekers.push_back({seek.rating, waited});
    if (waited >= bot_offer_wait_ && !std::exchange(seek.bot_offered, true)) {
      seek.peer->send(protocol::encode_bot_offer(rating::bot_level_for(seek.rating)));
    }
  }
  for (const auto& [rule, pool] : pools) {
    for (const rating::Pair pair : rating::pair_up(pool.seekers))
      open_room(pool.handles[pair.first], pool.handles[pair.second]);
  }
}

void Matchmaker::open_room(std::uint64_t first, std::uint64_t second) {
  Seek& host = seeks_.at(first);
  Seek& guest = seeks_.at(second);
  host.paired = guest.paired = true;
  const room::Settings settings{.terms = {.rule = host.rule}, .clock = kMatchClock, .rated = true};
  rooms_.create(settings, host.player, guest.player, [=, this](const Expected<room::RoomCode>& code) {
    // If one has gone meanwhile, the other keeps seeking, and the unvisited room expires.
    const bool matched = code && seeks_.contains(first) && seeks_.contains(second);
    for (const std::uint64_t handle : {first, second}) {
      const auto entry = seeks_.find(handle);
      if (entry == seeks_.end()) continue;
      entry->second.paired = false;
      if (!matched) continue;
      entry->second.peer->send(protocol::encode_matched(*code));
      seeks_.erase(entry);
    }
  });
}

}  // namespace gomoku::service

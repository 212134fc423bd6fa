#include "service/matchmaker.h"

#include <algorithm>
#include <set>
#include <utility>

#include "rating/pairing.h"
#include "service/secrets.h"

namespace gomoku::service {
namespace {

using store::Database;
using store::Seek;
using store::SeekId;

constexpr room::Clock kMatchClock{std::chrono::minutes(10), std::chrono::seconds(5)};

}  // namespace

Matchmaker::Matchmaker(loop::Loop& loop, store::Store& store, const Nodes& nodes, Rooms& rooms,
                       const Options& options)
    : loop_(loop),
      store_(store),
      nodes_(nodes),
      rooms_(rooms),
      bot_offer_wait_(options.match_bot_offer_ms),
      round_(loop, loop::Millis(250), [this] { start_round(); }) {
  if (store.channel() == nullptr) store.write(store::delete_all_seeks);
}

SeekId Matchmaker::add(Seeker seeker, LiveRoom::Done done) {
  const auto id = room::id_from<SeekId>(random_bits());
  const Seek row{id, seeker.player, store_.node(), seeker.rule, seeker.rating, loop_.wall_ms()};
  waiting_.emplace(id, Waiting{std::move(seeker), loop_.now()});
  store_.write([row](Database& db) { put_seek(db, row); },
               [this, id, done = std::move(done)](const Expected<>& outcome) {
                 if (!outcome) waiting_.erase(id);
                 if (const auto found = waiting_.find(id); found != waiting_.end())
                   found->second.first_round = rounds_ + 1;
                 round_.request();
                 done(outcome);
               });
  return id;
}

void Matchmaker::cancel(SeekId id, const LiveRoom::Done& done) {
  const auto tell = [done](const Expected<>& outcome) {
    if (done) done(outcome);
  };
  if (waiting_.erase(id) == 0) return tell({});
  store_.write([id](Database& db) { delete_seek(db, id); },
               [this, tell](const Expected<>& outcome) {
                 if (!outcome) round_.request();
                 tell(outcome);
               });
}

void Matchmaker::follow_change(const store::PlayerChange& change) {
  for (const auto& [id, seeker] : waiting_) {
    if (seeker.player == change.id && std::ranges::count(change.digests, seeker.digest) == 0)
      seeker.peer->close(CloseCode::signed_out, "the token no longer works");
  }
}

void Matchmaker::close_all() {
  for (const auto& [id, seeker] : waiting_) {
    if (seeker.first_round) seeker.peer->close(CloseCode::try_again, "the seek was lost; seek again");
  }
}

void Matchmaker::start_round() {
  if (std::exchange(reading_, true)) return round_.request();
  store_.read(store::all_seeks, [this, round = ++rounds_](const Expected<std::vector<Seek>>& rows) {
    reading_ = false;
    if (rows) {
      follow_rows(*rows, round);
      pair_all(*rows);
    }
    if (!rows || !waiting_.empty()) round_.request();
  });
}

void Matchmaker::follow_rows(const std::vector<Seek>& rows, std::uint64_t round) {
  std::set<SeekId> open;
  for (const Seek& row : rows) {
    if (row.node != store_.node()) continue;
    const auto found = waiting_.find(row.id);
    if (found != waiting_.end() && (!row.room || !found->second.first_round)) {
      open.insert(row.id);
      continue;
    }
    if (found != waiting_.end()) {
      found->second.peer->send(protocol::encode_matched(*row.room));
      waiting_.erase(found);
    }
    // The next round sees whether this worked.
    store_.write([id = row.id](Database& db) { delete_seek(db, id); });
    round_.request();
  }
  // A row that is gone was replaced by the same player's seek on another socket.
  std::erase_if(waiting_, [&](const auto& entry) {
    const auto& first_round = entry.second.first_round;
    return first_round && *first_round <= round && !open.contains(entry.first);
  });
}

void Matchmaker::pair_all(const std::vector<Seek>& rows) {
  struct Pool {
    std::vector<const Seek*> rows;
    std::vector<rating::Seeker> seekers;
  };
  std::map<rules::Rule, Pool> pools;
  for (const Seek& row : rows) {
    if (row.room || !nodes_.is_alive(row.node)) continue;
    loop::Millis waited(std::max<std::int64_t>(loop_.wall_ms() - row.since, 0));
    if (row.node == store_.node()) {
      const auto found = waiting_.find(row.id);
      if (found == waiting_.end() || found->second.paired) continue;
      Waiting& seeker = found->second;
      waited = elapsed(seeker.since, loop_.now());
      if (waited >= bot_offer_wait_ && !std::exchange(seeker.bot_offered, true))
        seeker.peer->send(protocol::encode_bot_offer(rating::bot_level_for(row.rating)));
    }
    pools[row.rule].rows.push_back(&row);
    pools[row.rule].seekers.push_back({row.rating, waited});
  }
  for (const auto& [rule, pool] : pools) {
    for (const rating::Pair pair : rating::pair_up(pool.seekers)) {
      // Leaving a pair to the node of its earlier row spares the nodes a race that one would lose.
      const auto [earlier, later] = std::minmax(pool.rows[pair.first], pool.rows[pair.second]);
      if (earlier->node == store_.node()) open_room(*earlier, *later);
    }
  }
}

void Matchmaker::open_room(const Seek& host, const Seek& guest) {
  const store::SeekPair ids{host.id, guest.id};
  const auto mark = [this, ids](bool paired) {
    for (const SeekId id : ids) {
      if (const auto found = waiting_.find(id); found != waiting_.end()) found->second.paired = paired;
    }
  };
  mark(true);
  const room::Settings settings{.terms = {.rule = host.rule}, .clock = kMatchClock, .rated = true};
  rooms_.create(settings, host.player, Rooms::Match{guest.player, ids},
                [this, mark](const auto& code) { code ? start_round() : mark(false); });
}

}  // namespace gomoku::service

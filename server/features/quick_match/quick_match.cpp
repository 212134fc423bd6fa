#include "features/quick_match/quick_match.h"

#include "features/ratings/standings.h"

namespace gomoku::quick_match {

QuickMatch::QuickMatch(api::HubSockets& sockets, const Needs& needs, const Options& options)
    : needs_(needs),
      rooms_(needs.loop, needs.rooms, needs.results, needs.deadlines, loop::Millis(options.wait_ms)),
      matchmaker_(needs.loop, needs.store, needs.cluster, rooms_, loop::Millis(options.bot_offer_ms)) {
  sockets.add_message("seek", std::bind_front(&QuickMatch::seek, this));
  sockets.add_message("cancel", std::bind_front(&QuickMatch::cancel, this));
  sockets.on_close([this](Peer& peer) { matchmaker_.withdraw(&peer).start(); });
}

Async<> QuickMatch::seek(api::Session& session, protocol::Fields fields) {
  const std::string token = fields.text("token");
  const auto named_rule = fields.named<rules::Rule>("rule", rules::Rule::freestyle);
  const rules::Rule rule = co_await fields.result(named_rule);
  const players::Identity who = co_await needs_.authenticator.identify(token, session.address());
  Matchmaker::Seeker seeker{.peer = &session.peer(),
                            .player = who.player.id,
                            .pool = {rule, needs_.rated_play.admits(who.player)},
                            .watch = needs_.changes.watch(who, session.peer())};
  const ratings::Standing standing = co_await needs_.store.read_for(
      session.address(), ratings::standing_of, who.player.id, rule, needs_.loop.wall_ms());
  seeker.rating = standing.rating.value;
  co_await matchmaker_.add(std::move(seeker));
  co_return {};
}

Async<> QuickMatch::cancel(api::Session& session, const protocol::Fields& /*fields*/) {
  const Matchmaker::Withdrawal withdrawal = co_await matchmaker_.withdraw(&session.peer());
  if (withdrawal.untold) session.peer().send(encode_matched(*withdrawal.untold));
  if (withdrawal.is_too_late) co_return refuse(Code::not_allowed, "the seek has already been matched");
  co_return {};
}

}  // namespace gomoku::quick_match

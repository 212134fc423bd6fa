#include "features/handover/handover.h"

#include <algorithm>

#include "logging/log.h"

namespace gomoku::handover {
namespace {

constexpr loop::Millis kCheckPeriod{250};
/// A shorter outage is not worth moving anybody for.
constexpr loop::Millis kPatience{1000};
constexpr loop::Millis kAnswerTime{700};
/// After a shared outage another node may be a moment quicker to recover, so one finding is not enough.
constexpr int kFindingsNeeded = 3;

constexpr int kHasStore = 200;
constexpr int kHasNoStore = 503;
constexpr int kNoAnswer = 0;

void probe(store::Database& /*db*/, store::RoomLog* log) { log->probe(); }

}  // namespace

Handover::Handover(api::Router& router, store::Store& store, const cluster::Cluster& cluster, Network network)
    : router_(router), store_(store), cluster_(cluster), network_(std::move(network)) {
  if (cluster.is_alone()) return;
  router.add("GET", "/api/cluster/ping", api::Token::ignored, this, &Handover::answer_ping);
  if (network_.ask) ticker_.emplace(router.context().loop, kCheckPeriod, [this] { check(); });
}

Async<api::Response> Handover::answer_ping(const api::Call& call) {
  // An address such as 127.0.0.1 may lead the asker to the wrong node, even to itself.
  const std::string own_id = room::text_of(cluster_.node());
  if (call.target.parameter("node").value_or(own_id) != own_id)
    co_return refuse(Code::not_found, "this is another node");
  co_await store_.write_for(call.asker(), probe, store_.log());
  co_return api::json_response(protocol::Object());
}

void Handover::check() {
  const auto since = store_.out_since();
  if (!since) {
    findings_ = 0;
    if (std::exchange(is_aside_, false)) router_.refuse_all(std::nullopt);
    return;
  }
  if (is_aside_ || router_.context().loop.now() - *since < kPatience || std::exchange(is_asking_, true))
    return;
  is_alone_in_outage().start([this](const Expected<bool>& is_alone) {
    is_asking_ = false;
    findings_ = is_alone.value_or(false) ? findings_ + 1 : 0;
    if (findings_ >= kFindingsNeeded && !store_.is_healthy()) step_aside();
  });
}

Async<bool> Handover::is_alone_in_outage() {
  std::vector<Async<int>> questions;
  for (const cluster::NodeAddress& node : cluster_.other_nodes())
    questions.push_back(
        network_.ask(node, "/api/cluster/ping?node=" + room::text_of(node.node), kAnswerTime));
  const std::vector<Expected<int>> answers = co_await attempt_all(std::move(questions));
  const auto some_say = [&](int status) {
    return std::ranges::count(answers, status,
                              [](const Expected<int>& answer) { return answer.value_or(-1); }) > 0;
  };
  // If none can be reached, it is most likely this node's own network that has failed.
  co_return some_say(kHasStore) || (!answers.empty() && !some_say(kHasNoStore) && !some_say(kNoAnswer));
}

void Handover::step_aside() {
  logging::write(logging::Level::error, "stepped_aside");
  is_aside_ = true;
  router_.refuse_all(Error{Code::unavailable, "this node has lost its database; try another"});
  network_.send_sockets_elsewhere();
}

}  // namespace gomoku::handover

#include "net/share.h"

namespace gomoku::net {
namespace {

constexpr std::chrono::milliseconds kTurn{2};

}  // namespace

std::shared_ptr<Share> Share::of(const std::shared_ptr<Whole>& whole, const std::string& address) {
  const auto found = whole->by_address.find(address);
  return found != whole->by_address.end() ? found->second->shared_from_this()
                                          : std::make_shared<Share>(whole, address);
}

Share::Share(std::shared_ptr<Whole> whole, std::string address)
    : whole_(std::move(whole)), address_(std::move(address)) {
  whole_->by_address[address_] = this;
}

void Share::count_held(std::uint32_t& counted, std::size_t bytes) {
  if (bytes <= kFreeBytes) bytes = 0;
  held_ = held_ - counted + bytes;
  whole_->held = whole_->held - counted + bytes;
  counted = static_cast<std::uint32_t>(bytes);
}

void Share::charge(loop::Instant::duration time) {
  spent_ += time;
  if (spent_ >= kTurn) yield(std::make_shared<Steps>());
}

void Share::yield(const std::shared_ptr<Steps>& steps) {
  spent_ = {};
  waiting_ = steps.get();
  whole_->loop.post([self = shared_from_this(), steps] { self->take_turn(steps); });
}

void Share::take_turn(const std::shared_ptr<Steps>& steps) {
  for (const loop::Instant start = std::chrono::steady_clock::now(); !steps->empty();) {
    steps->front()();
    steps->pop_front();
    spent_ = std::chrono::steady_clock::now() - start;
    if (spent_ >= kTurn) return yield(steps);
  }
  waiting_ = nullptr;
}

}  // namespace gomoku::net

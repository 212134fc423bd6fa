// A queue that serves its askers in turn, so that one who asks for much delays only themselves.
#pragma once

#include <list>
#include <map>
#include <string>

namespace gomoku::loop {

/// For whom work is done: a client's address, or the name of one of the server's own jobs. The empty name
/// stands for the server at large, which may use all of a queue.
using Asker = std::string;

/// One asker's items keep their order.
template <class T>
class FairQueue {
 public:
  void push(const Asker& asker, T item) {
    const auto [lane, is_new] = lanes_.try_emplace(asker);
    lane->second.push_back(std::move(item));
    if (is_new) turns_.push_back(lane);
    ++size_;
  }

  /// The queue must not be empty.
  T pop() {
    const auto lane = turns_.front();
    T item = std::move(lane->second.front());
    lane->second.pop_front();
    --size_;
    if (lane->second.empty()) {
      turns_.pop_front();
      lanes_.erase(lane);
    } else {
      turns_.splice(turns_.end(), turns_, turns_.begin());
    }
    return item;
  }

  std::size_t size() const { return size_; }
  bool is_empty() const { return size_ == 0; }

  /// What counts against the asker's share of the queue.
  std::size_t held_by(const Asker& asker) const {
    const auto lane = asker.empty() ? lanes_.end() : lanes_.find(asker);
    return lane != lanes_.end() ? lane->second.size() : 0;
  }

 private:
  using Lanes = std::map<Asker, std::list<T>>;

  Lanes lanes_;
  std::list<typename Lanes::iterator> turns_;
  std::size_t size_ = 0;
};

}  // namespace gomoku::loop

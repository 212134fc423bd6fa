// Requests as straight-line code. An `Async<T>` is work that ends in a value or a refusal:
//
//   Async<Response> show(const Call& call) {
//     const auto page = co_await call.page();               // an Expected
//     const auto who = co_await authenticator.identify(t);  // another Async
//     co_return json_response(...);
//   }
//
// `co_await` gives the value. At a refusal the coroutine goes no further, and ends in that refusal; `attempt`
// hands it over instead. Everything runs on the loop, inside the callbacks of whatever is awaited, so the
// simulation drives coroutines like any other code.
//
// - A coroutine starts late and outlives its caller's statement. Take parameters by value, unless their
//   owner is known to outlive it.
// - GCC 12 miscompiles a lambda or a braced temporary that is made inside a `co_await` expression. Name it.
// - If its object, or else an argument, has `weak_from_this`, it stops without an answer when that goes.
#pragma once

#include <coroutine>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/error.h"

namespace gomoku {

template <class T = void>
using Callback = std::function<void(Expected<T>)>;

template <class T = void>
class [[nodiscard]] Async {
 public:
  class promise_type;

  /// Wraps code that takes a callback, and calls it once, now or later.
  explicit Async(std::function<void(Callback<T>)> start) : start_(std::move(start)) {}

  /// Nothing happens until this is called, or the work is awaited.
  void start(Callback<T> done = [](const Expected<T>& /*unused*/) {}) && {
    const auto run = std::move(start_);
    run(std::move(done));
  }

 private:
  std::function<void(Callback<T>)> start_;
};

/// Work that never refuses, but gives `work`'s outcome as its value.
template <class T>
Async<Expected<T>> attempt(Async<T> work) {
  return Async<Expected<T>>([work = std::move(work)](Callback<Expected<T>> done) mutable {
    std::move(work).start([done = std::move(done)](Expected<T> outcome) {
      done(Expected<Expected<T>>(tl::in_place, std::move(outcome)));
    });
  });
}

/// Starts them all at once, and gives their outcomes in the same order.
template <class T>
Async<std::vector<Expected<T>>> attempt_all(std::vector<Async<T>> works) {
  using Outcomes = std::vector<Expected<T>>;
  return Async<Outcomes>([works = std::move(works)](const Callback<Outcomes>& done) mutable {
    if (works.empty()) return done(Outcomes());
    const auto outcomes = std::make_shared<Outcomes>(works.size());
    const auto missing = std::make_shared<std::size_t>(works.size());
    for (std::size_t i = 0; i < works.size(); ++i) {
      std::move(works[i]).start([=](Expected<T> outcome) {
        (*outcomes)[i] = std::move(outcome);
        if (--*missing == 0) done(std::move(*outcomes));
      });
    }
  });
}

namespace loop {

/// A coroutine's state. The callback that it waits for owns it, so one that is dropped leaks nothing.
class Frame {
 public:
  Frame(std::coroutine_handle<> handle, std::optional<std::weak_ptr<const void>> object)
      : handle_(handle), object_(std::move(object)) {}
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() { handle_.destroy(); }

  void resume() const { handle_.resume(); }

  template <class Step>
  void unless_orphaned(Step step) const {
    const std::shared_ptr<const void> kept = object_ ? object_->lock() : nullptr;
    if (kept || !object_) step();
  }

 private:
  std::coroutine_handle<> handle_;
  std::optional<std::weak_ptr<const void>> object_;
};

}  // namespace loop

template <class T>
class Async<T>::promise_type {
  template <class U>
  struct Awaiter {
    promise_type& promise;
    std::optional<Async<U>> work;
    std::optional<Expected<U>> outcome;

    bool await_ready() const { return outcome && *outcome; }

    void await_suspend(std::coroutine_handle<> /*handle*/) {
      if (outcome) return promise.return_value(refuse(outcome->error()));
      std::move(*work).start([this, frame = promise.frame_.lock()](Expected<U> given) {
        frame->unless_orphaned([&] {
          outcome.emplace(std::move(given));
          *outcome ? frame->resume() : promise.return_value(refuse(outcome->error()));
        });
      });
    }

    U await_resume() {
      if constexpr (!std::is_void_v<U>) return std::move(**outcome);
    }
  };

 public:
  template <class... Arguments>
  explicit promise_type(Arguments&... arguments) {
    (watch(arguments), ...);
  }

  Async get_return_object() {
    auto frame = std::make_shared<loop::Frame>(std::coroutine_handle<promise_type>::from_promise(*this),
                                               std::move(object_));
    frame_ = frame;
    return Async([this, frame = std::move(frame)](Callback<T> done) {
      done_ = std::move(done);
      frame->unless_orphaned([&] { frame->resume(); });
    });
  }

  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void return_value(Expected<T> outcome) { done_(std::move(outcome)); }
  [[noreturn]] void unhandled_exception() { throw; }

  template <class U>
  Awaiter<U> await_transform(Async<U> work) {
    return {*this, std::move(work), std::nullopt};
  }

  template <class U>
  Awaiter<U> await_transform(Expected<U> outcome) {
    return {*this, std::nullopt, std::move(outcome)};
  }

 private:
  template <class Argument>
  void watch([[maybe_unused]] Argument& argument) {
    if constexpr (requires { argument.weak_from_this(); }) {
      if (!object_) object_ = argument.weak_from_this();
    }
  }

  std::optional<std::weak_ptr<const void>> object_;
  std::weak_ptr<loop::Frame> frame_;
  Callback<T> done_;
};

}  // namespace gomoku

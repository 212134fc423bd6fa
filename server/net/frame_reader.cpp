#include "net/frame_reader.h"

#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace gomoku::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

constexpr std::size_t kMostSpare = 64;

/// Of a client's frame.
std::int64_t frame_size(std::size_t payload) {
  return static_cast<std::int64_t>(payload) + (payload < 126 ? 6 : payload < 65536 ? 8 : 14);
}

/// The stream under Beast, which leads to whoever has borrowed the reader.
struct Link {
  using executor_type = Executor;

  explicit Link(const Executor& given) : executor(given) {}

  Executor get_executor() const noexcept { return executor; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!first.empty()) {
      const std::size_t size = asio::buffer_copy(buffers, asio::buffer(first));
      first.remove_prefix(size);
      // At once, so that most messages are read, and the reader is back, before the next socket needs one.
      return std::forward<Handler>(handler)(error_code(), size);
    }
    // One buffer makes it a plain recv, which is cheaper than recvmsg.
    borrower->socket_for_more().async_read_some(
        beast::buffers_front(buffers),
        [this, next = std::forward<Handler>(handler)](error_code error, std::size_t size) mutable {
          unread += static_cast<std::int64_t>(size);
          next(error, size);
        });
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, error_code& error) {
    error = {};
    if (borrower != nullptr) borrower->write(beast::buffers_to_string(buffers));
    return beast::buffer_bytes(buffers);
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    error_code error;
    const std::size_t size = write_some(buffers, error);
    asio::post(executor, beast::bind_front_handler(std::forward<Handler>(handler), error, size));
  }

  /// The borrower closes its own socket.
  template <class Handler>
  friend void async_teardown(beast::role_type /*role*/, Link& link, Handler&& handler) {
    asio::post(link.executor, beast::bind_front_handler(std::forward<Handler>(handler), error_code()));
  }

  /// For Beast's own timeouts, which are off.
  friend void beast_close_socket(Link& /*link*/) {}

  // Beast's `accept` wants these declared, and uses none.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, error_code& error);

  Executor executor;
  FrameReader::Borrower* borrower = nullptr;
  std::string_view first;
  /// The bytes that have come, less those of the frames that have been read. A message in fragments leaves it
  /// above zero, and its socket then simply keeps the reader.
  std::int64_t unread = 0;
};

const HttpRequest& any_handshake() {
  static const HttpRequest request = [] {
    HttpRequest made(http::verb::get, "/", 11);
    made.set(http::field::host, "localhost");
    made.set(http::field::connection, "upgrade");
    made.set(http::field::upgrade, "websocket");
    made.set(http::field::sec_websocket_version, "13");
    made.set(http::field::sec_websocket_key, "AAAAAAAAAAAAAAAAAAAAAA==");
    return made;
  }();
  return request;
}

class BeastReader final : public FrameReader {
 public:
  BeastReader(const Executor& executor, std::size_t max_message_bytes) : stream_(executor) {
    stream_.read_message_max(max_message_bytes);
    stream_.control_callback([this](websocket::frame_type /*type*/, beast::string_view payload) {
      link().unread -= frame_size(payload.size());
    });
  }

  /// Call it once, first. With no borrower, the reply goes nowhere.
  bool accept(Borrower* borrower, const HttpRequest& request) {
    link().borrower = borrower;
    error_code error;
    stream_.accept(request, error);
    return !error;
  }

  void read(std::shared_ptr<Borrower> borrower, std::string_view first) override {
    link().borrower = borrower.get();
    link().first = first;
    link().unread += std::ssize(first);
    buffer_.clear();
    stream_.async_read(buffer_, [this, borrower = std::move(borrower)](error_code error, std::size_t size) {
      link().unread -= frame_size(size);
      borrower->on_read(!error);
    });
  }

  std::string_view message() const override {
    return {static_cast<const char*>(buffer_.data().data()), buffer_.size()};
  }
  bool is_text() const override { return stream_.got_text(); }
  bool is_empty() const override { return stream_.next_layer().unread == 0; }

 private:
  Link& link() { return stream_.next_layer(); }

  websocket::stream<Link, /*deflateSupported=*/false> stream_;
  beast::flat_buffer buffer_;
};

}  // namespace

bool is_handshake(const HttpRequest& request) { return websocket::is_upgrade(request); }

bool FrameReaders::accept(const Executor& executor, FrameReader::Borrower& borrower,
                          const HttpRequest& request) {
  auto reader = std::make_unique<BeastReader>(executor, max_message_bytes_);
  if (!reader->accept(&borrower, request)) return false;
  take_back(std::move(reader));
  return true;
}

std::unique_ptr<FrameReader> FrameReaders::lend(const Executor& executor) {
  if (spare_.empty()) {
    auto reader = std::make_unique<BeastReader>(executor, max_message_bytes_);
    reader->accept(nullptr, any_handshake());  // Nothing else opens a stream.
    return reader;
  }
  std::unique_ptr<FrameReader> reader = std::move(spare_.back());
  spare_.pop_back();
  return reader;
}

void FrameReaders::take_back(std::unique_ptr<FrameReader> reader) {
  if (spare_.size() < kMostSpare) spare_.push_back(std::move(reader));
}

}  // namespace gomoku::net

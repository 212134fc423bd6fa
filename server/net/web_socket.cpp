// One WebSocket. Beast reads it and answers its control frames; everything written, Beast's frames and our
// messages alike, gathers in one bounded buffer that leaves in one system call per turn of the loop.
#include "net/web_socket.h"

#include <sys/socket.h>

#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace gomoku::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

constexpr char kCloseFrame = '\x88';
constexpr std::string_view kPingFrame{"\x89\x00", 2};

/// A buffer that only holds a move is kept for the next.
constexpr std::size_t kKeptBuffer = 128;
/// In check-ups, which come a second apart.
constexpr int kCloseWithin = 10;

void append_text_frame(std::string& out, std::string_view message) {
  const std::size_t size = message.size();
  const int length_bytes = size < 126 ? 0 : size < 65536 ? 2 : 8;
  out.reserve(out.size() + 2 + length_bytes + size);
  out += '\x81';
  out += static_cast<char>(length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127);
  for (int i = length_bytes - 1; i >= 0; --i) out += static_cast<char>(size >> (8 * i));
  out += message;
}

class SocketConnection;

/// The stream under Beast: reads go to the socket, and writes to the connection's buffer.
class Outbox {
 public:
  using executor_type = Executor;

  Outbox(SocketConnection& owner, Socket socket) : owner_(owner), socket_(std::move(socket)) {}

  Executor get_executor() noexcept { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    note_life();
    // One buffer makes it a plain recv, which is cheaper than recvmsg.
    socket_.async_read_some(beast::buffers_front(buffers), std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    for (const asio::const_buffer part : beast::buffers_range_ref(buffers)) {
      queue({static_cast<const char*>(part.data()), part.size()});
    }
    asio::post(get_executor(), beast::bind_front_handler(std::forward<Handler>(handler), error_code(),
                                                         beast::buffer_bytes(buffers)));
  }

  template <class Handler>
  friend void async_teardown(beast::role_type role, Outbox& outbox, Handler&& handler) {
    outbox.wind_up();
    websocket::async_teardown(role, outbox.socket_, std::forward<Handler>(handler));
  }

 private:
  void note_life();
  void queue(std::string_view bytes);
  void wind_up();

  SocketConnection& owner_;
  Socket socket_;
};

class SocketConnection final : public Connection, public Peer {
 public:
  SocketConnection(std::shared_ptr<Register> connections, Socket socket, const std::string& address)
      : Connection(std::move(connections), address),
        descriptor_(socket.native_handle()),
        stream_(*this, std::move(socket)) {}

  void start(const HttpRequest& request, api::Router::SessionOpener open_session) {
    error_code ignored;
    socket().non_blocking(true, ignored);
    stream_.read_message_max(limits().message_bytes);
    stream_.async_accept(request,
                         [self = share(this), open_session = std::move(open_session)](error_code error) {
                           self->flush();
                           if (error || self->closing_) return self->drop();
                           self->session_ = open_session(*self);
                           self->read();
                         });
  }

  void send(std::string_view message) override {
    if (closing_) return;
    if (is_backed_up()) {
      ++register_->context.metrics.slow_readers_closed;
      return close(CloseCode::try_again, "too much is waiting to be read; join again");
    }
    append_text_frame(unsent_, message);
    register_->flush_soon(*this);
  }

  void close(CloseCode code, std::string_view reason) override {
    if (!begin_closing()) return;
    // Later, so that a broadcast in progress keeps its list of members.
    register_->context.loop.post([self = share(this), code, text = std::string(reason)] {
      self->session_.reset();
      if (!self->stream_.is_open()) return;
      self->stream_.async_close({static_cast<websocket::close_code>(code), text},
                                [self](error_code) { self->drop(); });
    });
  }

  void flush() override {
    if (unsent_.empty() || awaiting_space_) return;
    const ssize_t sent = ::send(descriptor_, unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    // A dead socket also fails its read, which ends the connection.
    if (sent == std::ssize(unsent_) || (sent < 0 && errno != EAGAIN && errno != EINTR)) {
      unsent_.clear();
      if (unsent_.capacity() > kKeptBuffer) unsent_.shrink_to_fit();
      return;
    }
    unsent_.erase(0, std::max<ssize_t>(sent, 0));
    awaiting_space_ = true;
    socket().async_wait(Socket::wait_write, [self = share(this)](error_code cancelled) {
      self->awaiting_space_ = false;
      if (!cancelled) self->flush();
    });
  }

  void check_up() override {
    ++age_;
    if (++silence_ > limits().silence_timeout_s || (closing_ && age_ > kCloseWithin)) return drop();
    if (closing_ || !session_) return;
    if (silence_ == limits().silence_timeout_s * 3 / 8) queue(kPingFrame);
    if (age_ > limits().join_timeout_s && !session_->is_settled())
      close(CloseCode::try_again, "no join came");
  }

  void say_goodbye() override { close(CloseCode::going_away, "the server is shutting down"); }

  void drop() override {
    closing_ = true;
    session_.reset();
    close_socket();
    unregister();
  }

 private:
  friend class Outbox;

  Socket& socket() { return stream_.next_layer().next_layer(); }
  const Limits& limits() const { return register_->context.limits; }

  void close_socket() {
    descriptor_ = -1;
    error_code ignored;
    socket().close(ignored);
  }

  /// False if it had begun already.
  bool begin_closing() {
    if (std::exchange(closing_, true)) return false;
    age_ = 0;
    return true;
  }

  bool is_backed_up() {
    if (std::ssize(unsent_) > limits().unsent_bytes) flush();
    return std::ssize(unsent_) > limits().unsent_bytes;
  }

  void queue(std::string_view bytes) {
    // Only a client that sends pings and reads no pongs gets this far past the limit.
    if (std::ssize(unsent_) > 2 * std::int64_t{limits().unsent_bytes} + limits().body_bytes)
      return close_socket();
    if (bytes.starts_with(kCloseFrame)) begin_closing();
    unsent_ += bytes;
    register_->flush_soon(*this);
  }

  void read() {
    // Most messages fit the small fixed buffer, so an idle socket holds no other.
    stream_.async_read_some(asio::buffer(chunk_), [self = share(this)](error_code error, std::size_t size) {
      if (self->closing_ && error == asio::error::operation_aborted)
        return;  // The closing handshake took over.
      error ? self->drop() : self->take({self->chunk_.data(), size});
    });
  }

  void take(std::string_view part) {
    if (closing_) return;
    if (stream_.got_binary()) return close(CloseCode::binary_frame, "messages are JSON text");
    if (!stream_.is_message_done()) {
      partial_ += part;
    } else if (partial_.empty()) {
      session_->receive(part);
    } else {
      session_->receive(std::exchange(partial_, {}).append(part));
      partial_.shrink_to_fit();
    }
    if (!closing_) read();
  }

  // A broadcast touches only these, and nothing of Beast's or Asio's.
  std::string unsent_;
  int descriptor_;
  bool closing_ = false;
  bool awaiting_space_ = false;

  int age_ = 0;
  int silence_ = 0;
  websocket::stream<Outbox, /*deflateSupported=*/false> stream_;
  std::shared_ptr<api::Session> session_;
  std::string partial_;
  std::array<char, 96> chunk_{};
};

void Outbox::note_life() { owner_.silence_ = 0; }

void Outbox::queue(std::string_view bytes) { owner_.queue(bytes); }

void Outbox::wind_up() {
  owner_.flush();
  owner_.session_.reset();
  owner_.begin_closing();
  owner_.descriptor_ = -1;  // Beast closes it.
}

}  // namespace

bool is_handshake(const HttpRequest& request) { return websocket::is_upgrade(request); }

void serve_socket(std::shared_ptr<Register> connections, Socket socket, const std::string& address,
                  const HttpRequest& request, api::Router::SessionOpener open_session) {
  std::make_shared<SocketConnection>(std::move(connections), std::move(socket), address)
      ->start(request, std::move(open_session));
}

}  // namespace gomoku::net

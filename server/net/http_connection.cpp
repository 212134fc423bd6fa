// HTTP/1.1 on one connection: requests in, one at a time, and responses out.
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>

#include "net/web_socket.h"

namespace gomoku::net {
namespace {

namespace http = boost::beast::http;

/// After a last response, what the client still sends is read away: closing on it would reset the
/// connection and lose the response.
constexpr loop::Millis kLinger{2000};
/// A slow phone needs a while for a large body or download.
constexpr int kTransferTimeFactor = 4;

constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
constexpr std::string_view kSecurityHeaders =
    "Content-Security-Policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: "
    "blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Referrer-Policy: no-referrer\r\n";

std::string head_of(const api::Response& response, std::size_t length, bool keep_alive) {
  const auto reason = http::obsolete_reason(static_cast<http::status>(response.status));
  std::string head = "HTTP/1.1 " + std::to_string(response.status) + ' ' + std::string(reason) + "\r\n";
  const auto add = [&](std::string_view name, std::string_view value) {
    head.append(name).append(": ").append(value) += "\r\n";
  };
  add("Content-Type", response.content_type);
  if (response.status != 304) add("Content-Length", std::to_string(length));
  add("Cache-Control", response.cache_control);
  add("Connection", keep_alive ? "keep-alive" : "close");
  for (const auto& [name, value] : response.headers) add(name, value);
  return head.append(kSecurityHeaders) += "\r\n";
}

class HttpConnection final : public Connection {
 public:
  HttpConnection(const std::shared_ptr<Register>& connections, Socket socket, const Address& peer)
      : Connection(connections, counted_as(*connections, peer)), socket_(std::move(socket)), peer_(peer) {}

  void start() {
    const auto room = register_->check_room_for(counted_as(*register_, peer_));
    room ? read_header() : refuse_and_close(room.error());
  }

  void check_up() override {
    if (deadline_ && register_->context.loop.now() > *deadline_) drop();
  }

  void say_goodbye() override {
    keep_alive_ = false;
    if (parser_) drop();
  }

  void drop() override {
    error_code ignored;
    socket_.close(ignored);
    unregister();
  }

 private:
  /// A proxy's connections are many clients'.
  static std::string counted_as(const Register& connections, const Address& peer) {
    return connections.proxies.contains(peer) ? "" : rate_key(peer);
  }

  const Limits& limits() const { return register_->context.limits; }
  void allow(loop::Millis time) { deadline_ = register_->context.loop.now() + time; }
  void allow_transfer() { allow(loop::Millis(limits().request_timeout_ms) * kTransferTimeFactor); }

  struct Step {
    std::shared_ptr<HttpConnection> self;
    void (HttpConnection::*next)();

    void operator()(error_code error, std::size_t /*bytes*/) const {
      if (self->socket_.is_open()) error ? self->fail(error) : (*self.*next)();
    }
  };

  Step then(void (HttpConnection::*next)()) { return {share(this), next}; }

  void read_header() {
    allow(loop::Millis(limits().request_timeout_ms));
    response_ = {};
    parser_.emplace();
    parser_->header_limit(limits().header_bytes);
    parser_->body_limit(limits().body_bytes);
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpConnection::ask_for_body));
  }

  void ask_for_body() {
    if (parser_->is_done()) return dispatch();
    if (!boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) return read_body();
    asio::async_write(socket_, asio::buffer(kContinue), then(&HttpConnection::read_body));
  }

  void read_body() {
    allow_transfer();
    http::async_read(socket_, buffer_, *parser_, then(&HttpConnection::dispatch));
  }

  void dispatch() {
    deadline_.reset();
    HttpRequest request = parser_->release();
    parser_.reset();
    keep_alive_ = request.keep_alive();
    wants_body_ = request.method() != http::verb::head;
    const std::string address = client_address(request);
    const auto header = [&](http::field name) { return std::string(request[name]); };
    api::Request plain{.method = wants_body_ ? std::string(request.method_string()) : "GET",
                       .target = std::string(request.target()),
                       .body = std::move(request.body()),
                       .address = address,
                       .host = header(http::field::host),
                       .authorization = header(http::field::authorization),
                       .accept_encoding = header(http::field::accept_encoding),
                       .if_none_match = header(http::field::if_none_match)};
    if (auto open_session = is_handshake(request) ? register_->router.socket_for(plain) : nullptr)
      return upgrade(request, address, std::move(open_session));
    register_->router.handle(
        std::move(plain), [self = share(this)](api::Response response) { self->send(std::move(response)); });
  }

  std::string client_address(const HttpRequest& request) const {
    std::string hops;
    for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
      hops += ',' + std::string(line->value());
    return rate_key(register_->proxies.client_of(peer_, hops));
  }

  void upgrade(const HttpRequest& request, const std::string& address,
               api::Router::SessionOpener open_session) {
    auto admitted = register_->router.admit(address);
    if (admitted && register_->proxies.contains(peer_)) admitted = register_->check_room_for(address);
    if (!admitted) return refuse_and_close(admitted.error());
    unregister();
    serve_socket(register_, std::move(socket_), address, request, std::move(open_session));
  }

  void send(api::Response response) {
    allow_transfer();
    response_ = std::move(response);
    const std::string_view body = response_.static_body.empty() ? response_.body : response_.static_body;
    head_ = head_of(response_, body.size(), keep_alive_);
    const std::array<asio::const_buffer, 2> parts{asio::buffer(head_),
                                                  asio::buffer(wants_body_ ? body : std::string_view())};
    asio::async_write(socket_, parts,
                      then(keep_alive_ ? &HttpConnection::read_header : &HttpConnection::linger));
  }

  void linger() {
    error_code ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    allow(kLinger);
    read_away();
  }

  void read_away() { socket_.async_read_some(buffer_.prepare(4096), then(&HttpConnection::read_away)); }

  void fail(error_code error) {
    const bool is_http = error.category() == make_error_code(http::error::bad_method).category();
    if (!is_http || error == http::error::end_of_stream || error == http::error::partial_message)
      return drop();
    if (error == http::error::body_limit) {
      return refuse_and_close(
          {Code::too_large, "a body may have " + std::to_string(limits().body_bytes) + " bytes"});
    }
    refuse_and_close({error == http::error::header_limit ? Code::too_large : Code::bad_message,
                      "HTTP: " + error.message()});
  }

  void refuse_and_close(const Error& error) {
    register_->context.metrics.count_refusal(error.code);
    parser_.reset();
    keep_alive_ = false;
    send(api::error_response(error));
  }

  Socket socket_;
  const Address peer_;
  boost::beast::flat_buffer buffer_;
  /// Present while a request is awaited or being read.
  std::optional<http::request_parser<http::string_body>> parser_;
  api::Response response_;
  std::string head_;
  std::optional<loop::Instant> deadline_;
  bool keep_alive_ = false;
  bool wants_body_ = true;
};

}  // namespace

void serve_http(const std::shared_ptr<Register>& connections, Socket socket, const Address& peer) {
  std::make_shared<HttpConnection>(connections, std::move(socket), peer)->start();
}

}  // namespace gomoku::net

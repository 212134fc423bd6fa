#include "net/status_request.h"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>

namespace gomoku::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(asio::io_context& io, Callback<int> done)
      : resolver_(io), socket_(io), deadline_(io), done_(std::move(done)) {}

  void start(const StatusRequest& request) {
    text_ = "GET " + request.target + " HTTP/1.0\r\n\r\n";
    deadline_.expires_after(request.timeout);
    deadline_.async_wait([self = shared_from_this()](error_code /*cancelled*/) { self->finish(); });
    resolver_.async_resolve(
        request.host, request.port,
        [self = shared_from_this()](error_code error, const tcp::resolver::results_type& found) {
          if (error || !self->done_) return self->finish();
          asio::async_connect(self->socket_, found, self->then(&Exchange::send));
        });
  }

 private:
  struct Step {
    std::shared_ptr<Exchange> self;
    void (Exchange::*next)();

    void operator()(error_code error, const auto& /*unused*/) const {
      error ? self->finish() : (*self.*next)();
    }
  };

  Step then(void (Exchange::*next)()) { return {shared_from_this(), next}; }

  void send() {
    status_ = 0;
    asio::async_write(socket_, asio::buffer(text_), then(&Exchange::receive));
  }

  void receive() { http::async_read_header(socket_, buffer_, reply_, then(&Exchange::succeed)); }

  void succeed() {
    status_ = static_cast<int>(reply_.get().result_int());
    finish();
  }

  void finish() {
    error_code ignored;
    socket_.close(ignored);
    deadline_.cancel();
    if (done_) std::exchange(done_, nullptr)(status_);
  }

  tcp::resolver resolver_;
  tcp::socket socket_;
  asio::steady_timer deadline_;
  std::string text_;
  boost::beast::flat_buffer buffer_;
  http::response_parser<http::empty_body> reply_;
  Expected<int> status_ = refuse(Code::unavailable, "no connection could be made");
  Callback<int> done_;
};

}  // namespace

void request_status(asio::io_context& io, const StatusRequest& request, Callback<int> done) {
  std::make_shared<Exchange>(io, std::move(done))->start(request);
}

}  // namespace gomoku::net

// Beast's side of a WebSocket: the handshake, reading and checking frames, and answering pings and closes.
// Between messages none of that has any state, so a socket borrows a reader only while a message is coming
// in. That spares each idle socket 3 KiB, and keeps the one reader that most messages need in the cache.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <memory>
#include <vector>

namespace gomoku::net {

namespace asio = boost::asio;
using boost::system::error_code;

/// A concrete executor: the type-erased one costs time and memory on every operation.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

bool is_handshake(const HttpRequest& request);

class FrameReader {
 public:
  class Borrower {
   public:
    /// To read the rest of a message from.
    virtual Socket& socket_for_more() = 0;
    /// Takes a whole frame of Beast's, or its reply to the handshake.
    virtual void write(std::string_view bytes) = 0;
    /// Ends a `read`. With no message, the peer has closed, gone or broken the protocol.
    virtual void on_read(bool has_message) = 0;

   protected:
    ~Borrower() = default;
  };

  virtual ~FrameReader() = default;

  /// Reads the next message, which starts with the few bytes `first`. It may end before it returns.
  virtual void read(std::shared_ptr<Borrower> borrower, std::string_view first) = 0;

  // After a message.
  virtual std::string_view message() const = 0;
  virtual bool is_text() const = 0;
  /// Whether it holds none of the borrower's bytes, and so can be given back.
  virtual bool is_empty() const = 0;
};

class FrameReaders {
 public:
  explicit FrameReaders(std::size_t max_message_bytes) : max_message_bytes_(max_message_bytes) {}

  /// Answers a handshake. False if it is not a sound one.
  bool accept(const Executor& executor, FrameReader::Borrower& borrower, const HttpRequest& request);
  std::unique_ptr<FrameReader> lend(const Executor& executor);
  void take_back(std::unique_ptr<FrameReader> reader);

 private:
  const std::size_t max_message_bytes_;
  std::vector<std::unique_ptr<FrameReader>> spare_;
};

}  // namespace gomoku::net

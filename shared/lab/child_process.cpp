#include "lab/child_process.h"

// Boost.Process 1.81 uses these two without including them.
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
// The rest.
#include <array>
#include <boost/asio/connect_pipe.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/start_dir.hpp>
#include <boost/process/v2/stdio.hpp>
#include <optional>
#include <stdexcept>
#include <vector>

namespace gomoku::lab {

namespace asio = boost::asio;
namespace process = boost::process::v2;

struct ChildProcess::Handles {
  asio::io_context io;
  /// The program's end of `to_program`. While we hold it too, writing to a program that has ended raises no
  /// SIGPIPE; the next read tells of the end.
  asio::readable_pipe programs_input{io};
  asio::writable_pipe to_program{io};
  asio::readable_pipe from_program{io};
  std::optional<process::process> program;

  std::array<char, 4096> bytes{};
  /// What the last operation gave.
  boost::system::error_code error;
  std::size_t count = 0;

  auto note_outcome() {
    return [this](boost::system::error_code failure, std::size_t moved) {
      error = failure;
      count = moved;
    };
  }
};

ChildProcess::ChildProcess(const std::filesystem::path& path)
    : name_(path.string()), handles_(std::make_unique<Handles>()) {
  Handles& own = *handles_;
  try {
    const std::filesystem::path program = std::filesystem::absolute(path);
    asio::connect_pipe(own.programs_input, own.to_program);
    own.program.emplace(
        own.io, program, std::vector<std::string>{},
        process::process_stdio{.in = own.programs_input.native_handle(), .out = own.from_program},
        process::process_start_dir(program.parent_path()));
  } catch (const boost::system::system_error& error) {
    fail("cannot be run: " + error.code().message());
  }
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(const std::string& text, Deadline deadline) {
  asio::async_write(handles_->to_program, asio::buffer(text), handles_->note_outcome());
  wait(deadline);
}

std::string ChildProcess::read_line(Deadline deadline) {
  while (true) {
    unread_.erase(0, unread_.find_first_not_of("\r\n"));
    if (const std::size_t end = unread_.find_first_of("\r\n"); end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end);
      return line;
    }
    handles_->from_program.async_read_some(asio::buffer(handles_->bytes), handles_->note_outcome());
    wait(deadline);
    unread_.append(handles_->bytes.data(), handles_->count);
  }
}

void ChildProcess::wait(Deadline deadline) {
  handles_->io.restart();
  handles_->io.run_until(deadline);
  // It stops by itself only when it has nothing left to do.
  if (!handles_->io.stopped()) fail("did not answer in time");
  if (handles_->error) fail("has ended");
}

void ChildProcess::fail(const std::string& what) const { throw std::runtime_error(name_ + " " + what); }

}  // namespace gomoku::lab

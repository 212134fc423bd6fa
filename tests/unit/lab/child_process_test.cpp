// Outside programs, well and badly behaved, as shell scripts.
#include "lab/child_process.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>

#include "lab/player.h"

namespace gomoku::lab {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

auto fails_with(const std::string& text) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(text));
}

ChildProcess::Deadline in(std::chrono::milliseconds time) { return std::chrono::steady_clock::now() + time; }

class Program : public testing::Test {
 protected:
  Program() { fs::create_directories(folder); }
  ~Program() override { fs::remove_all(folder); }

  fs::path script(const std::string& body) {
    fs::path path = folder / "engine";
    std::ofstream(path) << "#!/bin/sh\n" << body << '\n';
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }

  fs::path folder = fs::temp_directory_path() / ("gomoku lab " + std::to_string(getpid()));
};

TEST_F(Program, RunsInItsOwnFolderAndAnswersInLinesWithAnyEnding) {
  ChildProcess child(fs::relative(script(R"(pwd -P; read -r word; printf 'a\r\n\nb\r%s\n' "$word")")));
  child.write("c\n", in(60s));
  EXPECT_EQ(child.read_line(in(60s)), fs::canonical(folder));
  for (const char* line : {"a", "b", "c"}) EXPECT_EQ(child.read_line(in(60s)), line);
}

TEST_F(Program, ThatCannotStartIsNamedWithTheCause) {
  EXPECT_THAT([&] { ChildProcess(folder / "none"); }, fails_with("none cannot be run: No such file"));
  fs::permissions(script(""), fs::perms::owner_read);
  EXPECT_THAT([&] { ChildProcess(folder / "engine"); }, fails_with("cannot be run: Permission denied"));
}

TEST_F(Program, ThatHasEndedDoesNotEndUsWhenWrittenTo) {
  ChildProcess child(script("exec <&-; echo closed"));
  EXPECT_EQ(child.read_line(in(60s)), "closed");
  child.write("START 15\n", in(60s));
  EXPECT_THAT([&] { child.read_line(in(60s)); }, fails_with("has ended"));
}

TEST_F(Program, ThatIsSilentIsLateAndThenKilled) {
  int pid = 0;
  {
    ChildProcess child(script("echo $$; exec sleep 600"));
    pid = std::stoi(child.read_line(in(60s)));
    EXPECT_THAT([&] { child.read_line(in(20ms)); }, fails_with("did not answer in time"));
  }
  EXPECT_EQ(kill(pid, 0), -1);
}

TEST_F(Program, ThatOnlyChattersIsLate) {
  ChildProcess child(script("exec yes MESSAGE thinking"));
  const auto deadline = in(50ms);
  const auto read_for_ever = [&] {
    while (true) child.read_line(deadline);
  };
  EXPECT_THAT(read_for_ever, fails_with("did not answer in time"));
}

TEST_F(Program, ThatReadsNothingIsLate) {
  ChildProcess child(script("exec sleep 600"));
  EXPECT_THAT([&] { child.write(std::string(1 << 22, '\n'), in(20ms)); },
              fails_with("did not answer in time"));
}

TEST_F(Program, ThatRefusesTheGameIsQuoted) {
  const auto player = make_player(script("read -r start; echo MESSAGE hello; echo ERROR too small").string());
  EXPECT_THAT([&] { player->start({}, 0); }, fails_with("engine said ERROR too small"));
}

}  // namespace
}  // namespace gomoku::lab

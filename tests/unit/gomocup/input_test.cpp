// Which lines act on a running search, by when they were written.
#include "gomocup/input.h"

#include <gtest/gtest.h>

#include <istream>
#include <semaphore>

namespace gomoku::gomocup {
namespace {

/// Like a pipe: its reader waits until more is written.
class Pipe : public std::streambuf {
 public:
  /// Returns once the reader has taken it all and waits again.
  void write(const std::string& text) {
    write_last(text);
    drained_.acquire();
    waiting_ = true;
  }

  /// For text that the reader stops at; none ends the input.
  void write_last(const std::string& text) {
    if (!waiting_) drained_.acquire();
    waiting_ = false;
    text_ = text;
    written_.release();
  }

 private:
  int_type underflow() override {
    drained_.release();
    written_.acquire();
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_[0]);
  }

  std::string text_;
  bool waiting_ = false;
  std::counting_semaphore<> written_{0};
  std::counting_semaphore<> drained_{0};
};

class Lines : public testing::Test {
 protected:
  /// Sends `text`, which ends with END, and tells whether that interrupts the line last handed out.
  bool interrupts(const std::string& text) {
    pipe.write_last(text);
    while (input.next() != "END") {
    }
    return input.is_interrupted();
  }

  Pipe pipe;
  std::istream stream{&pipe};
  Input input{stream};
};

TEST_F(Lines, ThatArriveDuringASearchAreUrgentOnceAndKeepTheirPlace) {
  pipe.write("BEGIN\r\n");
  EXPECT_EQ(input.next(), "BEGIN");
  EXPECT_EQ(input.next_urgent(), std::nullopt);
  pipe.write("INFO time_left 9\r\nINFO timeout_turn 0\r\nTURN 1,1\r\nINFO timeout_turn 7\r\n");
  EXPECT_EQ(input.next_urgent(), "INFO time_left 9");
  EXPECT_EQ(input.next_urgent(), "INFO timeout_turn 0");
  EXPECT_EQ(input.next_urgent(), std::nullopt);
  EXPECT_EQ(input.next(), "INFO time_left 9");
  pipe.write_last("");
}

TEST_F(Lines, ThatWereWrittenAheadWaitTheirTurn) {
  pipe.write("BEGIN\nINFO timeout_turn 0\n");
  EXPECT_EQ(input.next(), "BEGIN");
  EXPECT_EQ(input.next_urgent(), std::nullopt);
  EXPECT_FALSE(interrupts("TURN 1,1\nEND\n"));
}

TEST_F(Lines, StopEverySearchBeforeYxstopAndNoneAfter) {
  pipe.write("yxnbest 2\nyxnbest 3\nyxstop\nyxnbest 4\n");
  for (int search = 0; search < 2; ++search) {
    input.next();
    EXPECT_EQ(input.next_urgent(), "YXSTOP");
  }
  EXPECT_EQ(input.next(), "yxstop");
  input.next();
  EXPECT_EQ(input.next_urgent(), std::nullopt);
  pipe.write_last("");
}

TEST_F(Lines, DoNotEndASearchWhenTheInputMerelyCloses) {
  pipe.write("BEGIN\n");
  input.next();
  EXPECT_FALSE(interrupts(""));
}

TEST_F(Lines, EndASearchByEndThoughSettingsWait) {
  pipe.write("BEGIN\n");
  input.next();
  pipe.write("INFO time_left 9\n");
  pipe.write_last("end\n");
  while (!input.is_interrupted()) std::this_thread::yield();
  EXPECT_EQ(input.next(), "INFO time_left 9");
}

TEST_F(Lines, EndAnAnalysisWhenYixinBoardQuitsWhateverWaits) {
  pipe.write("yxnbest 2\n");
  input.next();
  pipe.write("start 15 15\nyxboard\ndone\n");
  pipe.write_last("end\n");
  while (!input.is_interrupted()) std::this_thread::yield();
  EXPECT_EQ(input.next(), "start 15 15");
}

}  // namespace
}  // namespace gomoku::gomocup

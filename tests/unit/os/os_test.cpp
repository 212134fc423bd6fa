#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "os/dates.h"
#include "os/draft_file.h"
#include "os/file_lock.h"

namespace gomoku::os {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
 protected:
  void SetUp() override { fs::create_directory(folder); }
  void TearDown() override { fs::remove_all(folder); }

  const fs::path folder = fs::temp_directory_path() / ("gomoku-os-test-" + std::to_string(getpid()));
  const fs::path file = folder / "file";
};

TEST_F(Files, ADraftIsPrivateAndLeavesNothingBehind) {
  {
    const DraftFile draft(file);
    EXPECT_EQ(fs::status(draft.path()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  }
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(Files, ADraftGoesWhenItsProgramIsKilled) {
  const auto write_and_die = [&] {
    const DraftFile draft(file);
    std::ofstream(draft.path() + "-wal") << "password hashes";
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(write_and_die(), testing::KilledBySignal(SIGKILL), "");
  for (int waited = 0; waited < 1000 && !fs::is_empty(folder); ++waited) ::usleep(10'000);
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(Files, ANewDraftRemovesWhatAPowerCutLeftButNotOneInUse) {
  const DraftFile in_use(file);
  const fs::path abandoned = folder / "monday.db.gomoku-draft-abcdef";
  fs::create_directory(abandoned);
  for (const char* name : {"lock", "draft"}) std::ofstream(abandoned / name) << "left";
  const DraftFile next(file);
  EXPECT_FALSE(fs::exists(abandoned));
  EXPECT_TRUE(fs::exists(in_use.path()));
}

TEST_F(Files, AKeptDraftBecomesTheFile) {
  {
    const DraftFile draft(file);
    std::ofstream(draft.path()) << "moves";
    draft.keep_as(file);
  }
  EXPECT_EQ(fs::file_size(file), 5U);
}

TEST_F(Files, AMissingFolderIsAnError) {
  EXPECT_THROW(DraftFile(folder / "missing" / "file"), std::system_error);
  EXPECT_THROW(FileLock(folder / "missing" / "file"), std::system_error);
}

TEST_F(Files, ALockHasOneHolderAtATime) {
  {
    const FileLock first(file);
    EXPECT_TRUE(first.is_held());
    EXPECT_FALSE(FileLock(file).is_held());
    EXPECT_FALSE(FileLock(file).is_held()) << "a failed attempt released the lock";
  }
  EXPECT_TRUE(FileLock(file).is_held());
}

TEST_F(Files, ALockAndTheFirstReleasesFlockKeepEachOtherOut) {
  const int old_server = ::open(file.c_str(), O_RDWR | O_CREAT, 0600);
  {
    const FileLock lock(file);
    EXPECT_NE(::flock(old_server, LOCK_EX | LOCK_NB), 0);
  }
  EXPECT_EQ(::flock(old_server, LOCK_EX | LOCK_NB), 0);
  EXPECT_FALSE(FileLock(file).is_held());
  ::close(old_server);
}

TEST(Dates, ADayEndsAtMidnightInUtc) {
  EXPECT_EQ(utc_day(0), "1970-01-01");
  EXPECT_EQ(utc_day(1'709'251'199'999), "2024-02-29");
  EXPECT_EQ(utc_day(1'709'251'200'000), "2024-03-01");
}

}  // namespace
}  // namespace gomoku::os

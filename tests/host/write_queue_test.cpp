#include <gmock/gmock.h>

#include <taikai/tournament/write_queue.hpp>

namespace taikai {
namespace {

TEST(WriteQueue, WritesEverythingInOrder) {
    std::vector<int> written;
    {
        WriteQueue queue;
        for (int i = 0; i < 500; ++i) queue.push([&written, i] { written.push_back(i); }, 1 << 20);
    }
    EXPECT_EQ(written.size(), 500U);
    EXPECT_TRUE(std::ranges::is_sorted(written));
}

TEST(WriteQueue, CommitsNothingAfterAFailure) {
    bool committed = false;
    WriteQueue queue;
    const auto fail_then_commit = [&] {
        queue.push([] { throw std::runtime_error("full"); });
        queue.push([&] { committed = true; });
        queue.wait_until_written();
    };
    EXPECT_THAT(fail_then_commit, testing::ThrowsMessage<std::runtime_error>("full"));
    EXPECT_FALSE(committed);
}

}  // namespace
}  // namespace taikai

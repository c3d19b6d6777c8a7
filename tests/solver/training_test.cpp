#include <champion/training/learner.hpp>
#include <champion/training/training.hpp>
#include <cstring>
#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/file.h>
#include <unistd.h>

#include <taikai/base/files.hpp>

namespace taikai::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr, testing::ThrowsMessage;

class Training : public testing::Test {
protected:
    std::unique_ptr<network::Weights> trained(const char* name, std::size_t count, unsigned threads = 1) {
        champion::train(folder_ / name, std::span(rounds_).first(count), threads, log_);
        return network::read_weights(folder_ / name / "weights.bin");
    }

    ScratchFolder scratch_;
    fs::path folder_ = scratch_.path();
    std::vector<champion::Round> rounds_{2, {.games = 40, .depth = 2, .window = 2, .steps = 10'000, .rate = 1}};
    std::ostringstream log_;
};

TEST_F(Training, LearnsAndEndsTheSameHoweverItWasStoppedAndOnAnyThreads) {
    const auto at_first = trained("stopped", 0);
    trained("stopped", 1, 2);
    const auto resumed = trained("stopped", 2, 3);
    EXPECT_EQ(std::memcmp(resumed->rows.data(), trained("whole", 2)->rows.data(), sizeof resumed->rows), 0);

    std::vector<champion::Lesson> unseen;
    champion::append_lessons(champion::play_games(*resumed, {.games = 20, .depth = 2, .seed = 99}, 1), unseen);
    EXPECT_LT(champion::typical_error(*resumed, unseen), 0.95 * champion::typical_error(*at_first, unseen));
}

TEST_F(Training, RefusesAFolderThatDoesNotFitAndLeavesItAlone) {
    trained("one", 1);
    fs::resize_file(folder_ / "one/round-1.games", 40);
    EXPECT_THAT([&] { trained("one", 2); },
                ThrowsMessage<std::runtime_error>(HasSubstr("round-1.games is damaged: its last game is cut short")));
    ++rounds_[0].games;
    EXPECT_THAT([&] { trained("one", 2); },
                ThrowsMessage<std::runtime_error>(HasSubstr("other rounds or another scale")));
    --rounds_[0].games;
    EXPECT_NO_THROW(trained("one", 1));
}

TEST_F(Training, RefusesAFolderInWhichAnotherIsRunning) {
    trained("busy", 0);
    const int other = open((folder_ / "busy").c_str(), O_RDONLY);
    ASSERT_EQ(flock(other, LOCK_EX | LOCK_NB), 0);
    EXPECT_THAT([&] { trained("busy", 1); },
                ThrowsMessage<std::runtime_error>(HasSubstr("busy is in use by another training")));
    close(other);
    EXPECT_FALSE(fs::exists(folder_ / "busy/round-1.games"));
}

}  // namespace
}  // namespace taikai::test

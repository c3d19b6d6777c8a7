#include <csignal>

#include <gmock/gmock.h>
#include <unistd.h>

#include <taikai/base/files.hpp>
#include <taikai/process/job.hpp>

namespace taikai {
namespace {

using testing::ThrowsMessage;

TEST(Job, PassesOnMessagesOfAnySize) {
    const std::vector<std::string> sent{"", std::string(3'000'000, 'x'), std::string("a\0b", 3)};
    Job job([&](JobLink& link) {
        for (const std::string& message : sent) link.send(message);
    });
    for (const std::string& message : sent) EXPECT_TRUE(job.receive(never) == message);
    EXPECT_THAT([&] { job.receive(never); }, ThrowsMessage<JobEnded>("exited with status 0"));
}

TEST(Job, TellsWhatItsBodyThrew) {
    Job job([](JobLink&) { throw std::runtime_error("no"); });
    EXPECT_THAT([&] { job.receive(never); }, ThrowsMessage<JobEnded>("exited with status 1; its last output was: no"));
}

TEST(Job, NamesTheLastWordsOfACrash) {
    Job job([](JobLink&) {
        std::fputs("oh dear\n", stderr);
        std::abort();
    });
    EXPECT_THAT([&] { job.receive(never); }, ThrowsMessage<JobEnded>("crashed (abort); its last output was: oh dear"));
}

TEST(Job, LeavesNoDescendantBehindEvenIfItHangs) {
    std::optional<Job> job(std::in_place, [](JobLink& link) {
        const pid_t child = fork();
        if (child == 0) setsid();
        else link.send(std::to_string(child));
        while (true) pause();
    });
    const pid_t orphan = std::stoi(job->receive(never).value());
    EXPECT_EQ(job->receive(Clock::now() + Micros(50'000)), std::nullopt);
    EXPECT_EQ(kill(orphan, 0), 0);
    job.reset();
    EXPECT_NE(kill(orphan, 0), 0);
}

TEST(Job, BoundsItsLog) {
    const ScratchFolder folder;
    const auto flood = [](JobLink&) {
        for (int line = 0; line < 10'000; ++line) std::printf("%01000d\n", line);
    };
    Job job(flood, folder.path() / "log");
    EXPECT_THROW(job.receive(never), JobEnded);
    EXPECT_NEAR(static_cast<double>(std::filesystem::file_size(folder.path() / "log")), 4 << 20, 100);
}

}  // namespace
}  // namespace taikai

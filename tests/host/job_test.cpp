#include <csignal>

#include <gmock/gmock.h>
#include <unistd.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/process/job.hpp>

namespace taikai {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string job_result(const std::function<std::string(JobLink&)>& body, const std::filesystem::path& log = {}) {
    std::string result;
    run_job([&](JobLink& link) { link.send(body(link)); }, [&](std::string message) { result = std::move(message); },
            log);
    return result;
}

TEST(Job, PassesOnMessagesOfAnySize) {
    const std::vector<std::string> sent{"", std::string(3'000'000, 'x'), std::string("a\0b", 3)};
    std::vector<std::string> received;
    run_job(
        [&](JobLink& link) {
            for (const std::string& message : sent) link.send(message);
        },
        [&](std::string message) { received.push_back(std::move(message)); });
    EXPECT_TRUE(received == sent);
}

TEST(Job, RethrowsBadInputAsBadInput) {
    EXPECT_THAT([] { job_result([](JobLink&) -> std::string { throw InputError("a.yaml:1:2", "no"); }); },
                ThrowsMessage<InputError>("a.yaml:1:2: no"));
}

TEST(Job, NamesTheStepAndTheLastWordsOfACrash) {
    const auto crash = [](JobLink& link) -> std::string {
        link.step("thinking", std::chrono::minutes(1));
        std::fputs("oh dear\n", stderr);
        std::abort();
    };
    EXPECT_THAT([&] { job_result(crash); },
                ThrowsMessage<JobFailed>("thinking: crashed (abort); its last output was: oh dear"));
}

TEST(Job, EndsAtTheDeadlineOfAStep) {
    const auto hang = [](JobLink& link) -> std::string {
        link.step("thinking", Micros(50'000));
        while (true) pause();
    };
    EXPECT_THAT([&] { job_result(hang); }, ThrowsMessage<JobFailed>(HasSubstr("thinking: did not finish in time")));
}

TEST(Job, LeavesNoDescendantBehind) {
    const std::string orphan = job_result([](JobLink&) {
        const pid_t child = fork();
        if (child == 0) {
            setsid();
            pause();
        }
        return std::to_string(child);
    });
    EXPECT_NE(kill(std::stoi(orphan), 0), 0);
}

TEST(Job, BoundsItsLog) {
    const ScratchFolder folder;
    const auto flood = [](JobLink&) {
        for (int line = 0; line < 10'000; ++line) std::printf("%01000d\n", line);
        return "done";
    };
    EXPECT_EQ(job_result(flood, folder.path() / "log"), "done");
    EXPECT_NEAR(static_cast<double>(std::filesystem::file_size(folder.path() / "log")), 4 << 20, 100);
}

}  // namespace
}  // namespace taikai

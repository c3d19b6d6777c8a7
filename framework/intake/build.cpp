#include <algorithm>
#include <atomic>
#include <future>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/intake/build.hpp>
#include <taikai/intake/program.hpp>
#include <taikai/process/job.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/sandbox.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/process/subprocess.hpp>

// A build's folder holds `out`, `log`, and `failure` with the reason, which is empty after a success.
namespace taikai::intake {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

std::vector<fs::path> sdk_folders() {
    const fs::path include = install_prefix() / "include/taikai";
    return {include / "abi", include / "games", include / "sdk"};
}

// A name that starts with - or @ would be taken for an option.
std::string as_operand(const std::string& path) { return "./" + path; }

Command java_command(const Program& program) {
    Command command{"javac",
                    "-J-Xmx512m",
                    "-J-XX:+UseSerialGC",
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:ActiveProcessorCount=1",
                    "-encoding",
                    "UTF-8",
                    "-proc:none",
                    "-cp",
                    "/nonexistent"};
    for (const std::string& source : program.sources) command.push_back(as_operand(source));
    return command;
}

Command c_command(const Program& program) {
    const bool is_cpp = program.language == Language::cpp;
    Command command{is_cpp ? "g++" : "gcc", is_cpp ? "-std=gnu++20" : "-std=gnu17"};
    std::ranges::copy(words("-O2 -ffp-contract=off -Wall -fmax-errors=20 -pthread"), std::back_inserter(command));
    if (program.is_plugin)
        std::ranges::copy(words("-shared -fPIC -fvisibility=hidden -Wl,-z,defs"), std::back_inserter(command));
    for (const std::string& folder : program.header_folders)
        command.insert(command.end(), {"-idirafter", as_operand(folder)});
    for (const std::string& source : program.sources)
        command.insert(command.end(), {"-x", language_of(source) == Language::c ? "c" : "c++", as_operand(source)});
    command.emplace_back("-lm");
    return command;
}

// Contents and not dates, so that the machines of a cluster agree.
const std::string& digest_of_tool(const fs::path& path) {
    static std::map<fs::path, std::string> digests;
    if (!digests.contains(path)) digests[path] = digest_file(path);
    return digests[path];
}

std::string first_error(const std::string& log) {
    constexpr std::size_t longest = 200;
    for (const std::string& line : split(log, '\n'))
        if (line.find("error") != std::string::npos || line.find("undefined reference") != std::string::npos)
            return valid_utf8(trimmed(line).substr(0, longest));
    return "";
}

std::string text_of(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) ? valid_utf8(read_file_bytes(file, 1 << 20)) : "";
}

Launch compiler_launch(const Submission& submission, const fs::path& draft) {
    const BuildPlan& plan = submission.build.value();
    Launch launch{.program = plan.command.front(),
                  .arguments = plan.command,
                  .folder = submission.folder,
                  .environment = {{"LC_ALL", "C.UTF-8"}},
                  .memory = std::uint64_t{2} << 30,
                  .private_channel = true,  // so that all that it prints goes to the log
                  .shows_output = false,
                  .output_file = draft / "log"};
    if (submission.program.language == Language::java)
        launch.arguments.insert(launch.arguments.end(), {"-d", draft / "out"});
    else
        launch.arguments.insert(launch.arguments.end(), {"-I", install_prefix() / "include", "-o",
                                                         draft / "out" / built_file(submission).filename()});
    if (!plan.is_sandboxed) return launch;
    launch.sandbox = {.readable = sdk_folders(), .writable = draft / "out", .scratch_bytes = std::uint64_t{256} << 20};
    launch.sandbox->readable.push_back(submission.folder);
    return launch;
}

// Returns why it failed, or nothing.
std::string run_compiler(const Submission& submission, const fs::path& draft) {
    const Micros timeout = submission.build.value().timeout;
    Subprocess compiler(compiler_launch(submission, draft));
    compiler.channel().receive(Clock::now() + timeout);
    const bool has_ended = compiler.channel().closed();
    const Subprocess::Ending ending = compiler.finish(has_ended ? std::chrono::seconds(5) : Micros{});
    if (!has_ended) return fmt::format("its build was stopped after {}, the `build_timeout`", duration_text(timeout));
    if (ending.exit_status == 0) return "";
    const std::string error = first_error(text_of(draft / "log"));
    return "it does not build: " + (error.empty() ? "the compiler " + ending.text : error);
}

void build(const Submission& submission) {
    const fs::path& folder = submission.build.value().folder;
    const ScratchFolder draft(folder.parent_path());
    fs::create_directory(draft.path() / "out");
    const std::string failure = run_compiler(submission, draft.path());
    replace_file(draft.path() / "failure", [&](std::ostream& out) { out << failure; });
    // In root's sandbox the linker cannot do this.
    std::error_code ignored;
    fs::permissions(draft.path() / "out" / built_file(submission).filename(), fs::perms::owner_exec,
                    fs::perm_options::add, ignored);
    fs::rename(draft.path(), folder, ignored);  // if another run has built it meanwhile, that one is as good
    if (!fs::exists(folder)) throw std::system_error(ignored, "cannot write " + shown_path(folder));
}

// Such a failure may be the machine's, and the teacher may have mended it since.
bool is_worth_another_try(const fs::path& folder) {
    const std::string failure = text_of(folder / "failure");
    if (failure.empty()) return false;
    const std::string told = failure + text_of(folder / "log");
    return std::ranges::any_of(std::array{"No such file or directory", "No space left", "quota exceeded", "Killed"},
                               [&](const char* sign) { return told.find(sign) != std::string::npos; });
}

void build_on_all_cores(const std::vector<const Submission*>& submissions, JobLink& link) {
    std::atomic<std::size_t> next = 0;
    const auto build_some = [&] {
        for (std::size_t i = next++; i < submissions.size(); i = next++) build(*submissions[i]);
    };
    std::vector<std::future<void>> threads(static_cast<std::size_t>(available_cores()));
    for (auto& thread : threads) thread = std::async(std::launch::async, build_some);
    for (auto& thread : threads) thread.get();
    link.send("done");
}

}  // namespace

void plan_build(Submission& submission, std::chrono::microseconds timeout, bool is_sandboxed) {
    const Program& program = submission.program;
    if (submission.setback || program.sources.empty()) return;
    const bool is_java = program.language == Language::java;
    Command command = is_java ? java_command(program) : c_command(program);
    const std::optional<fs::path> compiler = find_on_path(command.front(), program_path(is_sandboxed));
    if (!compiler) {
        submission.setback = {status::no_compiler,
                              fmt::format("this machine has no {}; on Debian or Ubuntu: sudo apt install {}",
                                          command.front(), is_java ? "default-jdk-headless" : "g++")};
        return;
    }
    std::string key =
        fmt::format("{} {} {} {}", digest_of_tool(*compiler), timeout.count(), is_sandboxed, fmt::join(command, "\n"));
    if (program.is_plugin)
        for (const fs::path& folder : sdk_folders()) key += digest_of_tool(folder);
    command.front() = *compiler;
    const fs::path folder = submission.folder.parent_path() / ("build-" + digest_text(key).substr(0, 12));
    submission.build = {std::move(command), folder, timeout, is_sandboxed};
}

fs::path built_file(const Submission& submission) {
    fs::path out = submission.build.value().folder / "out";
    if (submission.program.language == Language::java) return out;
    return out / (submission.program.is_plugin ? "bot.so" : "bot");
}

BuildOutcome build_outcome(const Submission& submission) {
    if (submission.setback || !submission.build) return {submission.setback};
    const fs::path& folder = submission.build->folder;
    if (!fs::exists(folder)) build(submission);
    BuildOutcome outcome{.log = text_of(folder / "log")};
    if (const std::string failure = text_of(folder / "failure"); !failure.empty())
        outcome.setback = {status::build_failed, failure};
    return outcome;
}

void build_all(const std::vector<const Submission*>& submissions) {
    std::map<fs::path, const Submission*> by_folder;  // two students may hand in the same files
    for (const Submission* submission : submissions)
        if (submission->build) by_folder[submission->build->folder] = submission;
    std::vector<const Submission*> unbuilt;
    for (const auto& [folder, submission] : by_folder) {
        if (is_worth_another_try(folder)) fs::remove_all(folder);
        if (!fs::exists(folder)) unbuilt.push_back(submission);
    }
    if (unbuilt.empty()) return;
    fmt::print(stderr, "Building {}.\n", counted(unbuilt.size(), "submission"));
    try {
        Job job([&](JobLink& link) { build_on_all_cores(unbuilt, link); });
        while (!job.receive(Clock::now() + std::chrono::milliseconds(100))) throw_if_interrupted();
    } catch (const JobEnded& failure) {
        throw std::runtime_error(fmt::format("the submissions cannot be built: the builder {}", failure.what()));
    }
}

}  // namespace taikai::intake

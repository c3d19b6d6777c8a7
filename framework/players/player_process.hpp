#pragma once

#include <taikai/players/player.hpp>
#include <taikai/process/core_wait.hpp>
#include <taikai/process/family_meter.hpp>
#include <taikai/process/subprocess.hpp>

namespace taikai {

// If set, it is called about five times a second while this thread waits for a player. It may throw to give up.
inline thread_local std::function<void()> while_waiting;

// A player's own process. Whatever goes wrong in talking to it is thrown as a PlayerFault.
class PlayerProcess {
public:
    explicit PlayerProcess(const Entrant& entrant);

    // For a process that may watch its game: if that is what fails, a GameFault is thrown instead.
    // A sandboxed one is not believed, or any player could stop the run.
    void expect_failures_of_game() { game_may_fail_ = !is_sandboxed_; }
    // Starts the wait that the calls below share.
    void allow(Micros patience);
    // Starts it again, for a player that has shown that it is at work.
    void renew_patience() { deadline_ = Clock::now() + patience_; }
    void write(std::string_view bytes);
    void write_line(const std::string& line) { write(line + '\n'); }
    // The next line that is not blank, trimmed. With `wanted`, the next that it accepts.
    std::string read_line(const std::function<bool(std::string_view)>& wanted = {});
    // The next line, blank or not; or nothing, once it has read all that was sent and then rested for a second.
    std::optional<std::string> line_unless_at_rest();
    // A line that need not come, blank or not.
    std::optional<std::string> line_by(Clock::time_point until);
    void log(std::string_view line) { process_->log(std::string(line) + '\n'); }
    // The end of what it has printed, and of what was logged for it, since allow().
    std::string_view recent_output() { return process_->recent_output(); }
    void send(std::string_view message) { write(Channel::framed(message)); }
    // Passes on each message until `is_last` accepts one.
    void receive(const std::function<bool(std::string_view)>& is_last);
    // Until it has read all that was sent and gone to sleep. False if it works on.
    bool await_idleness();
    // A line that it wrote unasked, once it has read all that was sent and gone to sleep.
    std::optional<std::string> unasked_line();
    int id() const { return process_->id(); }
    // The same, but in a sandbox that of the player itself, and not bubblewrap's.
    int program_id();
    ThreadGroup& threads() { return *threads_; }
    Clock::duration time_awaited() { return process_->channel().time_awaited() + charged_; }
    // Of all its threads and children so far, with the work that we did at its request.
    Micros cpu_time() { return family_->cpu_time() + duration_cast<Micros>(charged_); }
    std::uint64_t resident_bytes() { return family_->resident_bytes(); }
    // For work that we did at its request.
    void charge(Clock::duration time) { charged_ += time; }
    // For a farewell, whose failure is of no interest.
    void try_write(std::string_view bytes) { process_->channel().write(bytes, Clock::now()); }

private:
    template <class Read>
    std::optional<std::string> await(Read read_until);
    template <class Read>
    std::optional<std::string> read_watching_cpu(Read read_until, Clock::time_point until);
    void forgive_suspension();
    void forgive_core_waits();
    bool waits_for_input();
    Subprocess::Ending end_hung_process();
    [[noreturn]] void fail_to_answer();

    std::optional<Subprocess> process_;
    std::optional<ThreadGroup> threads_;
    std::optional<FamilyMeter> family_;
    bool is_sandboxed_;
    bool counts_cpu_;
    std::uint64_t memory_cap_;
    bool has_memory_limit_;
    std::string name_;
    bool game_may_fail_ = false;
    Micros patience_{};
    Clock::duration charged_{};
    Clock::time_point deadline_;
    Clock::time_point last_look_;
    std::optional<CoreWaitMeter> slice_meter_;  // unset in the first slice, which a quick move never leaves
    Clock::time_point slice_began_;
};

}  // namespace taikai

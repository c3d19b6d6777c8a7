#pragma once

#include <array>
#include <atomic>
#include <string>
#include <string_view>

#include <taikai/abi/game.h>

namespace taikai::check {

// The moves that a test has made, in memory that its caller can still read after a crash or a hang.
class Trail {
public:
    // Keeps the first `plies` moves, and shows that the test is alive.
    void return_to(std::size_t plies);
    void add(std::string_view move_name);

    std::uint64_t steps() const { return steps_; }
    // The cause, and then "(at the start)" or "(after f5 d6)".
    std::string placed(const std::string& cause) const { return cause + " (" + where() + ")"; }

private:
    std::string where() const;

    // A test may look one move past the longest game.
    static constexpr std::size_t most_plies = TAIKAI_MAX_GAME_PLIES + 2;

    std::atomic<std::uint64_t> steps_ = 0;
    std::atomic<std::size_t> plies_ = 0;
    std::array<std::array<char, TAIKAI_MOVE_TEXT_SIZE>, most_plies> names_;
};

}  // namespace taikai::check

// Where one thread of an inquiry puts its questions. See inquiry.hpp.
#pragma once

#include <atomic>
#include <deque>

#include <taikai/match/ask.hpp>

namespace taikai {

// What a desk is doing. It lies in shared memory, so the caller of the job can read it even after a crash.
struct alignas(64) DeskState {
    static constexpr std::size_t idle = ~std::size_t{0};

    std::atomic<std::size_t> task = idle;
    std::atomic<std::uint64_t> question = 0;  // odd while the AI has one
    Position position;
    taikai_work work{};
};

// Every question starts a new game, so no answer depends on an earlier one. All throw PlayerFault.
class Desk {
public:
    explicit Desk(DeskState& state) : state_(state) {}

    // Makes this the AI that is asked. It is started at its first question, and kept for a while.
    void seat(const Entrant& entrant, Placement placement);
    // Drops the AI after a fault.
    void dismiss();

    Answer move(const Line& line, std::uint64_t seed, std::uint64_t* nodes_by_ply = nullptr);
    std::optional<std::vector<double>> numbers(Numbers which, const Line& line, std::uint64_t seed);
    // Nothing if the AI gives none, or if they change with the seed and so describe only one draw.
    std::optional<std::vector<double>> probabilities(const Line& line, std::uint64_t seed);
    std::optional<Answer> trace(const Line& line, std::uint64_t seed,
                                const std::function<bool(const taikai_step&)>& on_step);
    // Of the AI that answered last.
    const std::vector<std::string>& counter_names() const { return seats_.front().player->counter_names(); }

private:
    struct Seat {
        const Entrant* entrant;
        Placement placement;
        std::unique_ptr<Player> player;
    };

    template <class Ask>
    auto put(const Line& line, std::uint64_t seed, Ask ask);

    DeskState& state_;
    std::deque<Seat> seats_;  // the latest first
};

}  // namespace taikai

#pragma once

#include <array>
#include <optional>
#include <span>

#include <taikai/abi/turn.h>
#include <taikai/games/position.hpp>

namespace taikai {

// A taikai_turn together with the memory that the AI writes to.
struct TurnBuffer {
    TurnBuffer() { turn.error = error.data(); }
    TurnBuffer(const TurnBuffer&) = delete;
    TurnBuffer& operator=(const TurnBuffer&) = delete;

    // The arguments must outlive the turn.
    void pose(const void* position, std::span<const Move> legal, std::span<const Move> history) {
        turn.position = position;
        turn.legal = legal.data();
        turn.legal_count = static_cast<std::uint32_t>(legal.size());
        turn.history = history.data();
        turn.history_count = history.size();
    }
    void clear_work() { work = {.size = sizeof(taikai_work)}; }

    // Whether the AI wrote past the end of `work` or of `error`.
    bool was_overrun() const { return past_work != Slack{} || past_error != Slack{}; }

    // Takes a small overrun, which then changes no game.
    using Slack = std::array<std::uint64_t, 32>;

    taikai_turn turn{.size = sizeof(taikai_turn), .stop = &stop, .work = &work};
    std::uint32_t stop = 0;
    taikai_work work{.size = sizeof(taikai_work)};
    Slack past_work{};
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    Slack past_error{};
};

inline Position position_of(const taikai_turn& turn, const Position& game) { return game.with_data(turn.position); }
inline std::optional<Position> start_of(const taikai_turn& turn, const Position& game) {
    return turn.start != nullptr ? std::optional(game.with_data(turn.start)) : std::nullopt;
}

inline std::span<const Move> legal_of(const taikai_turn& turn) { return {turn.legal, turn.legal_count}; }
inline std::span<const Move> history_of(const taikai_turn& turn) { return {turn.history, turn.history_count}; }

// Without its moves if it is not known where they began.
inline Line line_of_turn(const taikai_turn& turn, const Position& game) {
    Line line(position_of(turn, game));
    if (turn.start == nullptr) return line;
    line.start = game.with_data(turn.start);
    line.moves.assign(turn.history, turn.history + turn.history_count);
    return line;
}

// For a player in another process.
inline void pass_on_scores(const std::optional<std::vector<double>>& scores, const taikai_turn& turn) {
    if (turn.scores != nullptr && scores && scores->size() == turn.legal_count) std::ranges::copy(*scores, turn.scores);
}

}  // namespace taikai

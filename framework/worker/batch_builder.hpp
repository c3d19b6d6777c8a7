#pragma once

#include <taikai/base/digest.hpp>
#include <taikai/store/batch.hpp>
#include <taikai/store/named_game.hpp>
#include <taikai/store/packed_game.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Gathers finished games into a batch. The usual game costs a few additions and no allocation.
class BatchBuilder {
public:
    struct Ended {
        Outcome outcome;
        std::size_t opening_plies;
        std::string_view board;  // see packed_board()
        std::size_t plies;
        std::span<const std::uint8_t> moves;  // a byte each, or their names; may be left out unless needs_moves()
        bool is_named;
        std::optional<std::uint32_t> opening_key;  // unset without openings
    };

    BatchBuilder(std::uint64_t first_game, std::uint64_t keep_games) : keep_games_(keep_games) {
        batch_.range = {first_game, first_game};
    }

    std::uint64_t next_game() const { return batch_.range.end; }
    // Small enough that a batch on its way to the store never weighs on memory.
    bool is_full() const { return used_ + batch_.records.size() > (std::size_t{1} << 19); }
    // Of the next game, unless it is a forfeit.
    bool needs_moves() const { return next_game() < std::max(keep_games_, distinct_sample_size); }
    Tally& tally() { return batch_.tally; }

    void add(const Ended& game) {
        const std::uint64_t index = batch_.range.end++;
        const auto outcome = static_cast<std::size_t>(game.outcome);
        const auto points = half_points_of_a(index, game.outcome);
        ++batch_.tally.outcomes[index % 2][outcome];
        batch_.tally.plies += game.plies;
        count_game_pair(index, points);
        if (index < most_opening_results) [[unlikely]]
            note_early_game(game, index, points);
        if (index < keep_games_) keep(game);
    }

    bool keeps_next_game() const { return next_game() < keep_games_; }
    // Of the next game, which must be one that is kept.
    void add_records(std::string_view moves) { pack_game_records(moves, batch_.records); }

    // It must be the batch's last game.
    void add_forfeit(const Ended& game, Fault fault) {
        add(game);
        batch_.forfeited_game.resize(room_for(game));
        batch_.forfeited_game.resize(pack(game, batch_.forfeited_game.data()));
        batch_.fault = std::move(fault);
        ++batch_.tally.faults[batch_.player_at_fault()][static_cast<std::size_t>(batch_.fault->kind)];
    }

    Batch finish() {
        batch_.games.resize(used_);
        return std::move(batch_);
    }

private:
    static std::size_t room_for(const Ended& game) {
        return (game.is_named ? named_game_overhead : packed_header_size) + game.board.size() + game.moves.size();
    }

    static std::string_view moves_as_text(const Ended& game) {
        return {reinterpret_cast<const char*>(game.moves.data()), game.moves.size()};
    }

    // Returns the bytes written.
    static std::size_t pack(const Ended& game, char* out) {
        const char* end = game.is_named
                              ? write_named_game(out, game.outcome, game.opening_plies, game.board, moves_as_text(game))
                              : pack_game(out, game.outcome, game.opening_plies, game.board, game.moves);
        return static_cast<std::size_t>(end - out);
    }

    // An odd game completes a pair with the one before it. If that lies in another batch, the two are joined
    // later, from `first_points` and `last_points`.
    void count_game_pair(std::uint64_t index, std::uint8_t points) {
        const bool is_first = index == batch_.range.begin;
        const bool completes_pair = !is_first && index % 2 == 1;
        if (is_first) batch_.first_points = points;
        if (completes_pair) ++batch_.tally.game_pairs[batch_.last_points + points];
        batch_.last_points = points;
    }

    // By value, so that the usual game never has to be laid out in memory.
    [[gnu::noinline]] void note_early_game(Ended game, std::uint64_t index, std::uint8_t points) {
        if (game.opening_key) batch_.opening_results.push_back(OpeningResult::of(*game.opening_key, points));
        if (index >= distinct_sample_size) return;
        const std::uint64_t hash = hash_text(moves_as_text(game)) + (game.board.empty() ? 0 : hash_text(game.board));
        batch_.fingerprints.push_back(static_cast<std::uint32_t>(hash));
    }

    void keep(const Ended& game) {
        if (used_ + room_for(game) > batch_.games.size()) [[unlikely]]
            grow(room_for(game));
        used_ += pack(game, batch_.games.data() + used_);
        ++batch_.kept;
    }
    [[gnu::noinline]] void grow(std::size_t room) { batch_.games.resize(2 * used_ + room + 1024); }

    Batch batch_;
    std::uint64_t keep_games_;
    std::size_t used_ = 0;
};

}  // namespace taikai

// What a player said of one move that it chose, as `record: moves` keeps it.
//
// The packed form is part of the stored format. A game is its size in bytes and then its moves. A move is a byte of
// the flags below, its ply, its microseconds, and then whatever the flags announce, in their order. Whole numbers are
// LEB128, and the others IEEE 754 in little-endian order.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <taikai/abi/turn.h>

namespace taikai {

struct MoveRecord {
    std::size_t ply = 0;
    double seconds = 0;
    std::optional<double> value{};  // for the side that moves
    std::optional<std::uint64_t> depth{};
    std::optional<std::uint64_t> nodes{};
    std::vector<std::pair<std::string, float>> scores{};  // by the move's name, so that they can be read without rules

    // `work` is null if the player reported none.
    static MoveRecord of(std::size_t ply, const taikai_work* work, double seconds);
    bool operator==(const MoveRecord&) const = default;
};

void pack_move_record(const MoveRecord& record, std::string& moves);
// Appends a game, whose `moves` the function above has written.
void pack_game_records(std::string_view moves, std::string& games);

// These two take one game off the front of `games`. They throw std::runtime_error if it is damaged.
std::string_view take_game_records(std::string_view& games);
void unpack_game_records(std::string_view& games, std::vector<MoveRecord>& into);

// Null if that ply has none. `records` are in the order of their plies.
const MoveRecord* record_at(std::span<const MoveRecord> records, std::size_t ply);

}  // namespace taikai

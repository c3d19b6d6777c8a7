#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include <taikai/match/move_record.hpp>

namespace taikai {
namespace {

namespace has {
constexpr unsigned value = 1;   // a double
constexpr unsigned depth = 2;   // a whole number
constexpr unsigned nodes = 4;   // a whole number
constexpr unsigned scores = 8;  // their count, and for each the length of its name, the name, and a float
}  // namespace has

void put_whole(std::uint64_t number, std::string& out) {
    for (; number >= 0x80; number >>= 7) out += static_cast<char>(number | 0x80);
    out += static_cast<char>(number);
}

template <class Bits>
void put_bits(Bits bits, std::string& out) {
    for (std::size_t byte = 0; byte < sizeof bits; ++byte) out += static_cast<char>(bits >> (8 * byte));
}

std::string_view take_bytes(std::string_view& in, std::size_t count) {
    if (count > in.size()) throw std::runtime_error("the records of a game are cut short");
    const std::string_view bytes = in.substr(0, count);
    in.remove_prefix(count);
    return bytes;
}

template <class Bits>
Bits take_bits(std::string_view& in) {
    const std::string_view bytes = take_bytes(in, sizeof(Bits));
    Bits bits = 0;
    for (std::size_t byte = 0; byte < sizeof bits; ++byte)
        bits |= static_cast<Bits>(Bits{static_cast<unsigned char>(bytes[byte])} << (8 * byte));
    return bits;
}

std::uint64_t take_whole(std::string_view& in) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = take_bits<std::uint8_t>(in);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) return number;
    }
    throw std::runtime_error("a number in the records of a game has no end");
}

MoveRecord take_move_record(std::string_view& in) {
    const auto flags = take_bits<std::uint8_t>(in);
    MoveRecord record;
    record.ply = take_whole(in);
    record.seconds = static_cast<double>(take_whole(in)) / 1e6;
    if ((flags & has::value) != 0) record.value = std::bit_cast<double>(take_bits<std::uint64_t>(in));
    if ((flags & has::depth) != 0) record.depth = take_whole(in);
    if ((flags & has::nodes) != 0) record.nodes = take_whole(in);
    for (std::uint64_t left = (flags & has::scores) != 0 ? take_whole(in) : 0; left > 0; --left) {
        const std::string_view name = take_bytes(in, take_whole(in));
        record.scores.emplace_back(name, std::bit_cast<float>(take_bits<std::uint32_t>(in)));
    }
    return record;
}

}  // namespace

MoveRecord MoveRecord::of(std::size_t ply, const taikai_work* work, double seconds) {
    MoveRecord record{.ply = ply, .seconds = seconds};
    if (work == nullptr) return record;
    if ((work->flags & TAIKAI_HAS_VALUE) != 0 && std::isfinite(work->value)) record.value = work->value + 0.0;
    if (work->depth > 0) record.depth = work->depth;
    if (work->nodes > 0) record.nodes = work->nodes;
    return record;
}

void pack_move_record(const MoveRecord& record, std::string& moves) {
    moves += static_cast<char>((record.value ? has::value : 0) | (record.depth ? has::depth : 0) |
                               (record.nodes ? has::nodes : 0) | (record.scores.empty() ? 0 : has::scores));
    put_whole(record.ply, moves);
    put_whole(static_cast<std::uint64_t>(std::llround(record.seconds * 1e6)), moves);
    if (record.value) put_bits(std::bit_cast<std::uint64_t>(*record.value), moves);
    if (record.depth) put_whole(*record.depth, moves);
    if (record.nodes) put_whole(*record.nodes, moves);
    if (!record.scores.empty()) put_whole(record.scores.size(), moves);
    for (const auto& [name, score] : record.scores) {
        put_whole(name.size(), moves);
        moves += name;
        put_bits(std::bit_cast<std::uint32_t>(score), moves);
    }
}

void pack_game_records(std::string_view moves, std::string& games) {
    put_whole(moves.size(), games);
    games += moves;
}

std::string_view take_game_records(std::string_view& games) {
    const std::string_view from = games;
    take_bytes(games, take_whole(games));
    return from.substr(0, from.size() - games.size());
}

void unpack_game_records(std::string_view& games, std::vector<MoveRecord>& into) {
    into.clear();
    for (std::string_view moves = take_bytes(games, take_whole(games)); !moves.empty();)
        into.push_back(take_move_record(moves));
}

const MoveRecord* record_at(std::span<const MoveRecord> records, std::size_t ply) {
    const auto found = std::ranges::lower_bound(records, ply, {}, &MoveRecord::ply);
    return found != records.end() && found->ply == ply ? &*found : nullptr;
}

}  // namespace taikai

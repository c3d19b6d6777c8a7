// A position's bytes are its whole state, and its moves follow from them.
#include <algorithm>
#include <cstring>
#include <set>

#include <fmt/format.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <taikai/check/game_tests.hpp>
#include <taikai/players/library.hpp>

namespace taikai::check {
namespace {

constexpr const char* advice_on_outside_state =
    "Keep the whole state in the struct, as numbers and std::array: no pointers, no static or global variables that "
    "change, and no random numbers.";

bool is_address(std::uintptr_t number) {
    const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel is only asked whether it is mapped
    return msync(reinterpret_cast<void*>(number - number % page), page, MS_ASYNC) == 0;
}

// Only the first position is searched: among thousands of bitboards, one would look like an address.
void demand_no_pointer(const taikai_game_rules& rules) {
    constexpr std::uintptr_t lowest_address = std::uintptr_t{1} << 36;  // of code and data that can lie anywhere
    for (std::size_t at = 0; at + sizeof(std::uintptr_t) <= rules.position_size; at += sizeof(std::uintptr_t)) {
        std::uintptr_t word = 0;
        std::memcpy(&word, static_cast<const char*>(rules.start) + at, sizeof word);
        if (word < lowest_address || !is_address(word)) continue;
        throw GameCheckFailed(GameCheck::copies,
                              fmt::format("the position holds a pointer at byte {}, which a copy cannot use", at),
                              "Keep an index in its place. A std::string_view or a std::span is a pointer too.");
    }
}

[[gnu::noinline]] void fill_unused_memory(std::uint8_t filling) {
    mallopt(M_PERTURB, filling);
    std::array<volatile std::uint8_t, 1 << 17> stack;
    for (volatile std::uint8_t& byte : stack) byte = filling;
}

// A field without a value takes on whatever its memory held.
void demand_same_start(const LoadedGame& game) {
    const taikai_game& declared = declared_game(game.source);
    const auto start_after = [&](std::uint8_t filling) {
        fill_unused_memory(filling);
        const taikai_game_rules& rules = create_game(declared, game.source, {}).unwatched;
        return std::string(static_cast<const char*>(rules.start), rules.position_size);
    };
    const std::string one = start_after(0x55);
    const std::string other = start_after(0xaa);
    mallopt(M_PERTURB, 0);
    if (one == other) return;
    throw GameCheckFailed(GameCheck::copies,
                          fmt::format("made twice, the first position differs at byte {}",
                                      std::ranges::mismatch(one, other).in1 - one.begin()),
                          "Give every field a value, as in `int mover = 0;` and `std::array<int, 9> board{};`, and "
                          "use no random numbers. In C, or with Clang, padding must be zeroed too.");
}

void demand_copies_are_apart(SampleGames& games, const Position& position) {
    const Appearance before(position);
    games.for_some_moves([&](Move move, const Position& next) {
        const std::string change = Appearance(position).difference_from(before, position.description());
        if (!change.empty()) {
            throw GameCheckFailed(GameCheck::copies,
                                  "the last move was played on a copy, and changed " + change + " in the original",
                                  advice_on_outside_state);
        }
        if (position.after(move) == next) return;
        throw GameCheckFailed(GameCheck::copies, "played on two copies, the last move leads to different positions",
                              advice_on_outside_state);
    });
}

void demand_same_replay(SampleGames& games, const SampleGame& game) {
    Position position = game.positions.front();
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        games.point_to(ply + 1);
        const bool is_legal = position.is_legal(game.moves[ply]);
        if (is_legal) position.play(game.moves[ply]);
        if (is_legal && position == game.positions[ply + 1]) continue;
        throw GameCheckFailed(GameCheck::copies, "played again, these moves lead to another position",
                              advice_on_outside_state);
    }
}

void demand_sound_list(const Position& position, const GameMoves& legal) {
    std::set<Move> listed;
    for (const Move move : legal) {
        if (listed.insert(move).second) continue;
        throw GameCheckFailed(GameCheck::moves, fmt::format("it lists move number {} twice", move),
                              "List each move once, or random play and the counts of nodes will be wrong.");
    }
    if (legal.size() == 1 || !legal.contains(position.description().pass)) return;
    throw GameCheckFailed(GameCheck::moves, "it offers its `pass` beside other moves",
                          "Set `pass` only for a pass that is forced. One that may be chosen is an ordinary move.");
}

// The position after the referee's call, unless that refuses the move.
std::optional<Position> refereed(const Position& position, Move move) {
    const taikai_game_rules& rules = *position.plugin_game()->table;
    alignas(std::uint64_t) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> bytes;
    std::memcpy(bytes.data(), position.data(), rules.position_size);
    GameMoves next;
    if (rules.advance(&rules, bytes.data(), move, next.data()).move_count < 0) return std::nullopt;
    return position.with_data(bytes.data());
}

// The numbers that a careless test of legality would accept.
std::vector<Move> likely_mistakes(const SampleGame& game, const GameMoves& legal, Random& random) {
    const int cells = game.now().cells();
    const Move near = std::min(random.pick(legal), INT32_MAX - 1);
    std::vector<Move> numbers{near - 1, near + 1, cells, INT32_MAX};
    numbers.push_back(static_cast<Move>(random() % static_cast<std::uint64_t>(cells)));
    if (!game.moves.empty()) numbers.insert(numbers.end(), {game.moves.back(), random.pick(game.moves)});
    std::erase_if(numbers, [&](Move move) { return legal.contains(move); });
    return numbers;
}

}  // namespace

Finding check_copies(SampleGames& games) {
    demand_no_pointer(games.game().unwatched);
    demand_same_start(games.game());
    games.for_each_position([&](const SampleGame& game) {
        if (game.is_over) demand_same_replay(games, game);
        else demand_copies_are_apart(games, game.now());
    });
    return {};
}

Finding check_moves(SampleGames& games) {
    static constexpr const char* advice =
        "Let is_legal() (in C, advance) agree with moves() and play() for every number.";
    Random random;
    games.for_each_position([&](const SampleGame& game) {
        if (game.is_over) return;
        const GameMoves legal = game.now().moves();
        demand_sound_list(game.now(), legal);
        for (const Move move : likely_mistakes(game, legal, random)) {
            if (!refereed(game.now(), move)) continue;
            throw GameCheckFailed(GameCheck::moves,
                                  fmt::format("it accepts move number {}, but does not list it", move), advice);
        }
        games.for_some_moves([&](Move move, const Position& next) {
            if (refereed(game.now(), move) == next) return;
            throw GameCheckFailed(GameCheck::moves, "it lists the last move, but refuses it or plays it in two ways",
                                  advice);
        });
    });
    return {};
}

}  // namespace taikai::check

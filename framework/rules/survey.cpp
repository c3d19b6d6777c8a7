#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/game_walk.hpp>
#include <taikai/rules/survey.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai {
namespace {

// These numbers decide which openings are played.
constexpr std::size_t most_games = 200;
constexpr std::size_t enough_plies = 10'000;
constexpr std::size_t fewest_games = 20;
constexpr std::size_t sampled_openings = 2048;
constexpr int usual_opening_plies = 10;
constexpr int longest_fresh_opening = 20;
// Among that sample, so few equal pairs mean about 200,000 equally likely openings.
constexpr std::size_t rare_repeats = 10;

// Stored games are these names, so they must tell the moves apart.
void check_names_and_cells(const Position& position) {
    std::set<std::string> names;
    for (const Move move : position.moves()) {
        position.move_path(move);
        if (const auto [name, is_new] = names.insert(position.legal_move_text(move)); !is_new)
            throw GameFault(position.game(),
                            fmt::format("has two legal moves called '{}' in \"{}\"", *name, position_text(position)));
    }
    board_text(position);
}

void check_listed_again(const LoadedGame& game, const GameWalk& walk, std::span<const Move> listed) {
    const Position copy = walk.position();
    if (std::ranges::equal(copy.moves(), listed)) return;
    throw GameFault(game.name, fmt::format("lists different moves when it is asked again about a copy of \"{}\"; "
                                           "keep all state in the position, with no pointers, globals or chance",
                                           position_text(copy)));
}

std::vector<int> lengths_of_random_games(const LoadedGame& game) {
    constexpr std::size_t closely_checked_plies = 40;
    Random random;
    GameWalk walk(game);
    GameMoves legal;
    std::vector<int> lengths;
    for (std::size_t plies = 0;
         lengths.size() < fewest_games || (lengths.size() < most_games && plies < enough_plies);) {
        for (walk.begin(game.table->start, legal.data()); !walk.is_over(); ++plies) {
            legal.resize(walk.move_count());
            check_listed_again(game, walk, legal);
            if (plies < closely_checked_plies) check_names_and_cells(walk.position());
            const Move move = random.pick(legal);
            if (legal.size() > 1 && legal.contains(game.description.pass))
                throw GameFault(game.name, "offers its `pass` beside other moves; a free pass is an ordinary move");
            if (!walk.play(move, legal.data()))
                throw GameFault(game.name, fmt::format("lists move number {}, but then calls it illegal", move));
        }
        walk.outcome();
        lengths.push_back(static_cast<int>(walk.plies()));
    }
    std::ranges::sort(lengths);
    return lengths;
}

std::size_t equal_pairs_of_openings(const LoadedGame& game, int plies) {
    Random random;
    std::unordered_map<std::uint64_t, std::size_t> seen;
    std::size_t pairs = 0;
    for (std::size_t i = 0; i < sampled_openings; ++i) {
        AnyPosition position(*game.table);
        for (int ply = 0; ply < plies && !position.is_over(); ++ply) position.play(random.pick(position.moves()));
        pairs += seen[position.symmetric_hash()]++;
    }
    return pairs;
}

// Counts positions by their bytes, as analysis/game_graph does, and gives up at the limit or at a cycle.
class PositionCount {
public:
    bool stays_small(const AnyPosition& position, int ply = 0) {
        const auto [entry, is_new] = is_done_.try_emplace(hash_bytes(position.data(), position.game().position_size));
        bool& is_done = entry->second;
        if (!is_new) return is_done;
        if (is_done_.size() > most_positions_of_small_game || ply > longest_small_game) return false;
        for (const Move move : position.moves())
            if (!stays_small(after(position, move), ply + 1)) return false;
        is_done = true;
        return true;
    }

private:
    std::unordered_map<std::uint64_t, bool> is_done_;
};

}  // namespace

GameSurvey survey_game(const LoadedGame& game) {
    const Position start(game);
    if (start.side() != 0) throw GameFault(game.name, "starts with side 1 to move; the player who starts is side 0");
    if (start.is_over()) throw GameFault(game.name, "is over before the first move");
    const std::vector<int> lengths = lengths_of_random_games(game);
    const int usual = lengths[lengths.size() / 2];
    GameSurvey survey{.longest_opening = lengths[lengths.size() * 9 / 10] - 1, .usual_plies = usual};
    survey.midgame_plies = std::min(usual_opening_plies, usual / 3);
    survey.endgame_plies = std::max(survey.midgame_plies, usual - usual_opening_plies);

    // Random games that never meet show a game to be large, far sooner than counting does.
    std::size_t repeats = equal_pairs_of_openings(game, usual_opening_plies);
    const bool may_be_small =
        game.description.repetitions == 0 && repeats > 1 && equal_pairs_of_openings(game, usual / 2) > 1;
    survey.is_small = may_be_small && PositionCount().stays_small(AnyPosition(*game.table));
    survey.has_fresh_openings = false;
    if (survey.is_small) return survey;

    // An opening should leave the players most of the game.
    const int most_plies = std::min(longest_fresh_opening, usual / 3);
    int plies = usual_opening_plies;
    while (repeats > rare_repeats && plies < most_plies) repeats = equal_pairs_of_openings(game, ++plies);
    survey.has_fresh_openings = repeats <= rare_repeats && plies <= most_plies;
    survey.opening_plies = survey.has_fresh_openings ? plies : survey.midgame_plies;
    return survey;
}

}  // namespace taikai

// What a game offers to make searches quicker must agree with its plain rules, or they return wrong values.
#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>

#include <taikai/check/evaluation_fit.hpp>
#include <taikai/check/game_tests.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai::check {
namespace {

class SeenHashes {
public:
    void add(const Position& position) {
        const auto [earlier, is_new] = positions_.try_emplace(position.hash(), position);
        if (is_new || earlier->second == position) return;
        const std::string difference =
            Appearance(position).difference_from(Appearance(earlier->second), position.description());
        if (difference.empty()) return;
        throw GameCheckFailed(GameCheck::hashes,
                              fmt::format("the position has the same hash() as \"{}\", but they differ in {}",
                                          position_text(earlier->second), difference),
                              "Mix in all that decides the rest of the game, the side to move and counters included, "
                              "or leave hash() out.");
    }

private:
    std::unordered_map<std::uint64_t, Position> positions_;
};

// Within one game.
class SeenRepetitions {
public:
    void add(const Position& position) {
        // A board may recur a few times in positions that differ unseen, as in the right to castle.
        constexpr int most_occurrences = 20;
        constexpr const char* advice =
            "Let repetition_key() cover every cell and place and the side to move, and no counter. Let "
            "reversible_plies() count "
            "all plies since the last move that cannot be undone.";
        const taikai_game_rules& rules = *position.plugin_game()->table;
        const std::string board = board_text(position) + " " + position.mark(position.side());
        const std::uint64_t key = rules.repetition_key(&rules, position.data());
        if (const std::string& earlier = board_by_key_.try_emplace(key, board).first->second; earlier != board) {
            throw GameCheckFailed(GameCheck::hashes,
                                  fmt::format("\"{}\" counts as a repetition of \"{}\"", board, earlier), advice);
        }
        if (++occurrences_[board] < most_occurrences) return;
        throw GameCheckFailed(
            GameCheck::hashes,
            fmt::format("this board has occurred {} times, and `repetitions` has not ended the game", most_occurrences),
            advice);
    }

private:
    std::unordered_map<std::uint64_t, std::string> board_by_key_;
    std::unordered_map<std::string, int> occurrences_;
};

void demand_mirrored(bool holds, int symmetry, const char* detail) {
    if (holds) return;
    throw GameCheckFailed(GameCheck::mirrors, fmt::format("under symmetry {}, {}", symmetry, detail),
                          "Mend transformed() and transformed_move(), or lower `symmetries`: the rules must be the "
                          "same in each mirror image.");
}

void demand_same_in_mirror(SampleGames& games, const Position& position, int symmetry) {
    const AnyPosition original(*position.plugin_game()->table, position.data());
    const Position image = position.with(original.transformed(symmetry));
    const Appearance seen(image);
    demand_mirrored(seen.side == position.side(), symmetry, "the other side is to move");
    demand_mirrored(seen.final_score == Appearance(position).final_score, symmetry, "the game ends differently");
    std::vector<Move> moves;
    moves.reserve(seen.moves.size());
    for (const Move move : original.moves()) moves.push_back(original.transformed_move(move, symmetry));
    std::ranges::sort(moves);
    demand_mirrored(moves == seen.moves, symmetry, "the legal moves are not the images of the original's");
    games.for_some_moves([&](Move move, const Position& /*next*/) {
        const Appearance played(image.after(original.transformed_move(move, symmetry)));
        const Appearance mirrored(position.with(after(original, move).transformed(symmetry)));
        demand_mirrored(played.difference_from(mirrored, position.description()).empty(), symmetry,
                        "the image of the last move does not lead to the image of the position");
    });
}

void demand_sound_evaluation(const AnyPosition& position) {
    constexpr double largest = 999'999;
    const double value = position.evaluate();
    if (std::abs(value) > largest) {
        throw GameCheckFailed(GameCheck::shortcuts, fmt::format("evaluate() is {}", value),
                              "Keep it within 999,999 either way. Taikai scores wins itself.");
    }
    if (position.evaluate() == value) return;
    throw GameCheckFailed(GameCheck::shortcuts, "asked twice, evaluate() gives different values",
                          "Let it depend on the struct alone, or games cannot be repeated.");
}

void demand_fair_playouts(const AnyPosition& position, auto playout) {
    constexpr std::uint64_t playouts = 200;
    constexpr double tolerance = 0.6;  // at least six standard errors
    constexpr const char* advice =
        "Let playout() pick uniformly with the Random that it is given, and return the score of the side that was to "
        "move when it began. Or leave it out.";
    double own = 0;
    double plain = 0;
    for (std::uint64_t seed = 1; seed <= playouts; ++seed) {
        const int result = playout(seed);
        if (playout(seed) != result)
            throw GameCheckFailed(GameCheck::shortcuts, "with one seed, two playouts end differently", advice);
        own += result / double{playouts};
        plain += derived::playout(&position.game(), position.data(), seed) / double{playouts};
    }
    if (std::abs(own - plain) <= tolerance) return;
    throw GameCheckFailed(GameCheck::shortcuts,
                          fmt::format("its playouts average {:+.2f}, but random games {:+.2f}", own, plain), advice);
}

void demand_sound_playouts(const AnyPosition& position) {
    demand_fair_playouts(position, [&](std::uint64_t seed) { return position.playout(seed); });
    const taikai_game_rules& game = position.game();
    if (game.told_playout == nullptr) return;
    demand_fair_playouts(position, [&](std::uint64_t seed) {
        taikai_playout_moves made{};
        const int result = game.told_playout(&game, position.data(), seed, &made);
        const auto movers = std::span(made.moves[position.side()]).first(made.counts[position.side()]);
        if (std::ranges::any_of(movers, [&](Move move) { return position.is_legal(move); })) return result;
        throw GameCheckFailed(GameCheck::shortcuts, "a playout tells no move that the side to move could begin with",
                              "Call add(side, move) for each move, with the side that made it: 0 or 1.");
    });
}

}  // namespace

Finding check_hashes(SampleGames& games) {
    SeenHashes hashes;
    SeenRepetitions repetitions;
    games.for_each_position([&](const SampleGame& game) {
        if (game.moves.empty()) repetitions = {};
        if (games.game().description.repetitions != 0) repetitions.add(game.now());
        hashes.add(game.now());
        games.for_some_moves([&](Move /*move*/, const Position& next) { hashes.add(next); });
    });
    return {};
}

Finding check_mirrors(SampleGames& games) {
    const auto symmetries = static_cast<std::size_t>(games.game().description.symmetries);
    if (symmetries == 1) return skipped("it declares no symmetries");
    std::size_t visits = 0;
    games.for_each_position([&](const SampleGame& game) {
        demand_same_in_mirror(games, game.now(), static_cast<int>(1 + visits++ % (symmetries - 1)));
    });
    return {};
}

Finding check_shortcuts(SampleGames& games) {
    // Near the end, results are lopsided enough to show a wrong sign.
    constexpr std::size_t games_with_playouts = 8;
    constexpr std::size_t last_plies = 2;
    const auto as_any = [&](const Position& position) { return AnyPosition(*games.game().table, position.data()); };
    EvaluationFit fit;
    games.for_each_position([&](const SampleGame& game) {
        if (game.is_over && game.is_random()) fit.add(game);
        if (!game.is_over) {
            as_any(game.now()).likely_moves();
            demand_sound_evaluation(as_any(game.now()));
        } else if (game.number < games_with_playouts) {
            for (std::size_t back = 1; back <= std::min(last_plies, game.moves.size()); ++back) {
                games.point_to(game.moves.size() - back);
                demand_sound_playouts(as_any(game.positions[game.moves.size() - back]));
            }
        }
    });
    return {Verdict::pass, fit.remark()};
}

}  // namespace taikai::check

#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/sample_games.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/game_walk.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai::check {
namespace {

// Each position costs one unit for each of its cells and moves.
constexpr std::int64_t usual_work = 500'000;
constexpr std::int64_t lesser_work = 100'000;
constexpr std::size_t fewest_sample_games = 8;
constexpr std::size_t most_sample_games = 1000;

void demand_same_list(const Position& position, const GameMoves& listed) {
    if (std::ranges::equal(position.moves(), listed)) return;
    throw GameCheckFailed(GameCheck::moves, "asked twice, it lists different moves, or lists them in another order",
                          "Let moves() depend on the struct alone: no random numbers, no static or global variables, "
                          "and no variable that has not been given a value.");
}

}  // namespace

SampleGames::SampleGames(const LoadedGame& game, Trail& trail, bool fewer)
    : game_(game), trail_(trail), work_left_(fewer ? lesser_work : usual_work) {}

void SampleGames::for_each_position(const std::function<void(const SampleGame&)>& visit) {
    for (std::size_t number = 0; number < fewest_sample_games || (number < most_sample_games && work_left_ > 0);
         ++number) {
        trail_.return_to(0);
        sample_ = {.number = number, .positions = {Position(game_)}};
        ply_by_bytes_.clear();
        play_game(visit);
    }
}

void SampleGames::play_game(const std::function<void(const SampleGame&)>& visit) {
    GameWalk walk(game_);
    GameMoves legal;
    walk.begin(game_.table->start, legal.data());
    while (true) {
        legal.resize(walk.move_count());
        sample_.is_over = walk.is_over();
        if (!sample_.is_over) demand_same_list(sample_.now(), legal);
        visit(sample_);
        if (sample_.is_over) return;
        work_left_ -= std::ssize(legal) + game_.description.cells();
        demand_that_it_can_end();
        const Move move = next_move(legal);
        add_to_trail(move);
        if (!walk.play(move, legal.data())) {
            throw GameCheckFailed(GameCheck::moves, "it lists the last move, but then calls it illegal",
                                  "Let is_legal() accept exactly what moves() lists.");
        }
        sample_.moves.push_back(move);
        sample_.positions.push_back(sample_.now().with_data(walk.data()));
    }
}

void SampleGames::demand_that_it_can_end() {
    const taikai_game_rules& rules = game_.unwatched;
    const std::size_t ply = sample_.moves.size();
    if (ply == rules.max_plies) {
        throw GameCheckFailed(GameCheck::ends, fmt::format("it is not over, though its `max_plies` is {}", ply),
                              "Raise `max_plies` if games can be longer. If they can go on for ever, count the plies "
                              "in the struct, and end the game in a draw at a limit.");
    }
    const auto [first, is_new] = ply_by_bytes_.emplace(hash_bytes(sample_.now().data(), rules.position_size), ply);
    if (is_new || rules.repetitions != 0) return;
    throw GameCheckFailed(
        GameCheck::ends,
        fmt::format("the position is the same as {} plies before, so a game can go on for ever", ply - first->second),
        "Count the plies in the struct, and end the game in a draw at a limit. You may also set `repetitions`.");
}

// AIs play lines that chance never would.
Move SampleGames::next_move(const GameMoves& legal) {
    if (sample_.is_random()) return random_.pick(legal);
    if (sample_.number == 2) return legal.front();
    if (sample_.number == 4) return legal[legal.size() - 1];
    return stalling_move(legal);
}

// It takes this side's last move back if it can, in half of such games, and else tries not to end the game.
Move SampleGames::stalling_move(const GameMoves& legal) {
    constexpr int attempts = 8;
    const std::size_t plies = sample_.moves.size();
    if (sample_.number % 8 == 3 && plies >= 2) {
        std::vector<int> way_back = sample_.positions[plies - 2].move_path(sample_.moves[plies - 2]);
        std::ranges::reverse(way_back);
        for (const Move move : legal)
            if (way_back.size() > 1 && sample_.now().move_path(move) == way_back) return move;
    }
    Move move = random_.pick(legal);
    for (int attempt = 1; attempt < attempts && after(move).is_over(); ++attempt) move = random_.pick(legal);
    return move;
}

void SampleGames::for_some_moves(const std::function<void(Move, const Position&)>& test) {
    constexpr std::size_t most_moves = 4;
    const GameMoves legal = sample_.now().moves();
    for (std::size_t i = 0; i < std::min(legal.size(), most_moves); ++i) {
        const Move move = legal.size() <= most_moves ? legal[i] : random_.pick(legal);
        test(move, after(move));
    }
    trail_.return_to(sample_.moves.size());
}

Position SampleGames::after(Move move) {
    add_to_trail(move);
    return sample_.now().after(move);
}

void SampleGames::add_to_trail(Move move) {
    trail_.return_to(sample_.moves.size());
    try {
        trail_.add(sample_.now().legal_move_text(move));
    } catch (const GameFault&) {
        trail_.add(fmt::format("#{}", move));  // the `names` check tells what is wrong with it
    }
}

Appearance::Appearance(const Position& position) {
    const Position asked_anew = position.with_data(position.data());
    side = asked_anew.side();
    if (asked_anew.is_over()) final_score = asked_anew.final_score();
    cells.reserve(static_cast<std::size_t>(position.cells()));
    for (int cell = 0; cell < position.cells(); ++cell) cells.push_back(position.cell(cell));
    const GameMoves legal = asked_anew.moves();
    moves.assign(legal.begin(), legal.end());
    std::ranges::sort(moves);
}

std::string Appearance::difference_from(const Appearance& other, const GameDescription& game) const {
    if (const auto cell = std::ranges::mismatch(cells, other.cells).in1; cell != cells.end())
        return "the cell " + printable(game.cell_name(static_cast<int>(cell - cells.begin())));
    if (side != other.side) return "the side to move";
    if (final_score != other.final_score) return "whether or how the game has ended";
    return moves != other.moves ? "the legal moves" : "";
}

}  // namespace taikai::check

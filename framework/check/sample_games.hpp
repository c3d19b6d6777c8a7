// The games on which a plugin's rules are tested. They are the same on every machine.
#pragma once

#include <unordered_map>

#include <taikai/check/game_conformance.hpp>
#include <taikai/check/trail.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai::check {

// Thrown to end a test. The trail says where.
struct GameCheckFailed : std::runtime_error {
    GameCheckFailed(GameCheck failed, const std::string& detail, std::string how_to_mend)
        : std::runtime_error(detail), check(failed), advice(std::move(how_to_mend)) {}
    GameCheck check;
    std::string advice;
};

// A game so far.
struct SampleGame {
    std::size_t number = 0;
    std::vector<Position> positions;  // one more than there are moves. They know nothing of repetition
    std::vector<Move> moves;
    bool is_over = false;  // perhaps by repetition

    // The others always make the first move, always make the last, or stall.
    bool is_random() const { return number != 2 && number != 4 && number % 4 != 3; }
    const Position& now() const { return positions.back(); }
};

class SampleGames {
public:
    SampleGames(const LoadedGame& game, Trail& trail, bool fewer);

    const LoadedGame& game() const { return game_; }

    // Visits each position of each game, the last included. Most games are random, and some try not to end.
    void for_each_position(const std::function<void(const SampleGame&)>& visit);
    // During a visit: tests a few of the legal moves, each with the position after it.
    void for_some_moves(const std::function<void(Move, const Position&)>& test);
    // During a visit: a failure is from now on said to be after so many plies of this game.
    void point_to(std::size_t plies) { trail_.return_to(plies); }

private:
    void play_game(const std::function<void(const SampleGame&)>& visit);
    void demand_that_it_can_end();
    Move next_move(const GameMoves& legal);
    Move stalling_move(const GameMoves& legal);
    void add_to_trail(Move move);
    Position after(Move move);

    const LoadedGame& game_;
    Trail& trail_;
    std::int64_t work_left_;
    Random random_;
    SampleGame sample_;
    std::unordered_map<std::uint64_t, std::size_t> ply_by_bytes_;  // of this game's positions
};

// What a person or an AI can see of a position.
struct Appearance {
    int side = 0;
    std::optional<int> final_score;
    std::vector<CellContent> cells;
    std::vector<Move> moves;

    explicit Appearance(const Position& position);
    // Such as "the cell b2", or empty if there is no difference.
    std::string difference_from(const Appearance& other, const GameDescription& game) const;
};

}  // namespace taikai::check

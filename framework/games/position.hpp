// A position of whichever game the user chose, for code that need not be fast.
#pragma once

#include <vector>

#include <taikai/games/all.hpp>
#include <taikai/games/rules_table.hpp>

namespace taikai {

class Position {
public:
    Position() = default;
    // The first test keeps Game from asking whether a Position can be copied, which would depend on itself.
    template <class G>
        requires requires { G::move_count; } && Game<G>
    Position(const G& position) : position_(position) {}

    // Calls `action` with the concrete position: the way into templates that must be fast.
    template <class Action>
    decltype(auto) visit(Action&& action) const {
        return std::visit(std::forward<Action>(action), position_);
    }
    template <Game G>
    bool is() const {
        return std::holds_alternative<G>(position_);
    }
    template <Game G>
    const G& as() const {
        return std::get<G>(position_);
    }

    // The game's name and sizes.
    const taikai_rules& rules() const {
        return *visit([]<class G>(const G&) { return &rules_table<G>; });
    }
    const GameDescription& description() const {
        return *visit([]<class G>(const G&) {
            static const GameDescription description = G::description();
            return &description;
        });
    }
    const GameSurvey& survey() const {
        return *visit([]<class G>(const G&) { return &G::survey; });
    }
    int max_score() const {
        return visit([]<class G>(const G&) { return G::max_score; });
    }
    // Moves are numbered from 0 up to this.
    Move move_count() const {
        return visit([]<class G>(const G&) { return G::move_count; });
    }
    std::string_view game() const { return rules().name; }
    std::string_view title() const {
        return visit([]<class G>(const G&) { return G::title; });
    }
    char mark(int of_side) const {
        return visit([of_side]<class G>(const G&) { return G::marks[of_side]; });
    }
    Position start() const {
        return visit([]<class G>(const G&) { return Position(G{}); });
    }
    // What a plugin receives.
    const void* data() const {
        return visit([](const auto& position) -> const void* { return &position; });
    }

    MoveList moves() const {
        return visit([](const auto& position) { return position.moves(); });
    }
    bool is_legal(Move move) const { return moves().contains(move); }
    bool must_pass() const { return is_legal(rules().pass); }
    void play(Move move) {
        std::visit([move](auto& position) { position.play(move); }, position_);
    }
    Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }
    Outcome outcome() const { return static_cast<Outcome>(rules().outcome(data())); }
    bool is_over() const { return outcome() != Outcome::ongoing; }
    int final_score() const { return rules().final_score(data()); }
    int side() const { return rules().side(data()); }
    int empties() const {
        return visit([](const auto& position) { return position.empties(); });
    }
    int cells() const { return static_cast<int>(rules().width * rules().height); }
    int owner(int cell) const { return rules().owner(data(), static_cast<std::uint32_t>(cell)); }
    int piece_count(int of_side) const {
        return visit([of_side]<class G>(const G& position) {
            if constexpr (requires { position.discs(of_side); }) return position.discs(of_side);  // export's speed
            int count = 0;
            for (int cell = 0; cell < G::width * G::height; ++cell) count += position.owner(cell) == of_side ? 1 : 0;
            return count;
        });
    }
    // The cell that a move would fill here. Negative for a pass or for no_move.
    int cell_to_fill(Move move) const {
        if (move < 0 || move == rules().pass) return nobody;
        if (description().move_target == MoveTarget::cell) return move;
        const auto width = static_cast<int>(rules().width);
        int top = move;
        while (top < cells() && owner(top) == nobody) top += width;
        return top - width;
    }
    // The same for the move that has just been played.
    int cell_filled_by(Move move) const {
        if (move < 0 || description().move_target == MoveTarget::cell) return cell_to_fill(move);
        const int above = cell_to_fill(move);
        const int top = above + static_cast<int>(rules().width);
        return top < cells() ? top : above;
    }
    std::uint64_t hash() const { return rules().hash(data()); }
    std::string move_text(Move move) const { return rules().move_text(move); }

    bool operator==(const Position&) const = default;

private:
    GameVariant position_;
};

// A position together with the moves that led to it.
struct Line {
    Position start;
    std::vector<Move> moves;  // passes included
    Position position;

    Line() = default;
    explicit Line(const Position& from) : start(from), position(from) {}

    bool starts_from_board() const { return start != start.start(); }
    void play(Move move) {
        position.play(move);
        moves.push_back(move);
    }
    // Returns whether there was one.
    bool play_forced_pass() {
        const bool forced = position.must_pass();
        if (forced) play(position.rules().pass);
        return forced;
    }

    bool operator==(const Line&) const = default;
};

// The start of every game. The framework names a game by its start position.
inline std::vector<Position> all_games() {
    std::vector<Position> games;
    for_each_game([&](const auto& start) { games.emplace_back(start); });
    return games;
}

}  // namespace taikai

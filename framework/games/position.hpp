// A position of whichever game the user chose, for code that need not be fast.
#pragma once

#include <vector>

#include <taikai/games/all.hpp>
#include <taikai/games/plugin_position.hpp>
#include <taikai/games/repetitions.hpp>
#include <taikai/games/rules_table.hpp>

namespace taikai {

class Position {
    template <class... BuiltIn>
    static std::variant<BuiltIn..., PluginPosition> with_plugins(const std::variant<BuiltIn...>&);
    using Held = decltype(with_plugins(GameVariant()));

    template <class G>
    static constexpr bool is_plugin = std::is_same_v<G, PluginPosition>;

    template <class Action>
    decltype(auto) visit_held(Action&& action) const {
        return std::visit(std::forward<Action>(action), position_);
    }

public:
    Position() = default;
    // The first test keeps Game from asking whether a Position can be copied, which would depend on itself.
    template <class G>
        requires requires { G::move_count; } && Game<G>
    Position(const G& position) : position_(position) {}
    // The start of a plugin's game.
    explicit Position(const PluginGame& game) : position_(PluginPosition(game, game.table->start)) {}

    // Calls `action` with the concrete position, or with an AnyPosition: the way into templates that must be fast.
    template <class Action>
    decltype(auto) visit_any(Action&& action) const {
        return visit_held([&]<class G>(const G& position) -> decltype(auto) {
            if constexpr (is_plugin<G>) return action(position.any());
            else return action(position);
        });
    }
    // The same for a built-in game alone.
    template <class Action>
    decltype(auto) visit(Action&& action) const {
        using Result = std::invoke_result_t<Action&, const std::variant_alternative_t<0, Held>&>;
        return visit_held([&]<class G>(const G& position) -> Result {
            if constexpr (is_plugin<G>) throw std::logic_error(position.game().name + " is no built-in game");
            else return action(position);
        });
    }
    template <Game G>
    bool is() const {
        return std::holds_alternative<G>(position_);
    }
    template <Game G>
    const G& as() const {
        return std::get<G>(position_);
    }
    // Null for a built-in game.
    const PluginGame* plugin_game() const {
        const auto* position = std::get_if<PluginPosition>(&position_);
        return position != nullptr ? &position->game() : nullptr;
    }

    // The game's name and sizes.
    const taikai_rules& rules() const {
        if (const PluginGame* game = plugin_game()) return game->simple_rules;
        return *visit([]<class G>(const G&) { return &rules_table<G>; });
    }
    const GameDescription& description() const {
        if (const PluginGame* game = plugin_game()) return game->description;
        return *visit([]<class G>(const G&) {
            static const GameDescription description = G::description();
            return &description;
        });
    }
    const GameSurvey& survey() const {
        if (const PluginGame* game = plugin_game()) return game->survey;
        return *visit([]<class G>(const G&) { return &G::survey; });
    }
    int max_score() const { return description().max_score; }
    // A built-in game's moves are numbered from 0 up to this.
    Move move_count() const {
        return visit([]<class G>(const G&) { return G::move_count; });
    }
    std::string_view game() const { return rules().name; }
    std::string_view title() const {
        if (const PluginGame* game = plugin_game()) return game->title;
        return visit([]<class G>(const G&) { return G::title; });
    }
    char mark(int of_side) const { return description().marks[static_cast<std::size_t>(of_side)]; }
    Position start() const {
        if (const PluginGame* game = plugin_game()) return Position(*game);
        return visit([]<class G>(const G&) { return Position(G{}); });
    }

    // What a plugin receives: rules().position_size bytes.
    const void* data() const {
        if (const auto* position = std::get_if<PluginPosition>(&position_)) return position->data();
        return visit([](const auto& position) -> const void* { return &position; });
    }
    // The position of the same game that has such bytes.
    Position with_data(const void* bytes) const {
        Position other;
        if (const PluginGame* game = plugin_game()) other.position_ = PluginPosition(*game, bytes);
        else visit([&]<class G>(const G&) { std::memcpy(&other.position_.emplace<G>(), bytes, sizeof(G)); });
        return other;
    }
    // The way back from visit_any().
    Position with(const AnyPosition& position) const { return with_data(position.data()); }
    template <Game G>
    Position with(const G& position) const {
        return position;
    }

    GameMoves moves() const {
        return visit_held([](const auto& position) -> GameMoves { return position.moves(); });
    }
    bool is_legal(Move move) const { return moves().contains(move); }
    bool must_pass() const { return rules().pass != no_move && is_legal(rules().pass); }
    // It need not change the side to move. Only a Line sees a repetition.
    void play(Move move) {
        std::visit([move](auto& position) { position.play(move); }, position_);
    }
    Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }
    void end_by_repetition(int score) { std::get<PluginPosition>(position_).end_by_repetition(score); }
    bool is_over() const {
        return visit_held([](const auto& position) { return position.is_over(); });
    }
    Outcome outcome() const { return is_over() ? outcome_of(side(), final_score()) : Outcome::ongoing; }
    int final_score() const {
        return visit_held([](const auto& position) { return position.final_score(); });
    }
    int side() const {
        return visit_held([](const auto& position) { return position.side(); });
    }
    // No game from here has more plies, passes apart. Where moves fill cells, these are the empty ones.
    int empties() const {
        return visit_held([](const auto& position) { return position.empties(); });
    }
    // What a clock must last for.
    int likely_plies_left() const { return std::min(empties(), survey().usual_plies); }
    std::uint64_t hash() const {
        return visit_held([](const auto& position) { return position.hash(); });
    }

    // The grid's, and then the places.
    int cells() const { return description().cells(); }
    CellContent cell(int number) const {
        if (const auto* position = std::get_if<PluginPosition>(&position_)) return position->cell(number);
        return {owner(number)};
    }
    int owner(int cell) const {
        return visit_held([cell](const auto& position) { return position.owner(cell); });
    }
    int piece_count(int of_side) const {
        return visit_held([&](const auto& position) {
            if constexpr (requires { position.discs(of_side); }) return position.discs(of_side);  // export's speed
            int count = 0;
            for (int number = 0; number < cells(); ++number) count += owner(number) == of_side ? cell(number).count : 0;
            return count;
        });
    }

    // The cells that a person picks to make a legal move, in order. A pass has none.
    std::vector<int> move_path(Move move) const {
        if (const PluginGame* game = plugin_game()) {
            std::vector<int> path(TAIKAI_MAX_PATH);
            path.resize(game->table->move_path(game->table, data(), move, path.data()));
            return path;
        }
        const int cell = cell_to_fill(move);
        return cell < 0 ? std::vector<int>() : std::vector{cell};
    }
    // The cell that a move would fill here, if moves are cells or columns. Negative otherwise, and for a pass.
    int cell_to_fill(Move move) const {
        const GameDescription& game = description();
        if (move < 0 || move == game.pass || game.move_target == MoveTarget::code) return nobody;
        if (game.move_target == MoveTarget::cell) return move;
        int top = move;
        while (top < game.grid_cells() && cell(top).piece == no_piece) top += game.width;
        return top - game.width;
    }
    // The same for the move that has just been played.
    int cell_filled_by(Move move) const {
        const GameDescription& game = description();
        if (move < 0 || game.move_target != MoveTarget::column) return cell_to_fill(move);
        const int above = cell_to_fill(move);
        return above + game.width < game.grid_cells() ? above + game.width : above;
    }

    // A name may depend on the position, so ask the one in which the move is played. For a number that is no legal
    // move, it is the name of that cell or column, or else "?".
    std::string move_text(Move move) const {
        return plugin_game() != nullptr && is_legal(move) ? legal_move_text(move) : target_name(move);
    }
    const char* target_name(Move move) const {
        const PluginGame* game = plugin_game();
        return game != nullptr ? game->target_name(move) : rules().move_text(move);
    }
    std::string legal_move_text(Move move) const {
        const auto* position = std::get_if<PluginPosition>(&position_);
        return position != nullptr ? position->any().move_text(move) : rules().move_text(move);
    }

    bool operator==(const Position&) const = default;

private:
    Held position_;
};

// A position together with the moves that led to it.
struct Line {
    Position start;
    std::vector<Move> moves;  // passes included
    Position position;

    Line() = default;
    explicit Line(const Position& from) : start(from), position(from) {}

    bool starts_from_board() const { return start != start.start(); }
    // If that repeats a position often enough to end the game, `position` is then over.
    void play(Move move) {
        position.play(move);
        moves.push_back(move);
        if (const PluginGame* game = start.plugin_game(); game != nullptr && !position.is_over()) {
            const std::optional<int> score = score_by_repetition(*game->table, start.data(), moves);
            if (score) position.end_by_repetition(*score);
        }
    }
    // Returns whether there was one.
    bool play_forced_pass() {
        const bool forced = position.must_pass();
        if (forced) play(position.rules().pass);
        return forced;
    }

    bool operator==(const Line&) const = default;
};

// The start of every built-in game. The framework names a game by its start position.
inline std::vector<Position> all_games() {
    std::vector<Position> games;
    for_each_game([&](const auto& start) { games.emplace_back(start); });
    return games;
}

}  // namespace taikai

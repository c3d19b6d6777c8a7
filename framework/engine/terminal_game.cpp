#include <ostream>

#include <fmt/format.h>

#include <taikai/analysis/positions.hpp>
#include <taikai/base/text.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/engine/served_ai.hpp>
#include <taikai/engine/terminal_game.hpp>
#include <taikai/engine/typed_move.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/rules/game_fault.hpp>

namespace taikai {
namespace {

// In a plugin's game the pieces need not be written as their side's mark.
std::string side_text(const Position& game, int side) {
    const std::string& name = game.description().look.sides.at(static_cast<std::size_t>(side)).name;
    const std::string mark(1, game.mark(side));
    return game.plugin_game() == nullptr ? mark : fmt::format("{} ({})", name, mark);
}

std::string effort_text(const taikai_work& work) {
    std::vector<std::string> parts;
    if (work.depth > 0) parts.push_back(fmt::format("depth {}", work.depth));
    if (work.playouts > 0) parts.push_back(counted(work.playouts, "playout"));
    else if (work.nodes > 0) parts.push_back(counted(work.nodes, "node"));
    return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
}

// Those of the last move that was no pass.
std::vector<int> last_cells(const Line& line) {
    std::vector<int> cells;
    Position position = line.start;
    for (const Move move : line.moves) {
        if (!position.must_pass()) cells = position.move_path(move);
        position.play(move);
    }
    return cells;
}

constexpr std::size_t most_listed = 64;

// A list that would fill the screen comes only on request.
std::string legal_moves_text(const Position& position) {
    const GameMoves moves = position.moves();
    if (moves.size() <= most_listed) return moves_text(position, moves);
    return fmt::format("{} and {} more; type moves for all", moves_text(position, std::span(moves).first(4)),
                       moves.size() - 4);
}

class TerminalGame {
public:
    TerminalGame(const Entrant& opponent, const TerminalGameSetup& setup, std::istream& in, std::ostream& out)
        : ai_(opponent, RemotePlayer::Output::shown),
          setup_(setup),
          name_(printable(opponent.spec.name)),
          line_(setup.start),
          in_(in),
          out_(out) {}

    void run() {
        const Position& position = line_.position;
        out_ << fmt::format("{}: you are {}, and {} is {}. The seed is {}.\n", position.title(),
                            side_text(position, setup_.human_side), name_, side_text(position, 1 - setup_.human_side),
                            setup_.seed);
        explain();
        ai_.new_game(setup_.seed);
        while (!position.is_over()) {
            check_length();
            const bool humans_turn = position.side() == setup_.human_side;
            if (position.must_pass()) pass(humans_turn);
            else if (!humans_turn) let_ai_move();
            else if (!let_human_act()) break;
        }
        if (position.is_over()) show_board(false);
        out_ << ending() << '\n';
        if (!line_.moves.empty()) out_ << "Moves: " << played_text(line_.start, line_.moves) << '\n';
    }

private:
    // On a wide and empty board the marks would hide the pieces.
    bool marks_legal_moves() const { return line_.start.start().moves().size() <= most_listed; }

    void explain() {
        const bool marks_are_moves = marks_legal_moves() && line_.start.description().move_target != MoveTarget::code;
        out_ << "Type a move" << (marks_are_moves ? " (* marks the legal ones)" : "") << ", undo or quit.\n";
    }

    void check_length() const {
        const int most = line_.start.description().max_plies;
        if (line_.start.plugin_game() != nullptr && std::ssize(line_.moves) >= most)
            throw GameFault(line_.start.game(), fmt::format("did not end within its `max_plies` of {}", most));
    }

    void show_board(bool legal_moves) {
        const Position& position = line_.position;
        const BoardStyle style{.legal_moves = legal_moves, .highlighted_cells = last_cells(line_)};
        out_ << '\n';
        for (const std::string& row : draw_board(position, style)) out_ << "  " << row << '\n';
        if (position.description().counts_pieces()) {
            out_ << fmt::format("  {}: {} {}, {} {}\n", capitalised(position.description().counted_pieces),
                                position.mark(0), position.piece_count(0), position.mark(1), position.piece_count(1));
        }
        out_ << '\n';
    }

    void pass(bool humans_turn) {
        out_ << (humans_turn ? "You have no legal move, and pass.\n" : name_ + " has no legal move, and passes.\n");
        line_.play_forced_pass();
    }

    void let_ai_move() {
        out_.flush();
        const Limits& limits = ai_.entrant().spec.limits;
        const Position& position = line_.position;
        try {
            Question question = Question::at(line_, limits);
            question.patience = {GameClock(limits).patience()};
            const Answer reply = ai_.ask_unchecked(question);
            const std::string move = any_move_text(position, reply.move);
            if (!position.is_legal(reply.move)) throw std::runtime_error("played " + move + ", which is illegal");
            out_ << fmt::format("{} plays {}{}.\n", name_, move, effort_text(reply.work));
            line_.play(reply.move);
        } catch (const GameFault&) {
            throw;
        } catch (const std::runtime_error& error) {
            const std::string where = reads_boards(position) ? "at " + position_text(position) : where_in_game(line_);
            throw std::runtime_error(fmt::format("{} forfeits {}: {}", name_, where, error.what()));
        }
    }

    // Asks until the position has changed. False if the person leaves.
    bool let_human_act() {
        show_board(marks_legal_moves());
        out_ << "Legal moves: " << legal_moves_text(line_.position) << '\n';
        while (out_ << "Your move: " << std::flush) {
            const std::optional<std::string> typed = next_input_line(in_);
            if (setup_.echo || !typed) out_ << printable(typed.value_or("")) << '\n';
            if (!typed) break;
            if (try_move(*typed)) return true;  // first, since a move may have the name of a command
            const std::string word = lower_case(trimmed(in_plain_forms(*typed)));
            if (word == "quit" || word == "q" || word == "exit") break;
            if (word.empty() || word == "help" || word == "?") explain();
            else if (word == "moves") out_ << moves_text(line_.position, line_.position.moves()) << '\n';
            else if (word != "undo" && word != "u") refuse_move(word);
            else if (undo()) return true;
        }
        return false;
    }

    bool try_move(const std::string& typed) {
        const std::optional<Move> move = typed_move(line_.position, typed);
        if (!move || !line_.position.is_legal(*move)) return false;
        if (move != find_move(line_.position, typed)) out_ << "That is " << line_.position.move_text(*move) << ".\n";
        undo_to_.push_back(line_);
        line_.play(*move);
        const Position& next = line_.position;
        if (next.side() == setup_.human_side && !next.is_over() && !next.must_pass()) out_ << "You move again.\n";
        return true;
    }

    void refuse_move(const std::string& word) {
        const Position& position = line_.position;
        if (const std::vector<Move> meant = detail::moves_named(position, word); meant.size() > 1)
            out_ << fmt::format("'{}' could be any of: {}\n", printable(word), moves_text(position, meant));
        else
            out_ << fmt::format("'{}' is not a legal move. Choose from: {}\n", printable(word),
                                legal_moves_text(position));
    }

    bool undo() {
        if (undo_to_.empty()) {
            out_ << "There is nothing to undo.\n";
            return false;
        }
        const Line& earlier = undo_to_.back();
        out_ << "Took back " << played_text(earlier.position, std::span(line_.moves).subspan(earlier.moves.size()))
             << ".\n";
        line_ = undo_to_.back();
        undo_to_.pop_back();
        ai_.new_game(setup_.seed);  // an AI that follows the game must forget the moves taken back
        return true;
    }

    std::string ending() const {
        const Outcome outcome = line_.position.outcome();
        if (outcome == Outcome::ongoing) return "The game is left unfinished.";
        const std::string how = ended_by_repetition(line_.position) ? " by repetition." : ".";
        if (outcome == Outcome::draw) return "It is a draw" + how;
        return ((outcome == Outcome::first_wins) == (setup_.human_side == 0) ? "You win" : name_ + " wins") + how;
    }

    RemotePlayer ai_;
    const TerminalGameSetup& setup_;
    std::string name_;
    Line line_;
    std::vector<Line> undo_to_;  // the game before each of the person's moves
    std::istream& in_;
    std::ostream& out_;
};

}  // namespace

void play_in_terminal(const Entrant& opponent, const TerminalGameSetup& setup, std::istream& in, std::ostream& out) {
    TerminalGame(opponent, setup, in, out).run();
}

}  // namespace taikai

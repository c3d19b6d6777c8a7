#include <ostream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/engine/served_ai.hpp>
#include <taikai/engine/terminal_game.hpp>
#include <taikai/games/notation.hpp>

namespace taikai {
namespace {

std::string effort_text(const taikai_work& work) {
    std::vector<std::string> parts;
    if (work.depth > 0) parts.push_back(fmt::format("depth {}", work.depth));
    if (work.playouts > 0) parts.push_back(counted(work.playouts, "playout"));
    else if (work.nodes > 0) parts.push_back(counted(work.nodes, "node"));
    return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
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
                            position.mark(setup_.human_side), name_, position.mark(1 - setup_.human_side), setup_.seed);
        explain();
        ai_.new_game(setup_.seed);
        while (!position.is_over()) {
            const bool humans_turn = position.side() == setup_.human_side;
            if (position.must_pass()) pass(humans_turn);
            else if (!humans_turn) let_ai_move();
            else if (!let_human_act()) break;
        }
        if (position.is_over()) show_board(false);
        out_ << ending() << '\n';
        if (!line_.moves.empty()) out_ << "Moves: " << moves_text(line_.start, line_.moves) << '\n';
    }

private:
    void explain() { out_ << "Type a move (* marks the legal ones), undo or quit.\n"; }

    void show_board(bool legal_moves) {
        const Position& position = line_.position;
        const auto last = std::find_if(line_.moves.rbegin(), line_.moves.rend(),
                                       [&](Move move) { return move != position.rules().pass; });
        const BoardStyle style{.legal_moves = legal_moves, .highlight = last == line_.moves.rend() ? no_move : *last};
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
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(
                fmt::format("{} forfeits at {}: {}", name_, position_text(position), error.what()));
        }
    }

    // Asks until the position has changed. False if the person leaves.
    bool let_human_act() {
        show_board(true);
        out_ << "Legal moves: " << moves_text(line_.start, line_.position.moves()) << '\n';
        while (out_ << "Your move: " << std::flush) {
            const std::optional<std::string> typed = next_input_line(in_);
            if (setup_.echo || !typed) out_ << printable(typed.value_or("")) << '\n';
            const std::string word = lower_case(typed.value_or("quit"));
            if (word == "quit" || word == "q" || word == "exit") break;
            if (word.empty() || word == "help" || word == "?") explain();
            else if (word == "undo" || word == "u" ? undo() : try_move(word)) return true;
        }
        return false;
    }

    bool try_move(const std::string& word) {
        const std::optional<Move> move = find_move(line_.start, word);
        if (!move || !line_.position.is_legal(*move)) {
            out_ << fmt::format("'{}' is not a legal move. Choose from: {}\n", printable(word),
                                moves_text(line_.start, line_.position.moves()));
            return false;
        }
        undo_to_.push_back(line_);
        line_.play(*move);
        return true;
    }

    bool undo() {
        if (undo_to_.empty()) {
            out_ << "There is nothing to undo.\n";
            return false;
        }
        out_ << "Took back " << moves_text(line_.start, std::span(line_.moves).subspan(undo_to_.back().moves.size()))
             << ".\n";
        line_ = undo_to_.back();
        undo_to_.pop_back();
        ai_.new_game(setup_.seed);  // an AI that follows the game must forget the moves taken back
        return true;
    }

    std::string ending() const {
        const Outcome outcome = line_.position.outcome();
        if (outcome == Outcome::ongoing) return "The game is left unfinished.";
        if (outcome == Outcome::draw) return "It is a draw.";
        return (outcome == Outcome::first_wins) == (setup_.human_side == 0) ? "You win." : name_ + " wins.";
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

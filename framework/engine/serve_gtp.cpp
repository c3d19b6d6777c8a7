#include <algorithm>
#include <map>
#include <ostream>
#include <ranges>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/engine/ai_process.hpp>
#include <taikai/engine/lines.hpp>
#include <taikai/engine/serve.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/report/board.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

using GtpWords = std::vector<std::string>;  // a command, then its arguments

[[noreturn]] void refuse_command(const std::string& cause) { throw InputError("", cause); }

int gtp_side(const std::string& word) {
    const std::string colour = lower_case(word);
    if (colour != "b" && colour != "black" && colour != "w" && colour != "white") refuse_command("syntax error");
    return colour.starts_with('b') ? 0 : 1;
}

double gtp_number(const std::string& word) {
    constexpr double largest = 1e9;
    return std::clamp(parse_real(word, "syntax error"), 0.0, largest);
}

class GtpServer {
public:
    GtpServer(const Entrant& entrant, std::uint64_t seed) : ai_(entrant), seeds_(seed), line_(entrant.game) {
        ai_.start();
        clear_board();
    }

    // Throws InputError or PlayerFault for a command that fails.
    std::string answer(const GtpWords& words) {
        const auto found = commands_.find(lower_case(words[0]));
        if (found == commands_.end()) refuse_command("unknown command");
        if (words.size() <= found->second.arguments) refuse_command("syntax error");
        return found->second.run(words);
    }

private:
    struct Handler {
        std::size_t arguments;
        std::function<std::string(const GtpWords&)> run;
    };

    std::string list_commands() const { return fmt::format("{}", fmt::join(commands_ | std::views::keys, "\n")); }

    std::string clear_board() {
        constexpr int spare_bits = 64 - 53;  // as in a tournament, so that JSON can carry a seed
        line_ = Line(line_.start);
        undo_to_.clear();
        time_left_ = {time_at_start_, time_at_start_};
        ai_.new_game(seeds_() >> spare_bits);
        return "";
    }

    std::string boardsize(const std::string& size) {
        if (gtp_number(size) != line_.start.rules().width) refuse_command("unacceptable size");
        return clear_board();
    }

    // Controllers differ on whether they send passes, so one that was left out is made here.
    Line line_with_turn_of(int side) const {
        Line line = line_;
        if (line.position.side() != side) line.play_forced_pass();
        if (line.position.side() != side && !line.position.is_over()) refuse_command("illegal move: out of turn");
        return line;
    }

    void advance(Line line, Move move) {
        if (!line.position.is_over()) line.play(move);
        undo_to_.push_back(std::exchange(line_, std::move(line)));
    }

    std::string play(int side, const std::string& text) {
        const Line line = line_with_turn_of(side);
        const Move move = find_move(line.start, text).value_or(no_move);
        const bool passes_after_the_end = line.position.is_over() && lower_case(text) == "pass";
        if (!line.position.is_legal(move) && !passes_after_the_end) refuse_command("illegal move");
        advance(line, move);
        return "";
    }

    std::string genmove(int side) {
        const Line line = line_with_turn_of(side);
        if (line.position.is_over() || line.position.must_pass()) {
            advance(line, line.start.rules().pass);
            return "pass";
        }
        Budget budget = Budget::under(ai_.entrant().spec.limits, line.position);
        const Budget told = Budget::under(time_left_[static_cast<std::size_t>(side)], line.position);
        if (told.time_us > 0 && (budget.time_us == 0 || told.time_us < budget.time_us))
            budget = {.time_us = told.time_us, .clock_us = told.clock_us, .nodes = budget.nodes};
        const Move move = ai_.ask({.position = line.position, .history = line.moves, .budget = budget}).move;
        if (line.position.is_legal(move)) advance(line, move);
        return any_move_text(line.start, move);
    }

    std::string undo() {
        if (undo_to_.empty()) refuse_command("cannot undo");
        line_ = undo_to_.back();
        undo_to_.pop_back();
        return "";
    }

    // So many seconds for so many moves, or with 0 moves for the rest of the game.
    static Limits time_for(double seconds, double moves) {
        constexpr double usable = 0.9;  // the controller may allow no overrun at all
        const Micros time(std::max<std::int64_t>(std::llround(usable * 1e6 * seconds / std::max(moves, 1.0)), 1));
        return moves > 0 ? Limits{.move_time = time} : Limits{.clock = time};
    }

    std::string time_settings(double main, double period, double moves) {
        const bool unlimited = (period > 0 && moves == 0) || main + period == 0;
        time_at_start_ = unlimited ? Limits{} : main > 0 ? time_for(main, 0) : time_for(period, moves);
        time_left_ = {time_at_start_, time_at_start_};
        return "";
    }

    std::string time_left(int side, double seconds, double moves) {
        time_left_[static_cast<std::size_t>(side)] = time_for(seconds, moves);
        return "";
    }

    std::string final_score() const {
        const Position& end = line_.position;
        if (!end.is_over()) refuse_command("cannot score");
        if (end.outcome() == Outcome::draw) return "0";
        return fmt::format("{}+{}", end.outcome() == Outcome::first_wins ? 'B' : 'W', std::abs(end.final_score()));
    }

    std::string showboard() const { return fmt::format("\n{}", fmt::join(draw_board(line_.position), "\n")); }

    AiProcess ai_;
    Random seeds_;
    Line line_;
    std::vector<Line> undo_to_;
    Limits time_at_start_;
    std::array<Limits, 2> time_left_;

    using Words = const GtpWords&;
    const std::map<std::string, Handler> commands_{
        {"protocol_version", {0, [](Words) { return "2"; }}},
        {"name", {0, [this](Words) { return printable("Taikai " + ai_.entrant().spec.name); }}},
        {"version", {0, [](Words) { return TAIKAI_VERSION; }}},
        {"known_command", {1, [this](Words w) { return commands_.contains(lower_case(w[1])) ? "true" : "false"; }}},
        {"list_commands", {0, [this](Words) { return list_commands(); }}},
        {"quit", {0, [](Words) { return ""; }}},
        {"komi", {1, [](Words) { return ""; }}},
        {"boardsize", {1, [this](Words w) { return boardsize(w[1]); }}},
        {"clear_board", {0, [this](Words) { return clear_board(); }}},
        {"play", {2, [this](Words w) { return play(gtp_side(w[1]), w[2]); }}},
        {"genmove", {1, [this](Words w) { return genmove(gtp_side(w[1])); }}},
        {"undo", {0, [this](Words) { return undo(); }}},
        {"time_settings",
         {3, [this](Words w) { return time_settings(gtp_number(w[1]), gtp_number(w[2]), gtp_number(w[3])); }}},
        {"time_left", {3, [this](Words w) { return time_left(gtp_side(w[1]), gtp_number(w[2]), gtp_number(w[3])); }}},
        {"final_score", {0, [this](Words) { return final_score(); }}},
        {"showboard", {0, [this](Words) { return showboard(); }}},
    };
};

}  // namespace

void serve_gtp(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out) {
    GtpServer server(entrant, seed);
    while (const std::optional<std::string> line = next_input_line(in)) {
        GtpWords command = words(line->substr(0, line->find('#')));
        std::string id;
        if (!command.empty() && command[0].find_first_not_of("0123456789") == std::string::npos) {
            id = command[0];
            command.erase(command.begin());
        }
        if (command.empty()) continue;
        try {
            out << fmt::format("={} {}\n\n", id, server.answer(command));
        } catch (const InputError& error) {
            out << fmt::format("?{} {}\n\n", id, printable(error.what()));
        } catch (const PlayerFault& fault) {
            out << fmt::format("?{} {}\n\n", id, printable(fault.what()));
        }
        if (!out.flush() || lower_case(command[0]) == "quit") return;
    }
}

}  // namespace taikai

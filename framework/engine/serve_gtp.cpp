#include <algorithm>
#include <map>
#include <ostream>
#include <ranges>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/engine/gogui_rules.hpp>
#include <taikai/engine/gtp_clock.hpp>
#include <taikai/engine/serve.hpp>
#include <taikai/engine/served_ai.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/players/gtp_game.hpp>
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

Micros gtp_seconds(const std::string& word) { return Micros(std::llround(gtp_number(word) * 1e6)); }

std::int64_t gtp_count(const std::string& word) { return std::llround(gtp_number(word)); }

class GtpServer {
public:
    GtpServer(const Entrant& entrant, std::uint64_t seed)
        : ai_(entrant, RemotePlayer::Output::shown), seeds_(seed), line_(entrant.game) {
        for (const auto& [name, rule] : gogui_rules(entrant.game))
            commands_[name] = {0, [this, describe = rule](Words) { return describe(line_.position); }};
        if (entrant.game.plugin_game() != nullptr)
            commands_[gtp_game_command] = {0, [this](Words) { return std::string(line_.start.game()); }};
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
        line_ = Line(line_.start);
        undo_to_.clear();
        clocks_.fill(clock_at_start_);
        ai_.new_game(next_game_seed(seeds_));
        return "";
    }

    std::string boardsize(const GtpWords& words) {
        const GameDescription& board = line_.start.description();
        const bool is_other_height = words.size() > 2 && gtp_number(words[2]) != board.height;
        if (gtp_number(words[1]) != board.width || is_other_height) refuse_command("unacceptable size");
        return clear_board();
    }

    // A game's name may have several words.
    std::string set_game(const GtpWords& words) const {
        const std::string name = fmt::format("{}", fmt::join(words | std::views::drop(1), " "));
        const bool is_title = lower_case(name) == lower_case(line_.start.title());
        if (!is_title && !is_name_of(name, line_.start)) refuse_command("unsupported game");
        return "";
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
        const Move move = find_move(line.position, text).value_or(no_move);
        const bool passes_after_the_end = line.position.is_over() && lower_case(text) == "pass";
        if (!line.position.is_legal(move) && !passes_after_the_end) refuse_command("illegal move");
        advance(line, move);
        return "";
    }

    GtpClock& clock_of(int side) { return clocks_[static_cast<std::size_t>(side)]; }

    std::string genmove(int side) {
        const Clock::time_point asked = Clock::now();
        const Line line = line_with_turn_of(side);
        if (line.position.is_over() || line.position.must_pass()) {
            advance(line, line.start.rules().pass);
            clock_of(side).charge({});  // a pass is one of a period's moves
            return "pass";
        }
        Question question = Question::at(line, ai_.entrant().spec.limits);
        question.patience = endless_patience;
        tighten_time(question.budget, clock_of(side).budget(line.position));
        const Move move = ai_.ask_unchecked(question).move;
        clock_of(side).charge(std::chrono::ceil<Micros>(Clock::now() - asked));
        if (line.position.is_legal(move)) advance(line, move);
        return any_move_text(line.position, move);
    }

    std::string undo() {
        if (undo_to_.empty()) refuse_command("cannot undo");
        line_ = undo_to_.back();
        undo_to_.pop_back();
        return "";
    }

    std::string time_settings(const GtpWords& words) {
        clock_at_start_ = GtpClock(gtp_seconds(words[1]), gtp_seconds(words[2]), gtp_count(words[3]));
        clocks_.fill(clock_at_start_);
        return "";
    }

    std::string time_left(const GtpWords& words) {
        clock_of(gtp_side(words[1])).set(gtp_seconds(words[2]), gtp_count(words[3]));
        return "";
    }

    std::string final_score() const {
        const Position& end = line_.position;
        if (!end.is_over()) refuse_command("cannot score");
        if (end.outcome() == Outcome::draw) return "0";
        return fmt::format("{}+{}", end.outcome() == Outcome::first_wins ? 'B' : 'W', std::abs(end.final_score()));
    }

    std::string showboard() const { return fmt::format("\n{}", fmt::join(draw_board(line_.position), "\n")); }

    RemotePlayer ai_;
    Random seeds_;
    Line line_;
    std::vector<Line> undo_to_;
    GtpClock clock_at_start_;
    std::array<GtpClock, 2> clocks_;

    using Words = const GtpWords&;
    std::map<std::string, Handler> commands_{
        {"protocol_version", {0, [](Words) { return "2"; }}},
        {"name", {0, [this](Words) { return printable("Taikai " + ai_.entrant().spec.name); }}},
        {"version", {0, [](Words) { return TAIKAI_VERSION; }}},
        {"known_command", {1, [this](Words w) { return commands_.contains(lower_case(w[1])) ? "true" : "false"; }}},
        {"list_commands", {0, [this](Words) { return list_commands(); }}},
        {"quit", {0, [](Words) { return ""; }}},
        {"list_games", {0, [this](Words) { return std::string(line_.start.title()); }}},
        {"set_game", {1, [this](Words w) { return set_game(w); }}},
        {"komi", {1, [](Words) { return ""; }}},
        {"boardsize", {1, [this](Words w) { return boardsize(w); }}},
        {"clear_board", {0, [this](Words) { return clear_board(); }}},
        {"play", {2, [this](Words w) { return play(gtp_side(w[1]), w[2]); }}},
        {"genmove", {1, [this](Words w) { return genmove(gtp_side(w[1])); }}},
        {"undo", {0, [this](Words) { return undo(); }}},
        {"time_settings", {3, [this](Words w) { return time_settings(w); }}},
        {"time_left", {3, [this](Words w) { return time_left(w); }}},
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
            end_on_plugin_crash(entrant, fault);
            out << fmt::format("?{} {}\n\n", id, printable(fault.what()));
        }
        if (!out.flush() || lower_case(command[0]) == "quit") return;
    }
}

}  // namespace taikai

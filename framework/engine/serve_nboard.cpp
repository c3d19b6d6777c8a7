#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/engine/serve.hpp>
#include <taikai/engine/served_ai.hpp>
#include <taikai/input/ggf.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/typed.hpp>
#include <taikai/players/printed_work.hpp>
#include <taikai/players/roles.hpp>
#include <taikai/sdk/random.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai {
namespace {

// A finished game's value is its lead in discs.
double nboard_value(double value) {
    return std::abs(value) >= search::win_bonus ? search::without_bonus(value) : value;
}

std::string nboard_depth(const taikai_work& work) {
    return (work.flags & TAIKAI_SOLVED) != 0 ? "100%" : std::to_string(work.depth);
}

Micros micros_of(double seconds) { return Micros(std::llround(std::clamp(seconds, 0.0, 1e8) * 1e6)); }

// As 15:00 or 1:30:00.
Micros ggf_time(std::string_view text) {
    double seconds = 0;
    for (const std::string& part : split(text, ':')) {
        std::string_view digits = part;
        seconds = 60 * seconds + take_number(digits).value_or(0);
    }
    return micros_of(seconds);
}

// Of F5/1.5/0.2.
Micros time_of_move(std::string_view item) {
    const std::vector<std::string> parts = split(item, '/');
    return parts.size() > 2 ? ggf_time(parts[2]) : Micros{};
}

class NboardServer {
public:
    NboardServer(const Entrant& entrant, std::uint64_t seed, std::ostream& out)
        : entered_(entrant), ai_(entrant, RemotePlayer::Output::shown), seeds_(seed), line_(entrant.game), out_(out) {
        ai_.start();
    }

    // The protocol says to ignore any other command.
    void obey(std::string_view text) {
        const std::vector<std::string> command = words(text);
        const std::string name = command[0] == "set" && command.size() > 1 ? "set " + command[1] : command[0];
        const std::string& last = command.back();
        if (name == "nboard") say("set myname Taikai {}", printable(entered_.spec.name));
        else if (name == "set depth") set_depth(last);
        else if (name == "set game") set_game(text.substr(std::min(text.find('('), text.size())));
        else if (name == "move") play(last);
        else if (name == "go") go();
        else if (name == "hint") hint(last);
        else if (name == "ping") say("pong {}", printable(last));
        else if (name == "learn") say("learned");
        else if (command.size() == 1 && (find_move(line_.start, name) || name == "PA")) play(name);  // version 1
    }

private:
    template <class... Values>
    void say(fmt::format_string<Values...> format, Values&&... values) {
        out_ << fmt::format(format, std::forward<Values>(values)...) << '\n';
    }

    // A depth that the AI was given stays.
    void set_depth(const std::string& depth) {
        const std::optional<std::string> param = depth_param(entered_);
        const auto is_depth = [&](const ParamText& given) { return lower_case(given.name) == param; };
        if (!param || entered_.is_engine() || std::ranges::any_of(entered_.spec.params, is_depth)) return;
        ai_.change_settings(with_settings(entered_, {{.name = *param, .value = depth, .place = "set depth"}}));
    }

    void set_game(std::string_view ggf) {
        if (ggf.empty()) throw InputError("set game", "it needs a game in GGF");
        line_ = parse_pasted_moves(entered_.game, ggf);
        ai_.new_game(next_game_seed(seeds_));
        clocks_ = {};
        for (std::size_t at = 0; (at = ggf.find('[', at + 1)) != std::string_view::npos;) {
            const std::size_t name = ggf.find_last_of("]; ", at) + 1;
            read_time(ggf.substr(name, at - name), ggf.substr(at + 1, ggf.find(']', at) - at - 1));
        }
    }

    void read_time(std::string_view property, std::string_view value) {
        for (std::size_t side = 0; side < 2; ++side) {
            if (property == (side == 0 ? "B" : "W")) charge(side, time_of_move(value));
            if (property != "TI" && property != (side == 0 ? "TB" : "TW")) continue;
            const std::vector<std::string> parts = split(value, '/');
            if (const Micros time = ggf_time(parts[0]); time.count() > 0) clocks_[side].clock = time;
            clocks_[side].increment = parts.size() > 1 ? ggf_time(parts[1]) : Micros{};
        }
    }

    void charge(std::size_t side, Micros spent) {
        if (Limits& left = clocks_[side]; left.clock) *left.clock += left.increment - spent;
    }

    void play(const std::string& item) {
        Line next = line_;
        play_written_move(next, item.substr(0, item.find('/')), 0);
        line_ = std::move(next);
        charge(line_.position.side() == 0 ? 1 : 0, time_of_move(item));
    }

    bool has_choice() const { return !line_.position.is_over() && !line_.position.must_pass(); }

    Answer think(Wanted wanted, const Limits& clock) {
        Question question = Question::at(line_, entered_.spec.limits).wanting(wanted);
        question.patience = endless_patience;
        tighten_time(question.budget, GameClock(clock).budget(line_.position.likely_plies_left()));
        Answer answer = ai_.ask(question);
        if (answer.work.nodes > 0) say("nodestats {} {:.3f}", answer.work.nodes, answer.seconds);
        return answer;
    }

    void tell_finding(Move move, double value, const taikai_work& work) {
        say("search {} {:.2f} 0 {}", ggf_move(line_.position, move), nboard_value(value), nboard_depth(work));
    }

    void go() {
        if (!has_choice()) return say("=== PA");
        const Answer answer = think(Wanted::move, clocks_[line_.position.side() == 0 ? 0 : 1]);
        const std::optional<double> value = answer.value();
        if (value) tell_finding(answer.move, *value, answer.work);
        say("=== {}/{}/{:.3f}", ggf_move(line_.position, answer.move),
            value ? fmt::format("{:.2f}", nboard_value(*value)) : "", answer.seconds);
    }

    void hint(std::string_view wanted) {
        if (!has_choice()) return;
        const std::size_t count = as_count(take_number(wanted).value_or(1));
        const Answer scored = count > 1 ? think(Wanted::scores, {}) : Answer{};
        if (!scored.numbers) {
            const Answer answer = think(Wanted::move, {});
            return tell_finding(answer.move, answer.value().value_or(0), answer.work);
        }
        std::multimap<double, Move, std::greater<>> best_first;
        const GameMoves moves = line_.position.moves();
        for (std::size_t index = 0; index < moves.size(); ++index)
            if (const double score = scored.numbers->at(index); std::isfinite(score))
                best_first.emplace(score, moves[index]);
        for (const auto& [score, move] : best_first | std::views::take(count)) tell_finding(move, score, scored.work);
    }

    const Entrant& entered_;
    RemotePlayer ai_;
    Random seeds_;
    Line line_;
    std::array<Limits, 2> clocks_;  // what each side has left
    std::ostream& out_;
};

}  // namespace

void serve_nboard(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out) {
    NboardServer server(entrant, seed, out);
    while (const std::optional<std::string> line = next_input_line(in)) {
        if (*line == "quit") return;
        try {
            if (!line->empty()) server.obey(*line);
        } catch (const InputError& error) {
            out << "status Error: " << printable(error.what()) << '\n';
        } catch (const NotationError& error) {
            // It would otherwise go on with another position than the controller's.
            throw InputError("standard input", printable(error.what()));
        } catch (const PlayerFault& fault) {
            // The protocol has no way to say so, and the controller would wait for ever.
            throw std::runtime_error(fault.what());
        }
        if (!out.flush()) return;
    }
}

}  // namespace taikai

#include <taikai/games/notation.hpp>
#include <taikai/input/ggf.hpp>
#include <taikai/players/kinds.hpp>
#include <taikai/players/nboard.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/printed_work.hpp>
#include <taikai/players/turn_buffer.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

std::optional<Move> nboard_move(const Position& position, std::string_view name) {
    return lower_case(name) == "pa" ? position.rules().pass : find_move(position, name);
}

// GGF's clock: the time, and then what each move adds.
std::string nboard_clock(const taikai_turn& turn) {
    const auto text = [](std::int64_t microseconds) {
        const std::int64_t seconds = microseconds / 1'000'000;
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    };
    const std::string increment = turn.increment_us >= 1'000'000 ? "/" + text(turn.increment_us) : "";
    return fmt::format("TI[{}{}]", text(std::max<std::int64_t>(turn.clock_us, 1'000'000)), increment);
}

class NboardPlayer final : public Player {
public:
    explicit NboardPlayer(const Entrant& entrant)
        : process_(entrant), game_(entrant.game), send_time_(entrant.spec.send_time) {
        process_.write_line("nboard 2");
        if (!has_nboard_depth(entrant.spec)) process_.write_line(fmt::format("set depth {}", usual_nboard_depth));
        send_init_lines(entrant.spec, [&](const std::string& line) { process_.write_line(line); });
        await_pong();
    }
    ~NboardPlayer() override { process_.try_write("quit\n"); }

    void new_game(std::uint64_t /*seed*/) override { known_.reset(); }

    Move choose(const taikai_turn& turn, Micros patience) override {
        process_.allow(patience);
        const Line line = line_of_turn(turn, game_);
        if (known_ && continues(line, *known_)) send_new_moves(line);
        else send_game(line, turn);
        known_ = line;

        const Clock::time_point asked = Clock::now();
        process_.write_line("go");
        NboardThinking thinking(line.position);
        std::optional<Move> move;
        read_until("===", [&](std::string_view text) { return (move = thinking.read(text)).has_value(); });
        last_thought_ = Clock::now() - asked;
        *turn.work = thinking.work();
        return move.value_or(no_move);
    }

    const std::vector<std::string>& counter_names() const override { return no_counters_; }
    PlayerProcess* own_process() override { return &process_; }

private:
    // An engine works through its commands in order, so it has then taken all the earlier ones.
    void await_pong() {
        const std::string number = std::to_string(++pings_);
        process_.write_line("ping " + number);
        read_until("pong",
                   [&](std::string_view text) { return words(text) == std::vector<std::string>{"pong", number}; });
    }

    void read_until(std::string_view awaited, const std::function<bool(std::string_view)>& is_awaited) {
        std::string last;
        try {
            process_.read_line([&](std::string_view text) {
                if (is_awaited(text)) return true;
                const bool is_routine = text.starts_with("status") || text.starts_with("search ") ||
                                        text.starts_with("book ") || text.starts_with("nodestats ");
                if (!is_routine) process_.log(last = text);
                return false;
            });
        } catch (const PlayerFault& fault) {
            throw with_last_words(fault, last, fmt::format("NBoard's answer starts with {}", awaited));
        }
    }

    void send_game(const Line& line, const taikai_turn& turn) {
        std::string game = "(;GM[Othello]PC[Taikai]PB[first]PW[second]RE[?]";
        if (send_time_ && turn.clock_us > 0) game += nboard_clock(turn);
        game += ggf_start(line.start);
        Position position = line.start;
        for (const Move move : line.moves) {
            game += fmt::format("{}[{}]", position.side() == 0 ? 'B' : 'W', ggf_move(position, move));
            position.play(move);
        }
        process_.write_line("set game " + game + ";)");
        await_pong();
    }

    // The first is the engine's own, whose time it takes off its clock.
    void send_new_moves(const Line& line) {
        std::string commands;
        for (const Move move : std::span(line.moves).subspan(known_ ? known_->moves.size() : 0)) {
            const std::string time =
                send_time_ && commands.empty() ? fmt::format("//{:.3f}", last_thought_.count()) : "";
            commands += fmt::format("move {}{}\n", ggf_move(game_, move), time);
        }
        process_.write(commands);
    }

    PlayerProcess process_;
    Position game_;
    bool send_time_;
    std::optional<Line> known_;  // the game as the engine has it; it does not play its own moves
    std::chrono::duration<double> last_thought_{};
    std::uint64_t pings_ = 0;
    std::vector<std::string> no_counters_;
};

}  // namespace

bool has_nboard_depth(const PlayerSpec& spec) {
    return std::ranges::any_of(spec.init, [](const std::string& line) {
        const std::vector<std::string> command = words(lower_case(line));
        return command.size() > 2 && command[0] == "set" && command[1] == "depth";
    });
}

std::optional<Move> NboardThinking::read(std::string_view line) {
    // Banners are often drawn with the same signs.
    if (line.starts_with("=== ") && !line.ends_with('=')) return read_answer(trimmed(line.substr(3)));
    const std::vector<std::string> fields = words(line);
    if (fields.size() >= 5 && (fields[0] == "search" || fields[0] == "book")) read_finding(fields);
    if (fields.size() >= 2 && fields[0] == "nodestats") {
        std::string_view count = fields[1];
        work_.nodes = as_count(take_number(count).value_or(0));
    }
    return std::nullopt;
}

// search F5D6C3 -1.5 0 12. A depth such as 73% is a search to the end with that confidence, and W means that it
// only asked who wins.
void NboardThinking::read_finding(const std::vector<std::string>& fields) {
    const std::optional<Move> move = nboard_move(position_, fields[1].substr(0, 2));
    std::string_view value_text = fields[2];
    std::string_view depth_text = fields[4];
    const std::optional<double> value = take_number(value_text);
    const std::uint64_t depth = as_count(take_number(depth_text).value_or(0));
    if (!move || !value) return;
    Finding found{.value = *value, .depth = depth, .flags = TAIKAI_HAS_VALUE};
    if (depth_text.starts_with('%')) {
        found.depth = static_cast<std::uint64_t>(position_.empties());
        found.flags |= TAIKAI_TO_END | (depth == 100 && depth_text == "%" ? TAIKAI_SOLVED : 0);
    }
    findings_[*move] = found;
}

// F5/-1.5/0.2, or the same with spaces.
Move NboardThinking::read_answer(std::string_view answer) {
    const std::size_t end = std::min(answer.find_first_of("/ \t"), answer.size());
    const std::optional<Move> move = nboard_move(position_, answer.substr(0, end));
    if (!move) throw no_such_move(answer.substr(0, end), position_);
    if (const auto found = findings_.find(*move); found != findings_.end()) {
        work_.value = found->second.value;
        work_.depth = found->second.depth;
        work_.flags = found->second.flags;
    }
    std::string_view rest = trimmed(answer.substr(std::min(end + 1, answer.size())));
    if (const std::optional<double> value = take_number(rest)) {
        work_.value = *value + 0.0;
        work_.flags |= TAIKAI_HAS_VALUE;
    }
    return *move;
}

std::unique_ptr<Player> start_nboard_engine(const Entrant& entrant) { return std::make_unique<NboardPlayer>(entrant); }

}  // namespace taikai

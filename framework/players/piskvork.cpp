#include <taikai/input/known_games.hpp>
#include <taikai/players/kinds.hpp>
#include <taikai/players/piskvork.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/printed_work.hpp>
#include <taikai/players/turn_buffer.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

// Never 0, which would mean no time at all for a move, and no limit for a game.
std::int64_t piskvork_time(Micros time) {
    return std::clamp<std::int64_t>(time.count() / 1000, 1, endless_piskvork_time);
}

bool is_refusal(std::string_view line) { return line.starts_with("ERROR") || line.starts_with("UNKNOWN"); }

class PiskvorkPlayer final : public Player {
public:
    explicit PiskvorkPlayer(const Entrant& entrant) : process_(entrant), game_(entrant.game), spec_(entrant.spec) {
        start();
    }
    ~PiskvorkPlayer() override { process_.try_write("END\r\n"); }

    // The protocol does not count this as the engine's time.
    void new_game(std::uint64_t /*seed*/) override {
        await_rest();
        process_.allow(spec_.limits.start_timeout);
        clear_board();
    }

    Move choose(const taikai_turn& turn, Micros patience) override {
        await_rest();
        process_.allow(patience);
        Line line = line_of_turn(turn, game_);
        const bool is_reply = known_ && continues(line, *known_) && line.moves.size() == known_->moves.size() + 1;
        if (!is_reply) clear_board();
        tell_budget(turn);
        if (is_reply) send("TURN " + piskvork_cell(game_, line.moves.back()));
        else if (line.position == game_) send("BEGIN");
        else send_board(line);

        known_ = line;
        const Move move = read_move();
        read_printed_work(process_.recent_output(), *turn.work);
        if (line.position.is_legal(move)) known_->play(move);
        return move;
    }

    const std::vector<std::string>& counter_names() const override { return no_counters_; }
    PlayerProcess* own_process() override { return &process_; }

private:
    void send(const std::string& line) { process_.write(line + "\r\n"); }
    void inform(std::string_view key, auto value) { send(fmt::format("INFO {} {}", key, value)); }

    // An engine may drop what it is sent while it thinks, and may still count as thinking just after its move.
    void await_rest() { ponders_ = ponders_ || (known_ && !process_.await_idleness()); }

    // Messages, and whatever else an engine prints, go to the log.
    std::string read_reply(std::string_view awaited, const std::function<bool(std::string_view)>& is_awaited) {
        std::string last;
        try {
            return process_.read_line([&](std::string_view line) {
                if (is_refusal(line) || is_awaited(line)) return true;
                process_.log(last = line);
                return false;
            });
        } catch (const PlayerFault& fault) {
            throw with_last_words(fault, last, fmt::format("Piskvork's answer is {}", awaited));
        }
    }

    std::string ask_for_consent(const std::string& command) {
        send(command);
        return read_reply("OK", [](std::string_view line) { return line.starts_with("OK"); });
    }

    void start() {
        const std::string command = fmt::format("START {}", game_.description().width);
        if (const std::string reply = ask_for_consent(command); is_refusal(reply))
            throw PlayerFault(FaultKind::error, fmt::format("refused '{}': {}", command, quoted_output(reply)));
        const Limits& limits = spec_.limits;
        inform("game_type", 1);
        inform("rule", piskvork_rule(game_));
        if (limits.memory) inform("max_memory", *limits.memory);
        if (spec_.send_time) {
            const Micros well_within_timeout = limits.timeout.value_or(Limits::default_timeout) / 2;
            inform("timeout_match", limits.clock ? piskvork_time(*limits.clock) : 0);
            inform("timeout_turn",
                   piskvork_time(limits.move_time.value_or(limits.clock.value_or(well_within_timeout))));
            if (limits.increment.count() > 0) inform("time_increment", limits.increment.count() / 1000);
        }
        for (const std::string& line : spec_.init) send(line);
    }

    // RESTART is optional, and START does the same.
    void clear_board() {
        if (!std::exchange(known_, std::nullopt)) return;
        knows_restart_ = knows_restart_ && !is_refusal(ask_for_consent("RESTART"));
        if (!knows_restart_) start();
    }

    // Outside a tournament, each question may have a budget of its own.
    void tell_budget(const taikai_turn& turn) {
        if (turn.node_limit != std::exchange(told_nodes_, turn.node_limit)) inform("max_node", turn.node_limit);
        if (!spec_.send_time) return;
        const bool has_clock = turn.clock_us > 0;
        if (!has_clock && turn.time_us > 0) inform("timeout_turn", piskvork_time(Micros(turn.time_us)));
        inform("time_left", has_clock ? piskvork_time(Micros(turn.clock_us)) : endless_piskvork_time);
    }

    // Some engines replay the stones, so they come in the order of play as far as that is known.
    void send_board(const Line& line) {
        const Position& position = line.position;
        std::array<std::vector<Move>, 2> set_up;
        for (int cell = 0; cell < game_.cells(); ++cell)
            if (const int owner = line.start.owner(cell); owner != nobody) set_up[owner == 0 ? 0 : 1].push_back(cell);
        std::vector<Move> stones;
        for (std::size_t index = 0; index < std::max(set_up[0].size(), set_up[1].size()); ++index)
            for (const std::vector<Move>& side : set_up)
                if (index < side.size()) stones.push_back(side[index]);
        stones.insert(stones.end(), line.moves.begin(), line.moves.end());

        std::string text = "BOARD\r\n";
        for (const Move stone : stones)
            text +=
                fmt::format("{},{}\r\n", piskvork_cell(game_, stone), position.owner(stone) == position.side() ? 1 : 2);
        send(text + "DONE");
    }

    Move read_move() {
        constexpr std::string_view suggestion = "SUGGEST ";
        const std::string reply = read_reply("x,y", [&](std::string_view line) {
            if (line.starts_with(suggestion)) send("PLAY " + std::string(line.substr(suggestion.size())));
            return parse_piskvork_cell(line, game_).has_value();
        });
        if (is_refusal(reply)) throw PlayerFault(FaultKind::error, "answered " + quoted_output(reply));
        const Move move = parse_piskvork_cell(reply, game_).value_or(no_move);
        if (move == no_move) throw no_such_move(reply, game_);
        return move;
    }

    PlayerProcess process_;
    Position game_;
    PlayerSpec spec_;
    std::optional<Line> known_;  // the game as the engine has it; nothing while its board is empty
    bool knows_restart_ = true;
    bool ponders_ = false;
    std::uint64_t told_nodes_ = 0;
    std::vector<std::string> no_counters_;
};

}  // namespace

std::string piskvork_cell(const Position& game, Move move) {
    const int width = game.description().width;
    return fmt::format("{},{}", move % width, move / width);
}

std::optional<Move> parse_piskvork_cell(std::string_view text, const Position& game) {
    const std::vector<std::string> parts = split(text, ',');
    if (parts.size() != 2 || text.find_first_not_of("-0123456789, \t") != std::string_view::npos) return std::nullopt;
    std::array<double, 2> numbers{};
    for (std::size_t index = 0; index < 2; ++index) {
        std::string_view rest = trimmed(parts[index]);
        const std::optional<double> number = take_number(rest);
        if (!number || !rest.empty()) return std::nullopt;
        numbers[index] = *number;
    }
    const auto [x, y] = numbers;
    const GameDescription& board = game.description();
    if (x < 0 || x >= board.width || y < 0 || y >= board.height) return no_move;
    return static_cast<Move>(y * board.width + x);
}

std::unique_ptr<Player> start_piskvork_engine(const Entrant& entrant) {
    return std::make_unique<PiskvorkPlayer>(entrant);
}

}  // namespace taikai

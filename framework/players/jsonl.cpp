#include <ctime>
#include <functional>

#include <nlohmann/json.hpp>

#include <taikai/games/notation.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/players/jsonl_position.hpp>
#include <taikai/players/kinds.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/turn_buffer.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

using nlohmann::ordered_json;

std::string one_line(const ordered_json& message) {
    return message.dump(-1, ' ', true, ordered_json::error_handler_t::replace);
}

// An engine declares no types, so a value is whatever it would be elsewhere in a config.
ordered_json typed_param(const ParamText& param) {
    if (param.quoted) return param.value;
    const std::array<std::function<ordered_json()>, 3> readings{
        [&] { return parse_integer(param.value, "", INT64_MIN, INT64_MAX); },
        [&] { return parse_real(param.value, ""); }, [&] { return parse_boolean(param.value, ""); }};
    for (const auto& read : readings) {
        try {
            return read();
        } catch (const InputError&) {
            continue;
        }
    }
    return param.value;
}

Clock::duration own_cpu_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Line line_of(const taikai_turn& turn, const Position& position) {
    Line line(position);
    if (position.plugin_game() != nullptr) {  // a built-in game's names and rules need no earlier position
        if (turn.start == nullptr) return line;
        line.start = position.with_data(turn.start);
    }
    line.moves.assign(turn.history, turn.history + turn.history_count);
    return line;
}

ordered_json milliseconds_or_null(std::int64_t microseconds) {
    return microseconds > 0 ? ordered_json(std::max<std::int64_t>(microseconds / 1000, 1)) : ordered_json();
}

class JsonlPlayer final : public Player {
public:
    explicit JsonlPlayer(const Entrant& entrant)
        : process_(entrant), game_(entrant.game), send_time_(entrant.spec.send_time) {
        ordered_json params = ordered_json::object();
        for (const ParamText& param : entrant.spec.params) params[param.name] = typed_param(param);
        ordered_json hello{{"type", "hello"}, {"protocol", jsonl_version}, {"game", game_.game()}, {"params", params}};
        describe_game(hello, game_);
        process_.write_line(one_line(hello));
        parse_jsonl_ready(process_.read_line());
        send_init_lines(entrant.spec, [&](const std::string& line) {
            process_.write_line(line);
            parse_jsonl_consent(process_.read_line());
        });
    }

    void new_game(std::uint64_t seed) override {
        seed_ = seed;
        new_game_ = true;
        counter_names_.clear();
    }
    // Otherwise the line would be taken for its first answer in whichever game this process plays next.
    void end_game() override {
        if (const std::optional<std::string> line = process_.unasked_line()) {
            throw PlayerFault(
                FaultKind::error,
                "wrote more lines than it was asked for, so its answers were out of step; left over was " +
                    quoted_output(*line));
        }
    }
    Move choose(const taikai_turn& turn, Micros patience) override { return take_turn(turn, patience, nullptr).move; }
    std::optional<std::vector<double>> numbers(Wanted which, const taikai_turn& turn, Micros patience) override {
        return which == Wanted::scores ? take_turn(turn, patience, "scores").scores
                                       : take_turn(turn, patience, "candidates").probabilities;
    }
    const std::vector<std::string>& counter_names() const override { return counter_names_; }
    PlayerProcess* own_process() override { return &process_; }

private:
    JsonlReply take_turn(const taikai_turn& turn, Micros patience, const char* wanted) {
        const Position position = position_of(turn, game_);
        const Line line = line_of(turn, position);
        ordered_json message{{"type", "turn"}};
        describe_turn(message, line);
        message["seed"] = seed_;
        message["new_game"] = std::exchange(new_game_, false);
        message["time_ms"] = milliseconds_or_null(send_time_ ? turn.time_us : 0);
        message["nodes"] = turn.node_limit > 0 ? ordered_json(turn.node_limit) : ordered_json();
        if (send_time_ && turn.clock_us > 0) {
            message["clock_ms"] = turn.clock_us / 1000;
            message["increment_ms"] = turn.increment_us / 1000;
        }
        if (wanted != nullptr) message["want"] = wanted;
        process_.allow(patience);
        process_.write_line(one_line(message));
        JsonlReply reply = parse_jsonl_reply(read_answer(line), position);
        *turn.work = reply.work;
        for (const auto& [name, count] : reply.counters) turn.work->counters[counter_index(name)] = count;
        return reply;
    }

    // Until it comes, the engine may ask about positions ahead. The wait is the same as if it were thinking.
    std::string read_answer(const Line& line) {
        Clock::time_point next_look = Clock::now();
        return process_.read_line([&](std::string_view text) {
            const std::optional<nlohmann::json> moves = asked_moves(text);
            if (!moves) return true;
            const Clock::duration before = own_cpu_time();
            const std::string reply = one_line(describe_position_after(line, *moves));
            process_.charge(own_cpu_time() - before);
            process_.write_line(reply);
            if (while_waiting && Clock::now() >= next_look) {
                while_waiting();
                next_look = Clock::now() + std::chrono::milliseconds(200);
            }
            return false;
        });
    }

    std::size_t counter_index(const std::string& name) {
        constexpr std::size_t longest_name = 64;
        const auto index = static_cast<std::size_t>(std::ranges::find(counter_names_, name) - counter_names_.begin());
        if (index == TAIKAI_MAX_COUNTERS || name.size() > longest_name)
            throw PlayerFault(FaultKind::error, "its 'counters' may have 16 names in a game, of up to 64 bytes each");
        if (index == counter_names_.size()) counter_names_.push_back(name);
        return index;
    }

    PlayerProcess process_;
    Position game_;
    bool send_time_;
    std::vector<std::string> counter_names_;
    std::uint64_t seed_ = 0;
    bool new_game_ = true;
};

}  // namespace

std::string jsonl_param(const ParamText& param) { return one_line(typed_param(param)); }

std::unique_ptr<Player> start_jsonl_engine(const Entrant& entrant) { return std::make_unique<JsonlPlayer>(entrant); }

}  // namespace taikai

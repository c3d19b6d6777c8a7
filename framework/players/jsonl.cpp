#include <functional>

#include <nlohmann/json.hpp>

#include <taikai/games/notation.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/players/jsonl_position.hpp>
#include <taikai/players/jsonl_steps.hpp>
#include <taikai/players/kinds.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/turn_buffer.hpp>
#include <taikai/process/core_pin.hpp>
#include <taikai/process/core_wait.hpp>
#include <taikai/rules/loaded_game.hpp>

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

Line line_of(const taikai_turn& turn, const Position& position) {
    Line line(position);
    if (turn.start != nullptr) line.start = position.with_data(turn.start);
    // A built-in game's names and rules need no earlier position.
    if (turn.start != nullptr || position.plugin_game() == nullptr)
        line.moves.assign(turn.history, turn.history + turn.history_count);
    return line;
}

// A script may print before it takes over its output, so other lines go to the log for as long as it is at work.
std::string read_ready(PlayerProcess& process) {
    constexpr int most_stray_lines = 10'000;
    std::string line = process.read_line();
    for (int strays = 0; strays < most_stray_lines && !line.starts_with("? "); ++strays) {
        if (const std::optional<std::string_view> ready = find_jsonl_ready(line)) {
            if (ready->size() < line.size()) process.log(line.substr(0, line.size() - ready->size()));
            return std::string(*ready);
        }
        process.log(line);
        std::optional<std::string> next = process.line_unless_at_rest();
        if (!next) break;
        line = std::move(*next);
    }
    return line;
}

// What a turn asks for beside a move.
struct Extras {
    const char* wanted = nullptr;
    const StepHandler* on_step = nullptr;
    std::uint32_t deepest_step = 0;
};

class JsonlPlayer final : public Player {
public:
    explicit JsonlPlayer(const Entrant& entrant)
        : process_(entrant), game_(entrant.game), send_time_(entrant.spec.send_time) {
        if (is_users_game(game_)) process_.expect_failures_of_game();
        greet(entrant);
    }

    bool restart_as(const Entrant& entrant) override {
        if (!offers_.restarts) return false;
        process_.allow(entrant.spec.limits.start_timeout);
        last_line_.reset();
        greet(entrant);
        return true;
    }

    void new_game(std::uint64_t seed) override {
        seed_ = seed;
        new_game_ = true;
        counter_names_.clear();
    }
    // Otherwise the line would be taken for its first answer in whichever game this process plays next.
    void end_game() override {
        if (offers_.brief) return;  // the wait would cost it as much as ten moves
        if (const std::optional<std::string> line = process_.unasked_line()) {
            throw PlayerFault(
                FaultKind::error,
                "wrote more lines than it was asked for, so its answers were out of step; left over was " +
                    quoted_output(*line));
        }
    }
    Move choose(const taikai_turn& turn, Micros patience) override { return take_turn(turn, patience, {}).move; }
    std::optional<std::vector<double>> numbers(Wanted which, const taikai_turn& turn, Micros patience) override {
        return which == Wanted::scores ? take_turn(turn, patience, {"scores"}).scores
                                       : take_turn(turn, patience, {"candidates"}).probabilities;
    }
    Move trace(const taikai_turn& turn, const StepHandler& on_step, std::uint32_t deepest_ply,
               Micros patience) override {
        if (!offers_.traces) return no_move;
        bool has_steps = false;
        const StepHandler pass_on = [&](const taikai_step& step) {
            has_steps = true;
            return on_step(step);
        };
        const Move move = take_turn(turn, patience, {"steps", &pass_on, deepest_ply}).move;
        return has_steps ? move : no_move;
    }
    const std::vector<std::string>& counter_names() const override { return counter_names_; }
    // Only an engine that asks for brief turns is known to care for microseconds.
    bool follows_core_pin() const override { return offers_.brief; }
    PlayerProcess* own_process() override { return &process_; }

private:
    void greet(const Entrant& entrant) {
        ordered_json params = ordered_json::object();
        for (const ParamText& param : entrant.spec.params) params[param.name] = typed_param(param);
        ordered_json hello{{"type", "hello"}, {"protocol", jsonl_version}, {"game", game_.game()}, {"params", params}};
        describe_game(hello, game_, entrant.game_copy);
        process_.write_line(one_line(hello));
        offers_ = parse_jsonl_ready(read_ready(process_));
        send_init_lines(entrant.spec, [&](const std::string& line) {
            process_.write_line(line);
            parse_jsonl_consent(process_.read_line());
        });
    }

    JsonlReply take_turn(const taikai_turn& turn, Micros patience, const Extras& extras) {
        Line line = line_of(turn, position_of(turn, game_));
        const bool is_brief = offers_.brief && turn.start != nullptr;
        const std::string message = is_brief ? brief_turn(line, turn, extras) : full_turn(line, turn, extras);
        new_game_ = false;
        last_line_.reset();
        if (follows_core_pin()) affinity_.stay_on(CorePin::core());
        process_.allow(patience);
        process_.write_line(message);

        JsonlReply reply = parse_jsonl_reply(read_answer(line, extras.on_step), line.position);
        *turn.work = reply.work;
        pass_on_scores(reply.scores, turn);
        for (const auto& [name, count] : reply.counters) turn.work->counters[counter_index(name)] = count;
        if (is_brief) last_line_ = std::move(line);
        return reply;
    }

    std::string full_turn(const Line& line, const taikai_turn& turn, const Extras& extras) const {
        ordered_json message{{"type", "turn"}};
        describe_turn(message, line);
        message["seed"] = seed_;
        message["new_game"] = new_game_;
        message["time_ms"] = nullptr;
        message["nodes"] = nullptr;
        for_each_term(turn, extras, [&](const char* name, auto value) { message[name] = value; });
        return one_line(message);
    }

    // It leaves out whatever is null or false, and the seed after the first turn.
    std::string brief_turn(const Line& line, const taikai_turn& turn, const Extras& extras) const {
        std::string message = R"({"type":"turn",)";
        message += brief_turn_fields(line, last_line_ && !new_game_ ? &*last_line_ : nullptr);
        if (new_game_) message += fmt::format(R"(,"seed":{},"new_game":true)", seed_);
        for_each_term(turn, extras, [&](const char* name, auto value) {
            message += fmt::format(R"(,"{}":{})", name, one_line(value));
        });
        return message + '}';
    }

    // Calls `add(name, value)` for those that apply.
    void for_each_term(const taikai_turn& turn, const Extras& extras, auto add) const {
        if (send_time_ && turn.time_us > 0) add("time_ms", std::max<std::int64_t>(turn.time_us / 1000, 1));
        if (turn.node_limit > 0) add("nodes", turn.node_limit);
        if (send_time_ && turn.clock_us > 0) {
            add("clock_ms", turn.clock_us / 1000);
            add("increment_ms", turn.increment_us / 1000);
        }
        if (turn.scores != nullptr) add("keeps_scores", true);
        if (extras.wanted != nullptr) add("want", extras.wanted);
        if (extras.on_step != nullptr && extras.deepest_step != UINT32_MAX) add("plies", extras.deepest_step);
    }

    // Until it comes, the engine may ask about positions ahead, or tell its steps. The wait is the same as if it
    // were thinking.
    std::string read_answer(const Line& line, const StepHandler* on_step) {
        std::optional<StepReader> steps;
        if (on_step != nullptr) steps.emplace(line.position);
        Clock::time_point next_look{};
        return process_.read_line([&](std::string_view text) {
            if (const auto moves = interim_field(text, "after")) answer_question(line, *moves);
            else if (const auto told = steps ? interim_field(text, "steps") : std::nullopt)
                take_steps(*told, *steps, *on_step);
            else return true;
            if (while_waiting && Clock::now() >= next_look) {
                while_waiting();
                next_look = Clock::now() + std::chrono::milliseconds(200);
            }
            return false;
        });
    }

    void answer_question(const Line& line, const nlohmann::json& moves) {
        const Clock::duration before = thread_cpu_time();
        const std::string reply = one_line(describe_position_after(line, moves));
        process_.charge(thread_cpu_time() - before);
        process_.write_line(reply);
    }

    void take_steps(const nlohmann::json& told, StepReader& reader, const StepHandler& on_step) {
        if (!told.is_array()) throw PlayerFault(FaultKind::error, "its 'steps' must be a list");
        const auto wants_next = [&](const nlohmann::json& step) { return on_step(reader.read(step)); };
        const bool wants_more = std::all_of(told.begin(), told.end(), wants_next);
        process_.write_line(one_line({{"type", "steps"}, {"more", wants_more}}));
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
    ThreadAffinity affinity_{process_.program_id()};
    Position game_;
    bool send_time_;
    JsonlOffers offers_;
    std::optional<Line> last_line_;  // of the last turn, if that was brief
    std::vector<std::string> counter_names_;
    std::uint64_t seed_ = 0;
    bool new_game_ = true;
};

}  // namespace

std::string jsonl_param(const ParamText& param) { return one_line(typed_param(param)); }

std::unique_ptr<Player> start_jsonl_engine(const Entrant& entrant) { return std::make_unique<JsonlPlayer>(entrant); }

}  // namespace taikai

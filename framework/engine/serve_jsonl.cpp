#include <ostream>

#include <fmt/format.h>

#include <taikai/base/json.hpp>
#include <taikai/base/text.hpp>
#include <taikai/engine/serve.hpp>
#include <taikai/engine/served_ai.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/players/work_counts.hpp>

namespace taikai {
namespace {

using nlohmann::json;

std::string text_field(const json& message, const char* name) {
    const json* value = find_field(message, name);
    if (value != nullptr && !value->is_string()) throw InputError(name, "it must be text");
    return value == nullptr ? "" : value->get<std::string>();
}

// Scaled and rounded down.
std::optional<std::int64_t> amount_field(const json& message, const char* name, double scale = 1) {
    const json* value = find_field(message, name);
    if (value == nullptr) return std::nullopt;
    const double amount = value->is_number() ? value->get<double>() * scale : -1;
    if (amount < 0 || amount > 0x1p53) throw InputError(name, "it must be a number, not negative and not huge");
    return static_cast<std::int64_t>(amount);
}

std::string listed_moves(const json& message) {
    std::string text;
    const json* moves = find_field(message, "moves");
    if (moves == nullptr) return text;
    const auto is_text = [](const json& move) { return move.is_string(); };
    if (!moves->is_array() || !std::all_of(moves->begin(), moves->end(), is_text))
        throw InputError("moves", "it must be a list of moves as text");
    for (const json& move : *moves) text += move.get<std::string>() + " ";
    return text;
}

Question question_after(const Line& line) {
    return {.position = line.position, .history = line.moves, .start = line.start};
}

// The moves count if they lead to the position that is given, since the AI can then see a repetition coming.
Question read_plugin_position(const json& message, const Position& game) {
    const std::string whole = text_field(message, "position");
    const std::string board = text_field(message, "board");
    const std::string side = text_field(message, "side");
    const std::string start = text_field(message, "start");
    const auto is_given = [&](const Position& position) {
        if (!whole.empty()) return position_text(position) == whole;
        return board_text(position) == board && side == std::string{position.mark(position.side())};
    };
    const bool has_only_moves = whole.empty() && board.empty();
    try {
        Line line = parse_moves(start.empty() ? game : parse_board(game, start), listed_moves(message));
        if (has_only_moves || !is_given(line.position)) line.play_forced_pass();
        if (has_only_moves || is_given(line.position)) return question_after(line);
    } catch (const NotationError&) {
        if (has_only_moves || !reads_boards(game)) throw;
    }
    return question_after(Line(parse_board(game, whole.empty() ? board + " " + side : whole)));
}

Question read_position(const json& message, const Position& game) {
    if (game.plugin_game() != nullptr) return read_plugin_position(message, game);
    const std::string moves = listed_moves(message);
    if (find_field(message, "board") == nullptr) {
        Line line = parse_moves(game, moves);
        line.play_forced_pass();
        return question_after(line);
    }
    // The game may have begun from a board that we are not told, so the moves cannot be replayed.
    Question question{.position = parse_board(game, text_field(message, "board") + text_field(message, "side"))};
    for (const std::string& text : words(moves)) {
        const std::optional<Move> move = find_move(game, text);
        if (!move) throw InputError("moves", fmt::format("'{}' is not a move in {}", text, game.game()));
        question.history.push_back(*move);
    }
    return question;
}

// The turn's budget, where it is tighter than the player's own.
Budget read_budget(const json& message, Budget own) {
    const auto tighten = [](auto& limit, std::optional<std::int64_t> given) {
        using Limit = std::remove_reference_t<decltype(limit)>;
        if (given && (limit == 0 || static_cast<Limit>(*given) < limit)) limit = std::max<Limit>(*given, 1);
    };
    tighten(own.time_us, amount_field(message, "time_ms", 1000));
    tighten(own.clock_us, amount_field(message, "clock_ms", 1000));
    tighten(own.nodes, amount_field(message, "nodes"));
    own.increment_us = amount_field(message, "increment_ms", 1000).value_or(own.increment_us);
    return own;
}

void add_work(json& answer, const taikai_work& work, const std::vector<std::string>& counter_names) {
    for_each_jsonl_count([&](const std::string& name, auto member) {
        if (work.*member != 0) answer[name] = work.*member;
    });
    if ((work.flags & TAIKAI_HAS_VALUE) != 0) answer["value"] = work.value;
    if ((work.flags & TAIKAI_SOLVED) != 0) answer["solved"] = true;
    if ((work.flags & TAIKAI_TO_END) != 0) answer["to_end"] = true;
    for (const auto& [name, count] : named_counters(counter_names, work.counters)) answer["counters"][name] = count;
}

// With the parameters of a hello in place of those of the same name.
Entrant with_params(const Entrant& entrant, const json& params) {
    if (!params.is_object()) throw InputError("params", "it must map names to values");
    std::vector<ParamText> texts;
    for (const auto& item : params.items()) {
        const json& value = item.value();
        if (value.is_structured()) throw InputError("params", "a value must be text, a number or a boolean");
        texts.push_back({item.key(), value.is_string() ? value.get<std::string>() : value.dump(), "params"});
    }
    return with_settings(entrant, texts);
}

class JsonlServer {
public:
    JsonlServer(const Entrant& entrant, std::uint64_t seed) : entered_(entrant), seed_(seed) { enter(entrant); }

    json answer(const std::string& line) {
        try {
            const json message = json::parse(line, nullptr, false);
            if (!message.is_object()) throw InputError("", "each line must be one JSON object");
            const std::string type = text_field(message, "type");
            if (type != "hello" && type != "turn") throw InputError("type", "it must be hello or turn");
            return type == "hello" ? hello(message) : turn(message);
        } catch (const InputError& error) {
            return {{"error", error.what()}};
        } catch (const NotationError& error) {
            return {{"error", error.what()}};
        } catch (const PlayerFault& fault) {
            end_on_plugin_crash(entered_, fault);
            return {{"error", fault.what()}};
        }
    }

private:
    void enter(const Entrant& entrant) {
        ai_.emplace(entrant, RemotePlayer::Output::shown);
        ai_->new_game(seed_);
    }

    json hello(const json& message) {
        if (amount_field(message, "protocol").value_or(jsonl_version) != jsonl_version)
            throw InputError("protocol", fmt::format("this engine speaks version {}", jsonl_version));
        if (const std::string game = text_field(message, "game"); !game.empty() && !is_name_of(game, entered_.game))
            throw InputError("game", fmt::format("this engine was started with --game {}", entered_.game.game()));
        const json* params = find_field(message, "params");
        enter(params == nullptr || params->empty() ? entered_ : with_params(entered_, *params));
        ai_->start();
        return {{"ready", true}};
    }

    void read_seed(const json& message) {
        const json* seed = find_field(message, "seed");
        if (seed != nullptr && !seed->is_number_unsigned()) throw InputError("seed", "it must be a whole number");
        const std::uint64_t previous = std::exchange(seed_, seed == nullptr ? seed_ : seed->get<std::uint64_t>());
        const json* new_game = find_field(message, "new_game");
        if (seed_ != previous || (new_game != nullptr && *new_game == true)) ai_->new_game(seed_);
    }

    // Every reply has a move: the one with the highest number, or else the AI's own choice.
    Answer ask_with_move(const Question& question) {
        Answer reply = ai_->ask_unchecked(question);
        if (reply.numbers && question.wanted != Wanted::move) {
            const auto highest = std::ranges::max_element(*reply.numbers) - reply.numbers->begin();
            reply.move = question.position.moves()[static_cast<std::size_t>(highest)];
        }
        if (reply.numbers || question.wanted == Wanted::move) return reply;
        return ai_->ask_unchecked(question.wanting(Wanted::move));
    }

    json turn(const json& message) {
        Question question = read_position(message, entered_.game);
        const Position& position = question.position;
        question.budget = read_budget(message, GameClock(entered_.spec.limits).budget(position.likely_plies_left()));
        question.patience = endless_patience;
        read_seed(message);
        if (position.is_over()) throw InputError("", "the game is over");
        if (position.must_pass()) return {{"move", position.move_text(position.rules().pass)}};
        const std::string wanted = text_field(message, "want");
        if (wanted == "scores") question.wanted = Wanted::scores;
        if (wanted == "candidates") question.wanted = Wanted::probabilities;
        question.keeps_scores = message.contains("keeps_scores") && message.at("keeps_scores") == true;

        const Answer reply = ask_with_move(question);
        json answer{{"move", any_move_text(position, reply.move)}};
        add_work(answer, reply.work, ai_->counter_names());
        if (reply.numbers)
            answer[question.wanted == Wanted::probabilities ? "probabilities" : "scores"] = *reply.numbers;
        return answer;
    }

    const Entrant& entered_;
    std::optional<RemotePlayer> ai_;
    std::uint64_t seed_;
};

}  // namespace

void serve_jsonl(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out) {
    JsonlServer server(entrant, seed);
    while (const std::optional<std::string> line = next_input_line(in)) {
        if (line->empty()) continue;
        out << server.answer(*line).dump(-1, ' ', true, json::error_handler_t::replace) << '\n';
        if (!out.flush()) return;
    }
}

}  // namespace taikai

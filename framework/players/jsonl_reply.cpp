#include <cmath>

#include <fmt/format.h>

#include <taikai/base/json.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/players/jsonl.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

using nlohmann::json;

[[noreturn]] void refuse_reply(const std::string& cause) { throw PlayerFault(FaultKind::error, cause); }

// Python writes these words for numbers that JSON lacks, and infinity is a common score for a win.
std::string with_nulls_for_non_numbers(std::string_view line) {
    constexpr std::array<std::string_view, 3> non_numbers{"-Infinity", "Infinity", "NaN"};
    std::string mended;
    for (bool in_string = false; !line.empty();) {
        const auto* word = std::ranges::find_if(non_numbers, [&](auto text) { return line.starts_with(text); });
        const bool replaced = !in_string && word != non_numbers.end();
        const std::string_view part = line.substr(0, replaced ? word->size() : line.front() == '\\' ? 2 : 1);
        in_string = in_string != (part == "\"");
        mended += replaced ? "null" : part;
        line.remove_prefix(part.size());
    }
    return mended;
}

json reply_object(std::string_view line) {
    json reply = json::parse(line, nullptr, false);
    if (reply.is_discarded()) reply = json::parse(with_nulls_for_non_numbers(line), nullptr, false);
    if (!reply.is_object()) {
        refuse_reply(fmt::format("wrote {}, which is not a JSON object; {}", quoted_output(line),
                                 line.starts_with("? ") ? "for a GTP engine, set protocol: gtp in a config"
                                                        : "send other output to standard error"));
    }
    if (const json* error = find_field(reply, "error"))
        refuse_reply(error->is_string() ? valid_utf8(error->get<std::string>().substr(0, TAIKAI_ERROR_SIZE))
                                        : "reported an error");
    return reply;
}

std::uint64_t reply_count(const json& value, std::string_view name) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > 0x1p53 || number != std::floor(number))
        refuse_reply(fmt::format("its {} must be a whole number from 0 to 2^53", quoted_output(name)));
    return static_cast<std::uint64_t>(number);
}

double reply_number(const json& value, const char* name) {
    if (!value.is_number()) refuse_reply(fmt::format("its '{}' needs a number", name));
    return value.get<double>();
}

// A Connect Four column may come as a number.
std::string reply_move_text(const json& value, const char* name) {
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_number_integer()) refuse_reply(fmt::format("its '{}' needs a move as text, such as \"d3\"", name));
    return value.dump();
}

std::size_t legal_index(const Position& position, const std::string& text, const char* name) {
    const GameMoves legal = position.moves();
    const auto* found = std::ranges::find(legal, move_called(position, text));
    if (found == legal.end())
        refuse_reply(fmt::format("its '{}' names {}, which is not a legal move", name, quoted_output(text)));
    return static_cast<std::size_t>(found - legal.begin());
}

// By move, or as a list in the order of `legal`.
std::vector<double> numbers_by_move(const json& value, const Position& position, const char* name, double missing) {
    std::vector<double> numbers(position.moves().size(), missing);
    if (value.is_object()) {
        for (const auto& item : value.items())
            if (!item.value().is_null())
                numbers[legal_index(position, item.key(), name)] = reply_number(item.value(), name);
    } else if (value.is_array() && value.size() == numbers.size()) {
        for (std::size_t i = 0; i < numbers.size(); ++i)
            if (!value[i].is_null()) numbers[i] = reply_number(value[i], name);
    } else {
        refuse_reply(fmt::format("its '{}' must map moves to numbers, or list a number for each legal move", name));
    }
    return numbers;
}

std::vector<double> candidate_chances(const json& value, const Position& position) {
    if (!value.is_array() || value.empty()) refuse_reply("its 'candidates' must be a list of at least one move");
    std::vector<double> chances(position.moves().size());
    for (const json& move : value)
        chances[legal_index(position, reply_move_text(move, "candidates"), "candidates")] +=
            1.0 / static_cast<double>(value.size());
    return chances;
}

// A quick player's usual answer, which is not worth parsing.
std::optional<Move> bare_move(std::string_view line, const Position& position) {
    constexpr std::string_view opening = R"({"move": ")";
    constexpr std::string_view closing = R"("})";
    if (!line.starts_with(opening)) return std::nullopt;
    line.remove_prefix(opening.size());
    const std::string_view name = line.substr(0, line.find_first_of("\"\\"));
    const Move move = line.substr(name.size()) == closing ? move_called(position, name) : no_move;
    return move == no_move ? std::nullopt : std::optional(move);
}

void read_work(const json& reply, taikai_work& work) {
    for_each_jsonl_count([&](const std::string& name, auto member) {
        if (const json* value = find_field(reply, name)) work.*member = reply_count(*value, name);
    });
    if (const json* value = find_field(reply, "value")) {
        work.value = reply_number(*value, "value");
        work.flags |= TAIKAI_HAS_VALUE;
    }
    for (const auto& [name, flag] : {std::pair{"solved", TAIKAI_SOLVED}, {"to_end", TAIKAI_TO_END}})
        if (const json* value = find_field(reply, name); value != nullptr && *value == true) work.flags |= flag;
}

}  // namespace

std::optional<std::string_view> find_jsonl_ready(std::string_view line) {
    for (const std::size_t start : {std::size_t{0}, line.rfind(R"({"ready")"), line.rfind(R"({"error")")}) {
        if (start == std::string_view::npos) continue;
        const json reply = json::parse(with_nulls_for_non_numbers(line.substr(start)), nullptr, false);
        if (reply.is_object() && (reply.contains("ready") || reply.contains("error"))) return line.substr(start);
    }
    return std::nullopt;
}

// The usual exact name is found without a list of all names.
Move move_called(const Position& position, std::string_view name) {
    if (const PluginGame* game = position.plugin_game()) {
        const GameMoves legal = position.moves();
        const auto is_it = [&](Move move) { return position.legal_move_text(move) == name; };
        const auto target = static_cast<Move>(std::ranges::find(game->target_names, name) - game->target_names.begin());
        if (legal.contains(target) && is_it(target)) return target;
        if (const auto* found = std::ranges::find_if(legal, is_it); found != legal.end()) return *found;
    }
    return find_move(position, name).value_or(no_move);
}

JsonlOffers parse_jsonl_ready(std::string_view line) {
    const json reply = reply_object(line);
    if (const json* ready = find_field(reply, "ready"); ready == nullptr || *ready != true)
        refuse_reply(fmt::format(R"(answered hello with {} instead of {{"ready": true}})", quoted_output(line)));
    const auto offers = [&](const char* name) { return reply.contains(name) && reply.at(name) == true; };
    return {.brief = offers("brief"), .traces = offers("traces"), .restarts = offers("restarts")};
}

void parse_jsonl_consent(std::string_view line) { reply_object(line); }

JsonlReply parse_jsonl_reply(std::string_view line, const Position& position) {
    if (const std::optional<Move> move = bare_move(line, position)) return {.move = *move};
    const json reply = reply_object(line);
    const json* move = find_field(reply, "move");
    if (move == nullptr) refuse_reply(fmt::format("answered {}, which has no \"move\"", quoted_output(line)));
    const std::string text = reply_move_text(*move, "move");
    JsonlReply parsed{.move = move_called(position, trimmed(text))};
    if (parsed.move == no_move && position.plugin_game() != nullptr)
        throw PlayerFault(FaultKind::illegal, fmt::format("played {}, but the legal moves are {}", quoted_output(text),
                                                          moves_text(position, position.moves())));
    if (parsed.move == no_move)
        throw PlayerFault(FaultKind::illegal,
                          fmt::format("played {}, which is not a move in {}", quoted_output(text), position.game()));

    read_work(reply, parsed.work);
    if (const json* counters = find_field(reply, "counters")) {
        if (!counters->is_object()) refuse_reply("its 'counters' must map names to whole numbers");
        for (const auto& item : counters->items())
            if (!item.value().is_null())
                parsed.counters.emplace_back(item.key(), reply_count(item.value(), item.key()));
    }
    if (const json* scores = find_field(reply, "scores"))
        parsed.scores = numbers_by_move(*scores, position, "scores", NAN);
    if (const json* chances = find_field(reply, "probabilities"))
        parsed.probabilities = numbers_by_move(*chances, position, "probabilities", 0);
    else if (const json* candidates = find_field(reply, "candidates"))
        parsed.probabilities = candidate_chances(*candidates, position);
    return parsed;
}

}  // namespace taikai

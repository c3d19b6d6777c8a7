#include <ostream>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/output/row.hpp>
#include <taikai/players/work_counts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

std::vector<std::string> games_played_by(const AiInfo& ai, const Listing& listing) {
    std::vector<std::string> names;
    for (const OfferedGame& game : listing.known_games)
        if (ai.plays(game.start)) names.emplace_back(game.start.game());
    return names;
}

std::string comma_list(const std::vector<std::string>& names) { return fmt::format("{}", fmt::join(names, ", ")); }

void describe_param(Row& row, const ParamInfo& param) {
    constexpr std::array types{"integer", "real", "boolean", "choice", "choices", "bytes", "text", "file"};
    const bool has_range = param.min != param.max;
    row.add({"name", "Name"}, param.name);
    row.add({"type"}, types.at(param.type));
    row.add({"default", "Default"}, param.default_value, param.default_value.value_or(""));
    row.add({"min"}, has_range ? Json(param.min) : Json());
    row.add({"max"}, has_range ? Json(param.max) : Json());
    row.add({"choices"}, param.choices);
    row.show({"takes", "Takes"}, param.accepts());
    row.add({"help", "Meaning"}, param.help);
}

std::string board_size_text(const GameDescription& game) {
    if (game.grid_cells() == 0) return counted(static_cast<std::uint64_t>(game.cells()), "place");
    return fmt::format("{} x {}", game.width, game.height);
}

void describe_game(Row& row, const OfferedGame& game) {
    const GameDescription& description = game.start.description();
    std::vector<std::string> param_names;
    param_names.reserve(game.info.params.size());
    for (const ParamInfo& param : game.info.params) param_names.push_back(param.name);
    row.add({"name", "Name"}, game.start.game());
    row.add({"title", "Title"}, game.start.title());
    row.add({"width"}, description.width);
    row.add({"height"}, description.height);
    row.show({"board", "Board"}, board_size_text(description));
    row.add({"params", "Parameters"}, json_list_of(game.info.params, describe_param), comma_list(param_names));
    row.add({"aliases"}, game.info.aliases);
    row.add({"description", "Description"}, game.info.description);
    row.add({"small"}, game.start.survey().is_small);
    row.add({"file"}, game.info.file.string());
}

std::vector<std::string> counters_of(const AiInfo& ai) {
    std::vector<std::string> names(ai.counters.size());
    std::ranges::transform(ai.counters, names.begin(), shown_counter_name);
    return names;
}

void describe_ai(Row& row, const AiInfo& ai, const Listing& listing) {
    const std::vector<std::string> games = games_played_by(ai, listing);
    row.add({"name", "Name"}, ai.name);
    row.add({"aliases", "Aliases"}, ai.aliases, comma_list(ai.aliases));
    row.add({"kind", "Kind"}, ai.kind);
    row.add({"description", "Description"}, ai.description);
    row.add({"games", "Games"}, games, games.size() == listing.known_games.size() ? "all" : comma_list(games));
    row.add({"deterministic"}, ai.has_flag(TAIKAI_DETERMINISTIC));
    row.add({"thread_safe"}, ai.has_flag(TAIKAI_THREAD_SAFE));
    row.add({"params"}, json_list_of(ai.params, describe_param));
    row.add({"counters"}, counters_of(ai));
    row.add({"file"}, ai.file.string());
    row.arrange("games description");
}

void print_catalog_json(std::ostream& out, const std::vector<OfferedGame>& games, const Listing& listing) {
    const auto describe = [&](Row& row, const AiInfo& ai) { describe_ai(row, ai, listing); };
    const Json catalog{{"format_version", 1},
                       {"games", json_list_of(games, describe_game)},
                       {"ais", json_list_of(listing.ais, describe)}};
    out << json_text(catalog, 2) << '\n';
}

Table facts_of(const AiInfo& ai, const Listing& listing) {
    const std::string games = comma_list(games_played_by(ai, listing));
    Table facts{"", {"AI", ai.name}, {{"Description", ai.description}, {"Kind", ai.kind}, {"Games", games}}};
    if (!ai.aliases.empty()) facts.rows.push_back({"Aliases", comma_list(ai.aliases)});
    if (!ai.counters.empty()) facts.rows.push_back({"Own counters", comma_list(counters_of(ai))});
    facts.rows.push_back({"Deterministic", ai.has_flag(TAIKAI_DETERMINISTIC) ? "yes" : "no"});
    facts.rows.push_back({"Thread-safe", ai.has_flag(TAIKAI_THREAD_SAFE) ? "yes" : "no"});
    facts.rows.push_back({"Plugin", shown_path(ai.file)});
    return facts;
}

std::string default_openings_text(const GameSurvey& game) {
    if (game.is_small) return "none";
    const char* reuse = game.has_fresh_openings ? "never repeated" : "which may be reused";
    return fmt::format("{} random plies, {}", game.opening_plies, reuse);
}

Table facts_of(const OfferedGame& game) {
    const Position& start = game.start;
    Table facts{"",
                {"Game", std::string(start.game())},
                {{"Title", std::string(start.title())},
                 {"Description", game.info.description},
                 {"Board", board_size_text(start.description())}}};
    if (!game.info.aliases.empty()) facts.rows.push_back({"Aliases", comma_list(game.info.aliases)});
    facts.rows.push_back({"Small enough for exact", start.survey().is_small ? "yes" : "no"});
    facts.rows.push_back({"Default openings", default_openings_text(start.survey())});
    facts.rows.push_back({"Plugin", start.plugin_game() != nullptr ? shown_path(game.info.file) : "built in"});
    return facts;
}

}  // namespace

void print_catalog(std::ostream& out, const Listing& listing, OutputFormat format) {
    if (format == OutputFormat::json) return print_catalog_json(out, listing.games, listing);
    if (format != OutputFormat::csv) {
        print_table(out, table_of(in_text, "Games", listing.games, describe_game), format);
        out << '\n';
    }
    const auto describe = [&](Row& row, const AiInfo& ai) { describe_ai(row, ai, listing); };
    print_table(out, table_of(in_text, "AIs", listing.ais, describe), format);
    if (format == OutputFormat::table) out << "\n`taikai list NAME` shows the parameters of a game or an AI.\n";
}

void print_details(std::ostream& out, const Listing& listing, OutputFormat format) {
    if (format == OutputFormat::json)
        return print_catalog_json(out, listing.games.empty() ? listing.known_games : listing.games, listing);
    std::vector<ParamInfo> params;
    const auto add = [&](const Table& facts, const auto& owner) {
        if (format != OutputFormat::csv) {
            print_table(out, facts, format);
            out << '\n';
        }
        for (const ParamInfo& param : owner.params) {
            params.push_back(param);
            if (listing.games.size() + listing.ais.size() > 1) params.back().name = owner.name + ":" + param.name;
        }
    };
    for (const OfferedGame& game : listing.games) add(facts_of(game), game.info);
    for (const AiInfo& ai : listing.ais) add(facts_of(ai, listing), ai);
    if (params.empty() && format != OutputFormat::csv) out << "No parameters.\n";
    else print_table(out, table_of(in_text, "Parameters", params, describe_param), format);
}

}  // namespace taikai

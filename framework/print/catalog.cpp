#include <ostream>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/output/row.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

std::vector<std::string> games_played_by(const AiInfo& ai) {
    std::vector<std::string> names;
    for (const Position& game : all_games())
        if (ai.plays(game)) names.emplace_back(game.game());
    return names;
}

std::string comma_list(const std::vector<std::string>& names) { return fmt::format("{}", fmt::join(names, ", ")); }

void describe_game(Row& row, const Position& game) {
    row.add({"name", "Name"}, game.game());
    row.add({"title", "Title"}, game.title());
    row.add({"width"}, game.rules().width);
    row.add({"height"}, game.rules().height);
    row.show({"board", "Board"}, fmt::format("{} x {}", game.rules().width, game.rules().height));
}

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

void describe_ai(Row& row, const AiInfo& ai) {
    const std::vector<std::string> games = games_played_by(ai);
    row.add({"name", "Name"}, ai.name);
    row.add({"aliases", "Aliases"}, ai.aliases, comma_list(ai.aliases));
    row.add({"kind", "Kind"}, ai.kind);
    row.add({"description", "Description"}, ai.description);
    row.add({"games", "Games"}, games, games.size() == all_games().size() ? "all" : comma_list(games));
    row.add({"deterministic"}, ai.has_flag(TAIKAI_DETERMINISTIC));
    row.add({"thread_safe"}, ai.has_flag(TAIKAI_THREAD_SAFE));
    row.add({"params"}, json_list_of(ai.params, describe_param));
    row.add({"counters"}, ai.counters);
    row.add({"file"}, ai.file.string());
    row.arrange("games description");
}

void print_catalog_json(std::ostream& out, const std::vector<AiInfo>& ais) {
    const Json catalog{{"format_version", 1},
                       {"games", json_list_of(all_games(), describe_game)},
                       {"ais", json_list_of(ais, describe_ai)}};
    out << json_text(catalog, 2) << '\n';
}

void print_ai_facts(std::ostream& out, const AiInfo& ai, OutputFormat format) {
    Table facts{"",
                {"AI", ai.name},
                {{"Description", ai.description}, {"Kind", ai.kind}, {"Games", comma_list(games_played_by(ai))}}};
    if (!ai.aliases.empty()) facts.rows.push_back({"Aliases", comma_list(ai.aliases)});
    if (!ai.counters.empty()) facts.rows.push_back({"Own counters", comma_list(ai.counters)});
    facts.rows.push_back({"Deterministic", ai.has_flag(TAIKAI_DETERMINISTIC) ? "yes" : "no"});
    facts.rows.push_back({"Thread-safe", ai.has_flag(TAIKAI_THREAD_SAFE) ? "yes" : "no"});
    facts.rows.push_back({"Plugin", shown_path(ai.file)});
    print_table(out, facts, format);
    out << '\n';
}

}  // namespace

void print_catalog(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format) {
    if (format == OutputFormat::json) return print_catalog_json(out, ais);
    if (format != OutputFormat::csv) {
        print_table(out, table_of(in_text, "Games", all_games(), describe_game), format);
        out << '\n';
    }
    print_table(out, table_of(in_text, "AIs", ais, describe_ai), format);
    if (format == OutputFormat::table) out << "\n`taikai list NAME` shows an AI's parameters.\n";
}

void print_ai_details(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format) {
    if (format == OutputFormat::json) return print_catalog_json(out, ais);
    std::vector<ParamInfo> params;
    for (const AiInfo& ai : ais) {
        if (format != OutputFormat::csv) print_ai_facts(out, ai, format);
        for (const ParamInfo& param : ai.params) {
            params.push_back(param);
            if (ais.size() > 1) params.back().name = ai.name + ":" + param.name;
        }
    }
    if (params.empty() && format != OutputFormat::csv) out << "No parameters.\n";
    else print_table(out, table_of(in_text, "Parameters", params, describe_param), format);
}

}  // namespace taikai

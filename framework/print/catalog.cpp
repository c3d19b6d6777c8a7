#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/print/catalog.hpp>

namespace taikai {
namespace {

std::vector<std::string> games_played_by(const AiInfo& ai) {
    std::vector<std::string> names;
    for (const Position& game : all_games())
        if (ai.plays(game)) names.emplace_back(game.game());
    return names;
}

std::string comma_list(const std::vector<std::string>& names) { return fmt::format("{}", fmt::join(names, ", ")); }

nlohmann::ordered_json declared_param_json(const ParamInfo& param) {
    constexpr std::array types{"integer", "real", "boolean", "choice", "choices", "bytes", "text", "file"};
    nlohmann::ordered_json json{
        {"name", param.name}, {"type", types.at(param.type)}, {"default", nullptr}, {"min", nullptr},
        {"max", nullptr},     {"choices", param.choices},     {"help", param.help}};
    if (param.default_value) json["default"] = *param.default_value;
    if (param.min != param.max) json.update({{"min", param.min}, {"max", param.max}});
    return json;
}

void print_catalog_json(std::ostream& out, const std::vector<AiInfo>& ais) {
    using Json = nlohmann::ordered_json;
    Json document{{"format_version", 1}, {"games", Json::array()}, {"ais", Json::array()}};
    for (const Position& game : all_games())
        document["games"].push_back({{"name", game.game()},
                                     {"title", game.title()},
                                     {"width", game.rules().width},
                                     {"height", game.rules().height}});
    for (const AiInfo& ai : ais) {
        Json params = Json::array();
        for (const ParamInfo& param : ai.params) params.push_back(declared_param_json(param));
        document["ais"].push_back({{"name", ai.name},
                                   {"aliases", ai.aliases},
                                   {"kind", ai.kind},
                                   {"description", ai.description},
                                   {"games", games_played_by(ai)},
                                   {"deterministic", ai.deterministic},
                                   {"thread_safe", ai.thread_safe},
                                   {"params", params},
                                   {"counters", ai.counters},
                                   {"file", ai.file.string()}});
    }
    out << document.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void print_ai_facts(std::ostream& out, const AiInfo& ai, OutputFormat format) {
    Table facts{"",
                {"AI", ai.name},
                {{"Description", ai.description}, {"Kind", ai.kind}, {"Games", comma_list(games_played_by(ai))}}};
    if (!ai.aliases.empty()) facts.rows.push_back({"Aliases", comma_list(ai.aliases)});
    if (!ai.counters.empty()) facts.rows.push_back({"Own counters", comma_list(ai.counters)});
    facts.rows.push_back({"Deterministic", ai.deterministic ? "yes" : "no"});
    facts.rows.push_back({"Thread-safe", ai.thread_safe ? "yes" : "no"});
    facts.rows.push_back({"Plugin", shown_path(ai.file)});
    print_table(out, facts, format);
    out << '\n';
}

}  // namespace

void print_catalog(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format) {
    if (format == OutputFormat::json) return print_catalog_json(out, ais);
    if (format != OutputFormat::csv) {
        Table games{"Games", {"Name", "Title", "Board"}, {}};
        for (const Position& game : all_games())
            games.rows.push_back({std::string(game.game()), std::string(game.title()),
                                  fmt::format("{} x {}", game.rules().width, game.rules().height)});
        print_table(out, games, format);
        out << '\n';
    }
    Table table{"AIs", {"Name", "Aliases", "Kind", "Games", "Description"}, {}};
    for (const AiInfo& ai : ais) {
        const std::vector<std::string> games = games_played_by(ai);
        table.rows.push_back({ai.name, comma_list(ai.aliases), ai.kind,
                              games.size() == all_games().size() ? "all" : comma_list(games), ai.description});
    }
    print_table(out, table, format);
    if (format == OutputFormat::table) out << "\n`taikai list NAME` shows an AI's parameters.\n";
}

void print_ai_details(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format) {
    if (format == OutputFormat::json) return print_catalog_json(out, ais);
    Table params{"Parameters", {"Name", "Default", "Takes", "Meaning"}, {}};
    for (const AiInfo& ai : ais) {
        if (format != OutputFormat::csv) print_ai_facts(out, ai, format);
        for (const ParamInfo& param : ai.params)
            params.rows.push_back({ais.size() > 1 ? ai.name + ":" + param.name : param.name,
                                   param.default_value.value_or(""), param.accepts(), param.help});
    }
    if (params.rows.empty() && format != OutputFormat::csv) out << "No parameters.\n";
    else print_table(out, params, format);
}

}  // namespace taikai

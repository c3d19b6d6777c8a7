#include <algorithm>

#include <nlohmann/json.hpp>

#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/lab/offered_ais.hpp>

namespace taikai::lab {
namespace {

// Free text could be a path or a command to the AI, and so could a type that a later version adds.
bool is_open_to_requests(const ParamInfo& param) { return param.type <= TAIKAI_PARAM_BYTES; }

nlohmann::json describe_param(const ParamInfo& param, const PlayerSpec& spec) {
    static constexpr std::array types{"integer", "real", "boolean", "choice", "choices", "bytes"};
    const auto given = std::ranges::find(spec.params, param.name, &ParamText::name);
    return {{"name", param.name},
            {"type", types.at(param.type)},
            {"default", given != spec.params.end() ? given->value : param.default_value.value_or("")},
            {"choices", param.choices},
            {"accepts", param.accepts()},
            {"help", param.help}};
}

void set_param(PlayerSpec& spec, const AiInfo& ai, ParamText param) {
    const auto declared = std::ranges::find(ai.params, param.name, &ParamInfo::name);
    if (declared == ai.params.end()) throw InputError(spec.name, "it has no parameter '" + param.name + "'");
    if (!is_open_to_requests(*declared)) {
        throw InputError(spec.name, "'" + param.name + "' could name a file, so only the command line may set it: " +
                                        "taikai serve --ai " + ai.name + ":" + param.name + "=...");
    }
    std::erase_if(spec.params, [&](const ParamText& old) { return old.name == param.name; });
    param.place = spec.name;
    spec.params.push_back(std::move(param));
}

}  // namespace

OfferedAis::OfferedAis(const Options& options, const Catalog& catalog)
    : catalog_(catalog), search_time_(options.search_time) {
    for (const PlayerSpec& spec : options.players)
        offer_player(spec, options.game ? std::vector{*options.game} : all_games());
    for (const Position& game : all_games())
        for (const AiInfo& ai : catalog.ais())
            if (ai.plays(game) && find(ai.name, game) == nullptr)
                offers_.push_back({game.game(), {.name = ai.name, .ai = ai.name}, ai});
}

void OfferedAis::offer_player(const PlayerSpec& spec, const std::vector<Position>& games) {
    std::vector<InputError> errors;
    for (const Position& game : games) {
        try {
            offers_.push_back({game.game(), spec, resolve_player(spec, game, catalog_).ai, true});
        } catch (const InputError& error) {
            errors.push_back(error);
        }
    }
    if (errors.size() == games.size()) throw InputError(errors.front().place, errors.front().cause);
}

const OfferedAis::Offer* OfferedAis::find(const std::string& name, const Position& game) const {
    for (const Offer& offer : offers_)
        if (offer.game == game.game() && valid_utf8(offer.spec.name) == name) return &offer;
    return nullptr;
}

nlohmann::json OfferedAis::describe(const Position& game) const {
    nlohmann::json list = nlohmann::json::array();
    for (const Offer& offer : offers_) {
        if (offer.game != game.game()) continue;
        nlohmann::json params = nlohmann::json::array();
        for (const ParamInfo& param : offer.ai.params)
            if (is_open_to_requests(param)) params.push_back(describe_param(param, offer.spec));
        list.push_back({{"name", offer.spec.name},
                        {"description", offer.ai.description},
                        {"kind", offer.ai.kind},
                        {"yours", offer.from_command_line},
                        {"suggested", offer.ai.has_flag(TAIKAI_SUGGESTED)},
                        {"unpruned", offer.ai.has_flag(TAIKAI_UNPRUNED)},
                        {"params", params}});
    }
    return list;
}

Entrant OfferedAis::enter(const Request& request, const Position& game) const {
    const std::string name = request.text("ai");
    const Offer* offer = find(name, game);
    if (offer == nullptr) {
        throw InputError("ai", "the lab has no AI '" + name + "' for " + std::string(game.game()) +
                                   "; start it with --ai, --config or --plugin-path to add your own");
    }
    PlayerSpec spec = offer->spec;
    spec.place = spec.name;
    for (ParamText& param : request.params()) set_param(spec, offer->ai, std::move(param));
    if (const std::string time = request.text("move_time"); !time.empty()) {
        spec.limits.move_time = parse_duration(time, "move time");
        spec.limits.clock.reset();
        if (spec.limits.move_time <= Limits::Time::zero() || spec.limits.move_time >= search_time_)
            throw InputError("move time",
                             "it must be above 0 and below the lab's limit of " + duration_text(search_time_));
    }
    return resolve_player(spec, game, catalog_);
}

}  // namespace taikai::lab

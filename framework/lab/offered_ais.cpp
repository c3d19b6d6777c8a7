#include <algorithm>

#include <nlohmann/json.hpp>

#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/lab/offered_ais.hpp>
#include <taikai/lab/params.hpp>

namespace taikai::lab {
namespace {

std::string value_in(const PlayerSpec& spec, const ParamInfo& param) {
    const auto given = std::ranges::find(spec.params, param.name, &ParamText::name);
    return given != spec.params.end() ? given->value : param.default_value.value_or("");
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

// Empty for what is no file.
std::string file_stamp(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) return "";
    return fmt::format("{} {};", size, std::filesystem::last_write_time(file, error).time_since_epoch().count());
}

}  // namespace

OfferedAis::OfferedAis(const Options& options, const Catalog& catalog, OfferedGames& games)
    : options_(options), catalog_(catalog) {
    build_submissions(options.players);
    // A submission that cannot play is merely not offered.
    for (const PlayerSpec& spec : options.players)
        if (!spec.submission) check_player(spec, games);
}

void OfferedAis::check_player(const PlayerSpec& spec, OfferedGames& games) const {
    try {
        resolve_player(spec, games.first(), catalog_);
    } catch (const InputError&) {
        const auto plays = [&](const std::string& name) {
            try {
                resolve_player(spec, games.open(name), catalog_);
                return true;
            } catch (const std::runtime_error&) {
                return false;  // a game that cannot be opened says so when it is chosen
            }
        };
        if (options_.game || std::ranges::none_of(games.names(), plays)) throw;
    }
}

std::vector<OfferedAis::Offer> OfferedAis::list_offers(const Position& game) const {
    std::vector<Offer> offers;
    if (!options_.game || declared_name(*options_.game) == declared_name(game)) {
        for (const PlayerSpec& spec : options_.players) {
            try {
                offers.push_back({spec, resolve_player(spec, game, catalog_).ai, true});
            } catch (const InputError&) {
                continue;  // it is for another game
            }
        }
    }
    for (const AiInfo& ai : catalog_.ais()) {
        const auto has_its_name = [&](const Offer& offer) { return offer.spec.name == ai.name; };
        if (ai.plays(game) && std::ranges::none_of(offers, has_its_name))
            offers.push_back(
                {{.name = ai.name, .ai = ai.name, .sandbox = distrusts_plugin_path && !ai.is_bundled()}, ai});
    }
    return offers;
}

const std::vector<OfferedAis::Offer>& OfferedAis::offers(const Position& game) {
    const std::scoped_lock lock(mutex_);
    const std::string name(game.game());
    if (!offers_.contains(name)) offers_.emplace(name, list_offers(game));
    return offers_.at(name);
}

nlohmann::json OfferedAis::describe(const Position& game) {
    nlohmann::json list = nlohmann::json::array();
    for (const Offer& offer : offers(game)) {
        nlohmann::json params = nlohmann::json::array();
        for (const ParamInfo& param : offer.ai.params)
            if (is_open_to_requests(param)) params.push_back(describe_param(param, value_in(offer.spec, param)));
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

const OfferedAis::Offer& OfferedAis::find_offer(const Request& request, const Position& game) {
    const std::string name = request.text("ai");
    const std::vector<Offer>& all = offers(game);
    const auto offer = std::ranges::find(all, name, [](const Offer& each) { return valid_utf8(each.spec.name); });
    if (offer == all.end()) {
        throw InputError("ai", "the lab has no AI '" + name + "' for " + std::string(game.game()) +
                                   "; start it with --ai, --config or --plugin-path to add your own");
    }
    return *offer;
}

std::string OfferedAis::stamp(const Request& request, const Position& game) {
    const Offer& offer = find_offer(request, game);
    const std::filesystem::path& folder = offer.spec.cwd.empty() ? offer.spec.directory : offer.spec.cwd;
    std::string text = file_stamp(offer.ai.file);
    for (const std::string& word : offer.spec.command) text += file_stamp(folder / word);
    return text;
}

Entrant OfferedAis::enter(const Request& request, const Position& game) {
    const Offer& offer = find_offer(request, game);
    PlayerSpec spec = offer.spec;
    spec.place = spec.name;
    for (ParamText& param : request.params()) set_param(spec, offer.ai, std::move(param));
    if (const std::string time = request.text("move_time"); !time.empty()) {
        spec.limits.move_time = parse_duration(time, "move time");
        spec.limits.clock.reset();
        if (spec.limits.move_time <= Limits::Time::zero() || spec.limits.move_time >= options_.search_time)
            throw InputError("move time",
                             "it must be above 0 and below the lab's limit of " + duration_text(options_.search_time));
    }
    return resolve_player(spec, game, catalog_);
}

}  // namespace taikai::lab

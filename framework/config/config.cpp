#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/keys.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using yaml::Node;

bool starts_like_number(const Node& node) { return node.text().find_first_of("+-0123456789") == 0; }

std::uint64_t game_count(const Node& node, std::int64_t least) {
    return static_cast<std::uint64_t>(parse_integer(node.text(), node.place, least, most_games));
}

SprtSettings read_sprt(const Node& map) {
    map.allow_keys(sprt_keys);
    const auto read = [&](const char* key, double& value, double above, double below) {
        const Node* node = map.find(key);
        if (node == nullptr) return;
        value = parse_real(node->text(), node->place);
        if (value <= above || value >= below)
            throw node->unexpected(fmt::format("a number above {} and below {}", above, below));
    };
    SprtSettings sprt;
    read("elo0", sprt.elo0, -2000, 2000);
    read("elo1", sprt.elo1, -2000, 2000);
    read("alpha", sprt.alpha, 0, 1);
    read("beta", sprt.beta, 0, 1);
    if (const Node* model = map.find("model"))
        sprt.model = static_cast<SprtModel>(model->choice("model", {"logistic", "normalized", "normalised"}) > 0);
    for (const auto& [key, elo] : {std::pair{"elo0", sprt.elo0}, {"elo1", sprt.elo1}})
        if (sprt.model == SprtModel::normalized && std::abs(elo) > widest_normalized_bound)
            throw map.find(key)->unexpected(
                fmt::format("a number from -{0} to {0} in the normalized model", widest_normalized_bound));
    if (sprt.elo0 >= sprt.elo1) throw map.error(fmt::format("elo0 ({}) must be below elo1 ({})", sprt.elo0, sprt.elo1));
    if (sprt.alpha + sprt.beta >= 1) throw map.error("alpha and beta must add up to less than 1");
    return sprt;
}

// As in hex-size-7, which needs no mending to name a folder.
std::string folder_name_of(const Position& game) {
    std::string name(game.game());
    std::ranges::replace_if(name, [](char c) { return c == ':' || c == '=' || c == ','; }, '-');
    return name;
}

// A list of the one item that --submissions stands for.
Node submissions_item(const std::string& source) {
    const std::string flag = "--submissions";
    const Node path{Node::Kind::scalar, flag, yaml::path_from(fs::current_path(), source), {}, "submissions", flag};
    return {.kind = Node::Kind::list, .children = {{.kind = Node::Kind::map, .place = flag, .children = {path}}}};
}

// The files that a stored config names may be gone, and a config that only lends its players may have just one.
enum class Purpose : std::uint8_t { tournament, stored, players, tuning };

class ConfigReader {
public:
    ConfigReader(Node document, const ConfigFlags& flags, const fs::path& directory, Purpose purpose)
        : document_(std::move(document)), flags_(flags), purpose_(purpose) {
        apply_flags(flags, document_);
        config_.directory = yaml::path_from(fs::current_path(), directory.string());
    }

    Config read(const std::string& default_name, const std::optional<Position>& known_game = std::nullopt) {
        const Node* game = find("game");
        if (game == nullptr) throw missing("game", "--game", "game: othello");
        config_.plugin_paths = read_plugin_paths(document_, config_.directory, purpose_ != Purpose::stored);
        for (const std::string& folder : flags_.plugin_paths)
            config_.plugin_paths.push_back(yaml::path_from(fs::current_path(), folder));
        note_sandboxes(document_);
        config_.game =
            known_game ? *known_game : parse_game(game->text(), game->place, folder_of("game"), config_.plugin_paths);
        config_.name = default_name.empty() ? folder_name_of(config_.game) : valid_utf8(default_name);
        read_single_values();
        read_openings();
        read_opening_plies();
        read_players();
        read_rounds();
        read_length();
        return std::move(config_);
    }

private:
    const Node* find(std::string_view key) const { return document_.find(key); }

    InputError missing(std::string_view key, std::string_view flag, std::string_view example) const {
        if (document_.place.empty()) return {"", fmt::format("give a config file, or {}", flag)};
        return document_.error(fmt::format("the key '{}' is missing, as in {}", key, example));
    }

    void read_single_values() {
        if (const Node* name = find("name")) {
            if (trimmed(name->any_text()).empty()) throw name->error("the name cannot be empty");
            config_.name = valid_utf8(name->scalar);
        }
        if (const Node* format = find("format"))
            config_.format = static_cast<Format>(format->choice("format", format_names));
        // A tuning ends in a plain match.
        if (purpose_ == Purpose::tuning && has_rounds(config_.format)) config_.format = Format::round_robin;
        if (const Node* seed = find("seed")) config_.seed = parse_unsigned(seed->text(), seed->place);
        if (const Node* threads = find("threads"); threads != nullptr && !threads->is_word("auto")) {
            if (!starts_like_number(*threads)) throw threads->unexpected("auto or a number");
            config_.threads = static_cast<int>(parse_integer(threads->text(), threads->place, 1, most_threads));
        }
        if (const Node* keep = find("keep_games"); keep != nullptr && !keep->is_word("all")) {
            if (!keep->is_word("none") && !starts_like_number(*keep)) throw keep->unexpected("all, none or a number");
            config_.keep_games = keep->is_word("none") ? 0 : game_count(*keep, 0);
        }
        if (const Node* record = find("record"))
            config_.records_moves = record->choice("record", {"none", "moves"}) == 1;
        if (const Node* faults = find("max_faults")) config_.max_faults = game_count(*faults, 1);
        if (const Node* action = find("on_start_failure"))
            config_.exclude_on_start_failure = action->choice("action", {"stop", "exclude"}) == 1;
    }

    // Where a relative path under this key starts.
    fs::path folder_of(const std::string& key) const {
        return flags_.values.contains(key) ? fs::current_path() : config_.directory;
    }

    // A file that happens to be called `auto` is still that file.
    bool asks_for_default(const Node& openings) const {
        if (!openings.is_word("auto")) return false;
        std::error_code ignored;
        return purpose_ == Purpose::stored || !fs::is_regular_file(openings.path(folder_of("openings")), ignored);
    }

    void read_openings() {
        const Node* openings = find("openings");
        if (openings == nullptr || asks_for_default(*openings)) {
            const GameSurvey& game = config_.game.survey();
            config_.openings = {.fresh = game.has_fresh_openings, .by_default = openings == nullptr};
            if (!game.has_fresh_openings && !game.is_small) config_.openings.random_plies = game.opening_plies;
            return;
        }
        if (openings->is_word("none")) return;
        const Node* plies = nullptr;
        const Node* file = nullptr;
        if (openings->is_scalar()) {
            const bool is_number = openings->scalar.find_first_not_of("+-_0123456789") == std::string::npos;
            if (is_number) plies = openings;
            else file = openings;
        } else {
            openings->allow_keys(openings_keys);
            openings->refuse_both("random_plies", "file", "openings are either random or from a file");
            plies = openings->find("random_plies");
            file = openings->find("file");
        }
        if (file != nullptr) read_opening_file(*file);
        else if (openings->is_map() && openings->find("plies") != nullptr) return;  // which is refused next
        else if (plies == nullptr) throw openings->unexpected("auto, none, {random_plies: N} or {file: PATH}");
        else
            config_.openings.random_plies =
                static_cast<int>(parse_integer(plies->text(), plies->place, 0, config_.game.survey().longest_opening));
    }

    void read_opening_file(const Node& file) {
        config_.openings.file = file.path(folder_of("openings"));
        std::error_code ignored;
        if (purpose_ == Purpose::stored || purpose_ == Purpose::players || fs::exists(config_.openings.file, ignored))
            return;
        throw file.error("there is no file " + in_quotes(shown_path(config_.openings.file)) +
                         (file.key == "file" ? "" : "; openings are auto, none, a number of random plies, or a file"));
    }

    void read_opening_plies() {
        const Node* openings = find("openings");
        const Node* plies = openings != nullptr && openings->is_map() ? openings->find("plies") : nullptr;
        if (plies == nullptr) return;
        if (config_.openings.file.empty())
            throw plies->error(
                "this cuts the games of an opening file; for random openings, give their number as random_plies");
        config_.openings.plies = parse_integer(plies->text(), plies->place, 0, TAIKAI_MAX_GAME_PLIES);
    }

    void read_players() {
        const PlayerDefaults defaults{read_limits(document_), read_sandbox(document_), flags_.sandboxes_all};
        const Node* list = find("players");
        if (list == nullptr && flags_.ais.empty() && flags_.submissions.empty())
            throw missing("players", "--ai twice", "players: [random, first]");
        PlayerList written(config_.directory, defaults);
        if (list != nullptr) written.add(*list);
        for (const std::string& source : flags_.submissions) written.add(submissions_item(source));
        const std::vector<PlayerSpec> known = written.players();
        config_.warnings = written.warnings();

        PlayerList entered(fs::current_path(), defaults);
        if (std::ranges::none_of(flags_.ais, [&](const std::string& ai) { return find_player(known, ai); }))
            for (const PlayerSpec& player : known) entered.add(DraftPlayer{player, true});
        for (const std::string& ai : flags_.ais) entered.add(Node{Node::Kind::scalar, "--ai", ai}, known);
        config_.players = entered.players();
        add_protocol_warnings(config_.players, config_.warnings);
        const std::string place = !flags_.ais.empty() ? "--ai" : list != nullptr ? list->key_place : "--submissions";
        if (config_.players.empty()) throw InputError(place, "there are no players");
        if (config_.players.size() == 1 && purpose_ != Purpose::players && purpose_ != Purpose::tuning)
            throw InputError(place, "a tournament needs at least two players; list an AI twice to let it play itself");
        read_anchor(known);
    }

    void read_anchor(const std::vector<PlayerSpec>& known) {
        const Node* anchor = find("anchor");
        if (anchor == nullptr) return;
        if (const PlayerSpec* player = find_player(config_.players, anchor->any_text())) {
            config_.anchor = player->name;
            return;
        }
        // The file's anchor goes with a player that --ai has left out.
        if (!flags_.values.contains("anchor") && find_player(known, anchor->scalar) != nullptr) return;
        yaml::Names names;
        for (const PlayerSpec& player : config_.players) names.push_back(printable(player.name));
        throw anchor->error(unknown_name("player", anchor->scalar, names));
    }

    void read_rounds() {
        const Node* rounds = find("rounds");
        if (rounds == nullptr || purpose_ == Purpose::tuning || purpose_ == Purpose::players) return;
        if (config_.format != Format::swiss) {
            // The file's rounds go with a format that --tournament has replaced.
            if (flags_.values.contains("tournament") && !flags_.values.contains("rounds")) return;
            throw InputError(rounds->key_place, "'rounds' needs format: swiss");
        }
        config_.rounds = parse_integer(rounds->text(), rounds->place, 1, most_players);
        const std::size_t most = most_swiss_rounds(config_.players.size());
        if (*config_.rounds > most)
            throw rounds->error(fmt::format("{} have all met after {}, which is the limit",
                                            counted(config_.players.size(), "player"), counted(most, "round")));
    }

    void read_length() {
        const std::uint64_t players = config_.players.size();
        if (const Node* sprt = find("sprt")) {
            config_.sprt = read_sprt(*sprt);
            config_.games.reset();
            if (has_rounds(config_.format))
                throw InputError(sprt->key_place, "an SPRT is one match, so it cannot be a Swiss or a knockout");
            if (players != 2)
                throw InputError(sprt->key_place, fmt::format("an SPRT needs exactly two players, not {}", players));
        }
        const Node* games = find("games");
        if (games == nullptr) return;
        config_.games = game_count(*games, 1);
        const std::uint64_t pairs =
            match_count(config_.format, players, round_count(config_.format, players, config_.rounds));
        if (*config_.games * pairs > most_games) {
            throw games->error(fmt::format("{} for each of {} is more than the limit of {} in all",
                                           counted(*config_.games, "game"), counted(pairs, "pair"),
                                           with_commas(most_games)));
        }
    }

    Node document_;
    const ConfigFlags& flags_;
    Purpose purpose_;
    Config config_;
};

}  // namespace

Config load_config(const fs::path& given, const ConfigFlags& flags) {
    const fs::path file = given.empty() ? given : find_config(given);
    Node document = file.empty() ? Node{.kind = Node::Kind::map} : load_document(file);
    return ConfigReader(std::move(document), flags, file.parent_path(), Purpose::tournament)
        .read(default_name_of(file));
}

Config parse_config(std::string_view yaml, const std::string& file_name, const fs::path& directory,
                    const std::optional<Position>& game) {
    Node document = read_document(decode_text(std::string(yaml), file_name), file_name);
    return ConfigReader(std::move(document), {}, directory, Purpose::stored)
        .read(fs::path(file_name).stem().string(), game);
}

TuneConfig load_tune_config(const fs::path& given, const ConfigFlags& flags, const TuneFlags& own_flags) {
    const fs::path file = given.empty() ? given : find_config(given);
    Node document = file.empty() ? Node{.kind = Node::Kind::map} : load_document(file);
    // These are the tournament's, if the config has one too.
    std::erase_if(document.children, [](const Node& entry) { return entry.key == "sprt" || entry.key == "anchor"; });
    Config config = ConfigReader(document, flags, file.parent_path(), Purpose::tuning).read(default_name_of(file));
    return read_tuning(std::move(config), document, own_flags);
}

Config load_players_config(const fs::path& given, const std::vector<std::string>& plugin_paths, bool sandboxes_all) {
    const fs::path file = find_config(given);
    const ConfigFlags flags{.plugin_paths = plugin_paths, .sandboxes_all = sandboxes_all};
    return ConfigReader(load_document(file), flags, file.parent_path(), Purpose::players).read(default_name_of(file));
}

}  // namespace taikai

#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/intake/build.hpp>
#include <taikai/plan/opening_advice.hpp>
#include <taikai/plan/plan.hpp>
#include <taikai/players/remote_player.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

// Raise it when a change to the rules, the seeds, the openings or the counting would alter a stored
// batch. Older games then stay in their files but are no longer reused.
constexpr int games_version = 1;

std::optional<std::string> crowding_warning(const Config& config) {
    const bool has_time_limit =
        std::ranges::any_of(config.players, [](const auto& player) { return player.limits.timed(); });
    if (!has_time_limit || config.threads <= available_cores()) return std::nullopt;
    return fmt::format("{} threads on {} leave each player only part of its time limit to think in", config.threads,
                       counted(static_cast<std::uint64_t>(available_cores()), "core"));
}

void copy_plugin(const std::filesystem::path& file, const std::filesystem::path& copy) {
    std::error_code error;
    std::filesystem::copy_file(file, copy, error);
    if (error)
        throw std::system_error(
            error, fmt::format("cannot copy {} into {}", shown_path(file), shown_path(copy.parent_path())));
}

StudentInfo describe_student(const intake::Submission& submission) {
    constexpr std::size_t longest_log = 8 << 10;
    const auto [setback, log] = intake::build_outcome(submission);
    const intake::Program& program = submission.program;
    const char* language = intake::language_names.at(static_cast<std::size_t>(program.language));
    return {.id = submission.id,
            .name = submission.name,
            .status = setback ? setback->status : intake::status::played,
            .program = program.entry.empty() ? "" : fmt::format("{} ({})", program.entry, language),
            .build_log =
                log.size() > longest_log ? valid_utf8(log.substr(0, longest_log)) + "\n[The rest is dropped.]" : log};
}

RunInfo describe_run(const Config& config, const Openings& openings) {
    RunInfo info{.name = config.name,
                 .game = config.game,
                 .seed = config.seed,
                 .format = config.format,
                 .games_per_pair = config.games,
                 .openings = openings.description(),
                 .opening_count = openings.most_distinct(),
                 .opening_supply = openings.supply(),
                 .anchor = config.anchor,
                 .sprt = config.sprt,
                 .warnings = config.warnings,
                 .config = to_yaml(config),
                 .config_directory = config.directory,
                 .execution = {.version = TAIKAI_VERSION, .machine = machine_text()},
                 .records_moves = config.records_moves};
    if (config.records_moves && config.keep_games == 0)
        info.warnings.emplace_back("Only the games that are kept are recorded, and `keep_games` is none.");
    if (openings.warning()) info.warnings.push_back(*openings.warning());
    // An SPRT may stop long before its openings repeat.
    if (const auto warning = reuse_warning(config, openings.supply()); warning && !config.sprt)
        info.warnings.push_back(*warning);
    if (const auto warning = crowding_warning(config)) info.warnings.push_back(*warning);
    return info;
}

}  // namespace

Plan::Plan(Config config) : config_(std::move(config)), openings_(config_), info_(describe_run(config_, openings_)) {
    build_submissions(config_.players);
    const Catalog catalog(config_.plugin_paths);
    info_.execution.incidents = catalog.warnings();
    for (const PlayerSpec& spec : config_.players) {
        if (!spec.command.empty() && spec.protocol == Protocol::gtp && openings_.has_boards())
            throw InputError(
                spec.place,
                fmt::format("GTP cannot set up a board, so player '{}' needs openings that are move lists", spec.name));
        PlayerInfo& player =
            info_.players.emplace_back(PlayerInfo{.name = spec.name, .ai = spec.ai, .node_limit = spec.limits.nodes});
        if (spec.submission) player.student = describe_student(*spec.submission);
        Entrant& entrant = entrants_.emplace_back();
        try {
            entrant = resolve_player(spec, config_.game, catalog);
            player.ai = entrant.ai.name;
            player.kind = entrant.ai.kind;
            player.reproducible = entrant.ai.has_flag(TAIKAI_DETERMINISTIC) && !spec.limits.timed();
        } catch (const StartError& error) {
            exclude(entrants_.size() - 1, error);
        }
    }
}

bool Plan::may_exclude(std::size_t player) const {
    return config_.exclude_on_start_failure || info_.players[player].student.has_value();
}

void Plan::exclude(std::size_t player, const StartError& error) {
    if (!may_exclude(player)) throw error;
    if (auto& student = info_.players[player].student; student && student->status == intake::status::played)
        student->status = intake::status::start_failed;
    const std::string lead = fmt::format("player '{}' cannot start: ", info_.players[player].name);
    info_.players[player].excluded = error.cause.starts_with(lead) ? error.cause.substr(lead.size()) : error.cause;
}

void Plan::prepare(const std::filesystem::path& scratch, const std::filesystem::path& log,
                   const std::filesystem::path& results) {
    copy_plugins(scratch);
    copy_game(scratch);
    for (std::size_t player = 0; player < entrants_.size(); ++player) {
        try {
            if (!info_.players[player].excluded)
                info_.players[player].digest = player_digest(entrants_[player], files_);
        } catch (const StartError& error) {
            exclude(player, error);
        }
    }
    if (!results.empty()) keep_students_output(std::filesystem::absolute(results));
    check_players_start(log);
    check_field();
    count_rounds();
    for (const std::filesystem::path& file : files_.all()) info_.execution.watched_files.push_back(shown_path(file));
}

void Plan::copy_plugins(const std::filesystem::path& scratch) {
    std::map<std::filesystem::path, std::filesystem::path> copies;
    for (std::size_t player = 0; player < entrants_.size(); ++player) {
        Entrant& entrant = entrants_[player];
        if (info_.players[player].excluded || entrant.is_engine()) continue;
        const std::filesystem::path name = fmt::format("{}-{}", copies.size(), entrant.ai.file.filename().string());
        const auto [copy, is_new] = copies.try_emplace(entrant.ai.file, scratch / name);
        entrant.copy = copy->second;
        if (!is_new) continue;
        copy_plugin(entrant.ai.file, entrant.copy);
        files_.add_copy(entrant.ai.file, entrant.copy);
    }
}

void Plan::copy_game(const std::filesystem::path& scratch) {
    const LoadedGame* game = loaded_game(config_.game);
    if (game == nullptr) return;
    const std::filesystem::path copy = scratch / ("game-" + game->source.file.filename().string());
    copy_plugin(game->source.file, copy);
    files_.add_copy(game->source.file, copy);
    for (Entrant& entrant : entrants_) entrant.game_copy = copy;
}

void Plan::keep_students_output(const std::filesystem::path& results) {
    for (std::size_t player = 0; player < entrants_.size(); ++player) {
        if (!info_.players[player].student || info_.players[player].excluded) continue;
        entrants_[player].output_file = output_file_of(results, info_.players[player]);
        std::error_code ignored;  // another rank may not see the folder
        std::filesystem::create_directory(entrants_[player].output_file.parent_path(), ignored);
    }
}

void Plan::count_rounds() {
    if (!has_rounds(config_.format)) return;
    const std::size_t players = info_.contest().seeds.size();
    info_.rounds = round_count(config_.format, players, config_.rounds);
    if (config_.rounds > info_.rounds)
        info_.warnings.push_back(fmt::format("the {} that can start have all met after {}, so there are no more",
                                             counted(players, "player"), counted(info_.rounds, "round")));
}

std::uint64_t Plan::matches() const { return has_rounds(config_.format) ? info_.contest().matches() : pairs().size(); }

void Plan::check_players_start(const std::filesystem::path& log) {
    std::vector<std::size_t> players;
    std::vector<Entrant> starters;
    for (std::size_t player = 0; player < entrants_.size(); ++player) {
        if (info_.players[player].excluded) continue;
        players.push_back(player);
        starters.push_back(entrants_[player]);
    }
    const std::vector<std::optional<StartError>> errors = check_start(starters, log);
    // All of them at once, so that a teacher need not find them one run at a time.
    std::optional<StartError> all;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        if (!errors[i]) continue;
        if (may_exclude(players[i])) exclude(players[i], *errors[i]);
        else all = all ? StartError(all->place, all->cause + "\n" + errors[i]->what()) : *errors[i];
    }
    if (all) throw StartError(*all);
}

void Plan::check_field() const {
    if (!pairs().empty()) return;
    const bool lacks_challenger = config_.format == Format::gauntlet && info_.players.front().excluded;
    std::string cause = lacks_challenger ? "the gauntlet's first player cannot start" : "too few players can start";
    for (const PlayerInfo& player : info_.players)
        if (player.excluded) cause += fmt::format("\n  {}: {}", player.name, *player.excluded);
    throw InputError("", cause);
}

std::vector<Pair> Plan::pairs() const {
    std::vector<Pair> all;
    for (std::size_t a = 0; a < entrants_.size(); ++a)
        for (std::size_t b = a + 1; b < entrants_.size(); ++b)
            if (info_.meet(a, b)) all.push_back({a, b});
    return all;
}

std::string Plan::match_key(std::size_t a, std::size_t b) const {
    return digest_text(fmt::format("{} {} {} {} {} {}", games_version, game_identity(config_.game), config_.seed,
                                   openings_.digest(), info_.players[a].digest, info_.players[b].digest));
}

}  // namespace taikai

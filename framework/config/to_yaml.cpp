#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/intake/submission.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;

// yaml-cpp's emitter leaves text bare that the reader refuses, and replaces some characters.
std::string yaml_text(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos && text != "-" &&
        lower_case(text) != "null")
        return std::string(text);
    const std::string escaped = replaced(text, {{"\"", "\\\""}, {"\\", "\\\\"}});
    return '"' + printable(escaped) + '"';
}

// Quotes decide whether an engine gets a number or text, so they stay as the user wrote them.
std::string yaml_param(const ParamText& param) {
    const bool has_digit = param.value.find_first_of("0123456789") != std::string::npos;
    if (!param.quoted && has_digit && param.value.find_first_not_of("0123456789_.+-eE") == std::string::npos)
        return param.value;
    const std::string text = yaml_text(param.value);
    return param.quoted && !text.starts_with('"') ? '"' + text + '"' : text;
}

std::string flow_map(const Texts& entries) { return fmt::format("{{{}}}", fmt::join(entries, ", ")); }
std::string flow_list(const Texts& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

std::string yaml_texts(const Texts& texts) {
    Texts items;
    for (const std::string& text : texts) items.push_back(yaml_text(text));
    return flow_list(items);
}

std::string yaml_time(Limits::Time time) {
    if (time.count() % 1'000'000 == 0) return fmt::format("{}s", time.count() / 1'000'000);
    return time.count() % 1'000 == 0 ? fmt::format("{}ms", time.count() / 1'000) : fmt::format("{}us", time.count());
}

std::string yaml_limits(const Limits& limits) {
    const Limits usual;
    Texts entries;
    if (limits.move_time) entries.push_back("move_time: " + yaml_time(*limits.move_time));
    if (limits.clock) entries.push_back("clock: " + yaml_time(*limits.clock));
    if (limits.increment != usual.increment) entries.push_back("increment: " + yaml_time(limits.increment));
    if (limits.margin != usual.margin) entries.push_back("margin: " + yaml_time(limits.margin));
    if (limits.nodes) entries.push_back(fmt::format("nodes: {}", *limits.nodes));
    if (limits.timeout) entries.push_back("timeout: " + yaml_time(*limits.timeout));
    if (limits.start_timeout != usual.start_timeout)
        entries.push_back("start_timeout: " + yaml_time(limits.start_timeout));
    if (limits.memory && *limits.memory % (1 << 20) == 0)
        entries.push_back(fmt::format("memory: {}MiB", *limits.memory >> 20));
    else if (limits.memory) entries.push_back(fmt::format("memory: {}", *limits.memory));
    if (limits.timer == Timer::cpu) entries.emplace_back("timer: cpu");
    if (limits.build_timeout != usual.build_timeout)
        entries.push_back("build_timeout: " + yaml_time(limits.build_timeout));
    return flow_map(entries);
}

class ConfigWriter {
public:
    explicit ConfigWriter(const Config& config) : config_(config) {}

    std::string write() {
        write_schedule();
        if (!config_.plugin_paths.empty()) line("plugin_paths", paths(config_.plugin_paths));
        const Limits first = config_.players.empty() ? Limits{} : config_.players.front().limits;
        const bool shared = std::ranges::all_of(config_.players, [&](auto& each) { return each.limits == first; });
        if (shared && first != Limits{}) line("limits", yaml_limits(first));
        if (config_.max_faults) line("max_faults", std::to_string(*config_.max_faults));
        if (config_.exclude_on_start_failure) line("on_start_failure", "exclude");
        if (config_.anchor) line("anchor", yaml_text(*config_.anchor));
        text_ += "players:\n";
        for (const PlayerSpec& spec : config_.players) text_ += "  - " + player(spec, !shared) + "\n";
        return text_;
    }

private:
    void line(std::string_view key, std::string_view value) { text_ += fmt::format("{}: {}\n", key, value); }

    void write_schedule() {
        line("name", yaml_text(config_.name));
        line("game", game_to_yaml(config_.game, config_.directory));
        line("format", format_name(config_.format));
        if (config_.rounds) line("rounds", std::to_string(*config_.rounds));
        if (config_.games) line("games", std::to_string(*config_.games));
        line("seed", std::to_string(config_.seed));
        const OpeningsSpec& openings = config_.openings;
        if (openings.plies)
            line("openings", fmt::format("{{file: {}, plies: {}}}", path(openings.file), *openings.plies));
        else if (!openings.file.empty()) line("openings", flow_map({"file: " + path(openings.file)}));
        else if (openings.random_plies > 0)
            line("openings", fmt::format("{{random_plies: {}}}", openings.random_plies));
        else line("openings", openings.fresh ? "auto" : "none");
        if (config_.keep_games != all_games_kept)
            line("keep_games", config_.keep_games == 0 ? "none" : std::to_string(config_.keep_games));
        if (config_.records_moves) line("record", "moves");
        if (const auto& sprt = config_.sprt) {
            line("sprt",
                 fmt::format("{{elo0: {}, elo1: {}, alpha: {}, beta: {}, model: {}}}", sprt->elo0, sprt->elo1,
                             sprt->alpha, sprt->beta, sprt->model == SprtModel::logistic ? "logistic" : "normalized"));
        }
    }

    std::string path(const fs::path& file) const {
        const std::string relative = file.lexically_proximate(config_.directory).string();
        return yaml_text(relative.starts_with('~') ? "./" + relative : relative);
    }

    std::string paths(const std::vector<fs::path>& files) const {
        Texts items;
        for (const fs::path& file : files) items.push_back(path(file));
        return flow_list(items);
    }

    // A player from --ai has its paths start in the current folder, which need not be the config's.
    std::string params(const PlayerSpec& spec) const {
        Texts entries;
        for (const ParamText& param : spec.params) {
            std::error_code ignored;
            const fs::path file = spec.directory / param.value;
            const bool moves = spec.directory != config_.directory && fs::is_regular_file(file, ignored);
            entries.push_back(yaml_text(param.name) + ": " + (moves ? path(file) : yaml_param(param)));
        }
        return flow_map(entries);
    }

    void add_submission(Texts& entries, const PlayerSpec& spec) const {
        const intake::Submission& submission = *spec.submission;
        entries.push_back("submissions: " + path(submission.source));
        entries.push_back("student: " + yaml_text(submission.player_name));
        if (!submission.main_name.empty()) entries.push_back("main: " + yaml_text(submission.main_name));
        if (!spec.params.empty()) entries.push_back("params: " + params(spec));
        if (!spec.sandbox) entries.emplace_back("sandbox: false");
    }

    void add_program(Texts& entries, const PlayerSpec& spec) const {
        if (!spec.ai.empty()) entries.push_back("ai: " + yaml_text(spec.ai));
        if (!spec.plugin.empty()) entries.push_back("plugin: " + path(spec.plugin));
        if (!spec.command.empty()) entries.push_back("command: " + yaml_texts(spec.command));
        if (spec.protocol != Protocol::jsonl) entries.push_back("protocol: " + protocol_name(spec.protocol));
        if (spec.send_passes) entries.emplace_back("send_passes: true");
        if (!spec.send_time) entries.emplace_back("send_time: false");
        if (!spec.init.empty()) entries.push_back("init: " + yaml_texts(spec.init));
        if (!spec.params.empty()) entries.push_back("params: " + params(spec));
        if (spec.isolate) entries.emplace_back("isolate: true");
        if (!spec.cwd.empty()) entries.push_back("cwd: " + path(spec.cwd));
        else if (!spec.command.empty() && spec.directory != config_.directory)
            entries.push_back("cwd: " + path(spec.directory));
        if (spec.sandbox) entries.emplace_back("sandbox: true");
    }

    std::string player(const PlayerSpec& spec, bool with_limits) const {
        Texts entries = {"name: " + yaml_text(spec.name)};
        if (spec.submission) add_submission(entries, spec);
        else add_program(entries, spec);
        Texts env;
        for (const auto& [name, value] : spec.env) env.push_back(yaml_text(name) + ": " + yaml_text(value));
        if (!env.empty()) entries.push_back("env: " + flow_map(env));
        if (!spec.depends.empty()) entries.push_back("depends: " + paths(spec.depends));
        if (with_limits && spec.limits != Limits{}) entries.push_back("limits: " + yaml_limits(spec.limits));
        return flow_map(entries);
    }

    const Config& config_;
    std::string text_;
};

}  // namespace

std::string game_to_yaml(const Position& game, const fs::path& directory) {
    const LoadedGame* loaded = loaded_game(game);
    if (loaded == nullptr) return std::string(game.game());
    const GameSource& source = loaded->source;
    if (source.is_bundled) return yaml_text(loaded->name);
    // The file may hold several games.
    std::string params = source.params_text();
    if (!params.empty()) params.front() = ',';
    const std::string file = ("." / source.file.lexically_proximate(directory)).string();
    return yaml_text(file + ":game=" + source.name + params);
}

std::string to_yaml(const Config& config) { return ConfigWriter(config).write(); }

}  // namespace taikai

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/text.hpp>
#include <taikai/plan/identity.hpp>
#include <taikai/players/jsonl.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

class IdentityText {
public:
    IdentityText(const Entrant& entrant, WatchedFiles& files) : entrant_(entrant), files_(files) {}

    // With its length, so that no two lists give the same text.
    void add(std::string_view label, std::string_view value) {
        text_ += fmt::format("{} {} {}\n", label, value.size(), value);
    }
    void add_file(std::string_view label, const fs::path& file) { add(label, files_.digest(file, entrant_.spec.name)); }

    // Where a program or script lies decides what it imports.
    std::string place_of(const fs::path& file) const {
        const fs::path inside = file.lexically_normal().lexically_relative(entrant_.spec.directory);
        return inside.empty() || *inside.begin() == ".." ? file.lexically_normal() : inside;
    }

    // An engine's argument or parameter, which may name a file, alone or after an option's `=`.
    void add_word(std::string_view label, const std::string& word) {
        for (const std::size_t start : {std::size_t{0}, word.find('=') + 1}) {
            const fs::path file = entrant_.folder() / word.substr(start);
            if (std::error_code ignored; !fs::is_regular_file(file, ignored)) continue;
            add(label, word.substr(0, start) + place_of(file));
            add_file("contents", file);
            return;
        }
        add(label, word);
    }

    void add_limits(const Limits& limits) {
        const auto count = [](std::optional<Limits::Time> time) { return time ? time->count() : -1; };
        if (limits.timed())
            add("time", fmt::format("{} {} {} {}", count(limits.move_time), count(limits.clock),
                                    count(limits.increment), count(limits.margin)));
        if (limits.counts_cpu()) add("timer", "cpu");
        add("limits",
            fmt::format("{} {} {} {}", limits.nodes.value_or(0), limits.memory.value_or(0),
                        count(limits.timeout.value_or(Limits::default_timeout)), count(limits.start_timeout)));
    }

    std::string digest() const { return digest_text(text_); }

private:
    const Entrant& entrant_;
    WatchedFiles& files_;
    std::string text_;
};

void add_engine(const Entrant& entrant, IdentityText& identity) {
    const PlayerSpec& spec = entrant.spec;
    identity.add("protocol", protocol_name(spec.protocol) + (spec.send_passes ? " with passes" : ""));
    identity.add("program", identity.place_of(entrant.ai.file));
    for (std::size_t i = 1; i < spec.command.size(); ++i) identity.add_word("argument", spec.command[i]);
    for (const ParamText& param : spec.params) {
        identity.add_word(param.name, param.value);
        identity.add("as", jsonl_param(param));
    }
    // Only when set, so that players from before these keys keep their digests and their games.
    if (!spec.send_time) identity.add("send_time", "false");
    for (const std::string& line : spec.init) {
        identity.add("init", line);
        for (const std::string& word : words(line)) identity.add_word("word", word);
    }
}

void add_plugin(const Entrant& entrant, IdentityText& identity) {
    identity.add("ai", entrant.ai.name);
    for (std::size_t i = 0; i < entrant.settings.size(); ++i) {
        const Setting& setting = entrant.settings[i];
        if (!setting.given) continue;  // the defaults are part of the plugin
        if (entrant.ai.params[i].type == TAIKAI_PARAM_FILE) identity.add_file(setting.name, *setting.text);
        else identity.add(setting.name, *setting.text);
    }
}

}  // namespace

const std::string& WatchedFiles::digest(const fs::path& file, const std::string& player) {
    const fs::path normal = file.lexically_normal();
    if (!files_.contains(normal)) files_[normal] = {digest_file(file)};
    files_[normal].players.insert(player);
    return files_[normal].digest;
}

void WatchedFiles::add_copy(const fs::path& file, const fs::path& copy) {
    files_[file.lexically_normal()] = {digest_file(copy), true};
}

std::vector<fs::path> WatchedFiles::all() const {
    std::vector<fs::path> paths;
    paths.reserve(files_.size());
    for (const auto& [path, entry] : files_) paths.push_back(path);
    return paths;
}

std::string player_digest(const Entrant& entrant, WatchedFiles& files) {
    const PlayerSpec& spec = entrant.spec;
    IdentityText identity(entrant, files);
    try {
        identity.add("name", spec.name);
        identity.add_file("code", entrant.ai.file);
        if (entrant.is_engine()) add_engine(entrant, identity);
        else add_plugin(entrant, identity);
        for (const fs::path& file : spec.depends) identity.add_file("depends", file);
    } catch (const std::system_error& error) {
        throw cannot_start(spec, error.what());
    }
    if (!spec.cwd.empty()) identity.add("cwd", spec.cwd.lexically_proximate(spec.directory).string());
    for (const auto& [name, value] : spec.env) identity.add("env", fmt::format("{}={}", name, value));
    if (spec.sandbox) identity.add("sandbox", "true");
    identity.add_limits(spec.limits);
    return identity.digest();
}

}  // namespace taikai

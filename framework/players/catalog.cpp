#include <algorithm>
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/players/catalog.hpp>
#include <taikai/rules/lent_rules.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

fs::path bundled_folder() { return install_prefix() / "lib/taikai/ais"; }

}  // namespace

std::vector<fs::path> plugin_folders(std::vector<fs::path> folders) {
    for (const fs::path& folder : folders)
        if (!fs::exists(folder)) throw InputError(shown_path(folder), "there is no such plugin folder; is it built?");
    if (const char* path = std::getenv("TAIKAI_PLUGIN_PATH"))
        for (const std::string& folder : split(path, ':')) folders.emplace_back(folder);
    return folders;
}

std::vector<fs::path> plugin_files(const std::vector<fs::path>& folders) {
    std::set<fs::path> files;
    std::error_code missing;
    for (const fs::path& folder : folders) {
        if (fs::is_regular_file(folder, missing)) files.insert(fs::canonical(folder));
        for (const auto& entry : fs::directory_iterator(folder, missing))
            if (entry.path().extension() == ".so" && entry.is_regular_file(missing)) files.insert(fs::canonical(entry));
    }
    return {files.begin(), files.end()};
}

bool AiInfo::is_bundled() const {
    std::error_code missing;
    return fs::equivalent(file, bundled_folder() / file.filename(), missing);
}

bool AiInfo::plays(const Position& game) const {
    const LoadedGame* loaded = loaded_game(game);
    if (loaded == nullptr) {
        return games.empty() ||
               std::ranges::any_of(games, [&](const std::string& of) { return find_game(of) == game.start(); });
    }
    // An AI that names a game may look inside the built-in one's positions.
    if (!has_flag(TAIKAI_ANY_GAME)) return games.empty() && is_simple(game.description());
    return games.empty() || std::ranges::count(games, lower_case(loaded->source.name), lower_case) > 0;
}

bool AiInfo::answers_to(std::string_view wanted) const {
    const auto same = [lower = lower_case(wanted)](const std::string& own) { return lower_case(own) == lower; };
    return same(name) || std::ranges::any_of(aliases, same);
}

Catalog::Catalog(const std::vector<fs::path>& folders) {
    std::vector<fs::path> all = plugin_folders(folders);
    all.push_back(bundled_folder());
    for (const PluginFile& file : inspect_plugins(plugin_files(all))) {
        if (!file.error.empty())
            warnings_.push_back(fmt::format("{}: cannot load it: {}", shown_path(file.path), file.error));
        ais_.insert(ais_.end(), file.ais.begin(), file.ais.end());
    }
}

const AiInfo& Catalog::find(const std::string& name, const std::string& place) const {
    std::vector<const AiInfo*> matches;
    std::vector<std::string> names;
    for (const AiInfo& ai : ais_) {
        if (ai.answers_to(name)) matches.push_back(&ai);
        names.push_back(ai.name);
    }
    if (matches.size() == 1) return *matches.front();
    if (matches.size() > 1) {
        std::vector<std::string> files(matches.size());
        std::ranges::transform(matches, files.begin(), [](const AiInfo* ai) { return shown_path(ai->file); });
        throw InputError(place, fmt::format("the name '{}' is claimed by {}; give the path of the one you mean", name,
                                            fmt::join(files, " and by ")));
    }
    const std::string hint = suggestion(name, names);
    std::string cause = fmt::format("unknown AI '{}'{}", name, hint.empty() ? "; `taikai list` shows them all" : hint);
    if (std::error_code ignored; fs::exists(fs::path(name) / "tournament.yaml", ignored))
        cause += fmt::format("\n  For the player in that folder, add --config {}", shell_word(name));
    for (const std::string& warning : warnings_) cause += "\n  It may be in " + warning;
    throw InputError(place, cause);
}

}  // namespace taikai

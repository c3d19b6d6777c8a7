#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {

const PlayerSpec* find_player(const std::vector<PlayerSpec>& players, std::string_view name) {
    const auto exact = std::ranges::find(players, name, &PlayerSpec::name);
    if (exact != players.end()) return &*exact;
    const std::string lower = lower_case(name);
    const auto alike = [&](const PlayerSpec& p) { return p.name.size() == name.size() && lower_case(p.name) == lower; };
    return std::ranges::count_if(players, alike) == 1 ? &*std::ranges::find_if(players, alike) : nullptr;
}

void number_repeated_names(std::vector<PlayerSpec>& players) {
    std::map<std::string, int> uses;
    for (PlayerSpec& player : players)
        if (const int use = ++uses[player.name]; use > 1) player.name += fmt::format("#{}", use);
}

void PlayerList::add(const yaml::Node& list, const std::vector<PlayerSpec>& known) {
    for (const yaml::Node* item : list.items()) {
        if (const PlayerSpec* same = item->is_scalar() ? find_player(known, item->scalar) : nullptr) add({*same});
        else
            for (DraftPlayer& player : read_player(*item, directory_, defaults_)) add(std::move(player));
    }
}

void PlayerList::add(DraftPlayer player) {
    if (drafts_.size() == most_players)
        throw InputError(player.spec.place, "this makes more players than the limit of 1,000");
    drafts_.push_back(std::move(player));
}

std::vector<PlayerSpec> PlayerList::players() const {
    std::map<std::string, std::string> places;  // of the names that are taken
    for (const auto& [spec, named, matched, folders, notes] : drafts_) {
        if (named && !places.emplace(spec.name, spec.place).second) {
            throw InputError(spec.place, fmt::format("two players are named {}; the other is at {}",
                                                     in_quotes(spec.name), places.at(spec.name)));
        }
    }
    std::vector<PlayerSpec> players(drafts_.size());
    std::map<std::string, int> last_numbers;
    // Files that `each` matched choose last, so that a new one cannot take a listed player's name and games.
    for (const bool turn_of_matched : {false, true}) {
        for (std::size_t i = 0; i < drafts_.size(); ++i) {
            const auto& [spec, named, matched, folders, notes] = drafts_[i];
            if (matched != turn_of_matched) continue;
            players[i] = spec;
            std::string& name = players[i].name;
            if (named) continue;
            int& number = last_numbers.try_emplace(spec.name, 1).first->second;
            while (places.contains(name)) name = fmt::format("{}#{}", spec.name, ++number);
            places.emplace(name, spec.place);
        }
    }
    return players;
}

std::vector<std::string> PlayerList::warnings() const {
    std::vector<std::string> all;
    for (const DraftPlayer& draft : drafts_) all.insert(all.end(), draft.warnings.begin(), draft.warnings.end());
    if (const std::optional<std::string> warning = unused_folders_warning()) all.push_back(*warning);
    return all;
}

// A student who has misnamed a file must not drop out unnoticed.
std::optional<std::string> PlayerList::unused_folders_warning() const {
    constexpr std::size_t most_named = 30;
    std::set<std::filesystem::path> unused;
    for (const DraftPlayer& draft : drafts_)
        unused.insert(draft.searched_folders.begin(), draft.searched_folders.end());
    if (unused.empty()) return std::nullopt;
    for (const DraftPlayer& draft : drafts_) {
        const PlayerSpec& spec = draft.spec;
        std::vector<std::filesystem::path> files{spec.plugin, spec.cwd};
        for (const std::string& word : spec.command)
            files.push_back(((spec.cwd.empty() ? spec.directory : spec.cwd) / word).lexically_normal());
        for (std::filesystem::path& file : files)
            for (; file.has_relative_path(); file = file.parent_path()) unused.erase(file);
    }
    if (unused.empty()) return std::nullopt;
    std::vector<std::string> names;
    for (const std::filesystem::path& folder : unused) {
        names.push_back(names.size() == most_named ? "and more" : guessed_name(folder.filename().string()));
        if (names.size() > most_named) break;
    }
    return fmt::format("`each` matches no file in {}, so nobody plays for: {}.", counted(unused.size(), "folder"),
                       fmt::join(names, ", "));
}

}  // namespace taikai

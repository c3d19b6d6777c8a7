#include <algorithm>

#include <taikai/base/digest.hpp>
#include <taikai/tournament/edit_watch.hpp>

namespace taikai {

EditWatch::EditWatch(const Plan& plan) : files_by_player_(plan.info().players.size()) {
    for (const auto& [path, entry] : plan.files().entries()) {
        if (entry.copied) continue;
        for (std::size_t player = 0; player < files_by_player_.size(); ++player)
            if (entry.players.contains(plan.info().players[player].name))
                files_by_player_[player].push_back(files_.size());
        files_.push_back({path, entry.digest});
    }
}

bool EditWatch::is_edited(std::size_t player) {
    return std::ranges::any_of(files_by_player_[player], [&](std::size_t index) {
        File& file = files_[index];
        if (!file.edited && Clock::now() >= file.next_look) look_at(file);
        return file.edited;
    });
}

void EditWatch::look_at(File& file) {
    constexpr int rest_per_work = 20;
    try {
        const Clock::time_point began = Clock::now();
        const std::string stamp = stamp_file(file.path);
        // Only a large folder takes long enough for a look to be worth skipping.
        if (const auto took = Clock::now() - began;
            took > std::chrono::milliseconds(2) && std::filesystem::is_directory(file.path))
            file.next_look = began + rest_per_work * took;
        file.edited = std::exchange(file.stamp, stamp) != stamp && digest_file(file.path) != file.digest;
    } catch (const std::system_error&) {
        file.edited = true;
    }
    if (file.edited) edits_.push_back(file.path);
}

}  // namespace taikai

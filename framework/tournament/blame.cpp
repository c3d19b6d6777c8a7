#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <taikai/tournament/blame.hpp>

namespace taikai {

Blame::Blame(std::vector<std::string> names, std::vector<bool> isolated)
    : names_(std::move(names)), isolated_(std::move(isolated)), open_retests_(names_.size()) {}

void Blame::investigate(const std::string& cause, const std::vector<Task>& suspects, bool about_lateness) {
    if (suspects.empty()) return blame_nobody(cause);
    const auto investigation = std::make_shared<Investigation>(
        Investigation{.cause = cause, .open_retests = suspects.size(), .about_lateness = about_lateness});
    for (Task task : suspects) {
        Retest& retest = retests_[key_of(task)] = {.investigation = investigation};
        if (!task.isolated[0]) retest.suspects.push_back(task.pair.a);
        if (!task.isolated[1]) retest.suspects.push_back(task.pair.b);
        for (const std::size_t player : retest.suspects) {
            ++open_retests_[player];
            investigation->suspects.push_back(player);
        }
        task.isolated = {true, true};
        waiting_.push_back(task);
    }
}

// No plugin was being called, so it was a plugin's own thread or destructor, or something outside.
void Blame::blame_nobody(const std::string& cause) {
    constexpr int most_failures_without_plugins = 20;
    if (std::ranges::count(isolated_, false) == 0 && ++failures_without_plugins_ > most_failures_without_plugins)
        throw std::runtime_error(fmt::format("{}, again and again, with no plugin loaded", cause));
    isolated_.assign(isolated_.size(), true);
    incidents_.push_back(
        fmt::format("Between games, {}. No game was forfeited, and every player now has a process of its own.", cause));
}

std::optional<Task> Blame::next_retest() {
    if (waiting_.empty()) return std::nullopt;
    Task retest = waiting_.front();
    waiting_.pop_front();
    return retest;
}

void Blame::close_retest(const Task& retest, const Batch& result) {
    const Retest closed = std::move(retests_.extract(key_of(retest)).mapped());
    Investigation& investigation = *closed.investigation;
    for (const std::size_t player : closed.suspects) {
        --open_retests_[player];
        if (!result.fault || player != (result.player_at_fault() == 0 ? retest.pair.a : retest.pair.b)) continue;
        // Lateness is no explanation for a crash.
        if (result.fault->kind == FaultKind::timeout && !result.fault->hang && !investigation.about_lateness) continue;
        isolated_[player] = true;
        investigation.solved = true;
    }
    if (--investigation.open_retests > 0 || investigation.solved) return;
    // A busy machine makes many moves late at once, which need be told only once.
    const auto is_already_alone = [&](std::size_t player) { return isolated_[player]; };
    if (investigation.about_lateness && std::ranges::all_of(investigation.suspects, is_already_alone)) return;
    std::set<std::string> names;
    for (const std::size_t player : investigation.suspects) {
        isolated_[player] = true;
        names.insert(names_[player]);
    }
    incidents_.push_back(
        fmt::format("Once {}, but not when those games were replayed with each player alone. No game was "
                    "forfeited, and these now have processes of their own: {}.",
                    investigation.cause, fmt::join(names, ", ")));
}

}  // namespace taikai

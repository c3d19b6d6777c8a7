#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/summary/history.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

using VersionPair = std::pair<std::size_t, std::size_t>;

struct Meeting {
    PairRecord record;  // between versions
    std::vector<OpeningSample> by_opening;
};

RunOutcome outcome_of(const Results& results) {
    const Summary summary = summarize(results);
    return {verdict(summary), summary.games, summary.complete};
}

class HistoryReader {
public:
    explicit HistoryReader(const Results& current) : past_(current.folder()), history_{.game = current.info().game} {
        for (const PastRun& run : past_.runs()) add_run(run);
        past_.for_each_match([&](const PastRun& run, const PairResult& pair) { add_match(run, pair); });
        for (std::size_t index = 0; index + 1 < past_.runs().size(); ++index)
            history_.runs[index].outcome = past_.runs()[index].outcome.value_or(recovered_outcome(past_.runs()[index]));
        history_.runs.back().outcome = outcome_of(current);
        rate(current.info());
    }

    History take() { return std::move(history_); }

private:
    std::size_t version_of(const PastRun& run, std::size_t player) const {
        const PlayerInfo& info = run.info.players[player];
        return by_identity_.at({info.name, info.digest});
    }

    void add_run(const PastRun& run) {
        HistoryRun& added = history_.runs.emplace_back(
            HistoryRun{run.number, run.started, run.info.name, std::string(run.info.game.game())});
        for (const PlayerInfo& player : run.info.players) {
            if (player.excluded) continue;
            const auto [known, is_new] =
                by_identity_.try_emplace({player.name, player.digest}, history_.versions.size());
            if (is_new) history_.versions.push_back({player.name, ++versions_by_name_[player.name], run.number});
            ++history_.versions[known->second].runs;
            added.versions.push_back(known->second);
        }
    }

    // Another match of the same two may repeat its games, so only the longest counts.
    void add_match(const PastRun& run, const PairResult& pair) {
        Meeting meeting{record_of_pair(pair, run.info), {pair.by_opening.begin(), pair.by_opening.end()}};
        meeting.record.a = static_cast<std::uint32_t>(version_of(run, pair.a));
        meeting.record.b = static_cast<std::uint32_t>(version_of(run, pair.b));
        Meeting& kept =
            meetings_[game_identity(run.info.game)][std::minmax<std::size_t>(meeting.record.a, meeting.record.b)];
        if (meeting.record.scored().games() >= kept.record.scored().games()) kept = std::move(meeting);
    }

    // For a run whose own verdict was not stored.
    RunOutcome recovered_outcome(const PastRun& run) {
        std::map<std::size_t, Record> totals;
        for (const auto& [pair, meeting] : meetings_[game_identity(run.info.game)]) {
            const std::vector<std::size_t>& entered =
                std::ranges::find(history_.runs, run.number, &HistoryRun::number)->versions;
            if (std::ranges::count(entered, pair.first) == 0 || std::ranges::count(entered, pair.second) == 0) continue;
            totals[meeting.record.a] = totals[meeting.record.a] + meeting.record.scored();
            totals[meeting.record.b] = totals[meeting.record.b] + reversed(meeting.record).scored();
        }
        RunOutcome outcome{.verdict = "Its verdict was not stored.",
                           .games = run.info.execution.games_played + run.info.execution.games_reused};
        const auto best = std::ranges::max_element(totals, {}, [](const auto& each) { return each.second.score(); });
        if (best != totals.end()) {
            outcome.verdict += fmt::format(" In the stored games of its players, {} has the best score, {}.",
                                           history_.versions[best->first].name, score_cell(best->second.score()).shown);
        }
        return outcome;
    }

    void rate(const RunInfo& current) {
        const std::map<VersionPair, Meeting>& meetings = meetings_[game_identity(current.game)];
        std::vector<bool> has_played(history_.versions.size());
        FieldRater rater(history_.versions.size(), meetings.size());
        for (const auto& [pair, meeting] : meetings) {
            rater.add(meeting.record, meeting.by_opening, true);
            has_played[pair.first] = true;
            has_played[pair.second] = true;
        }
        // The yardstick is whoever has stayed the same for longest.
        const auto standing = [&](std::size_t version) {
            const PlayerVersion& player = history_.versions[version];
            return std::tuple(has_played[version], player.runs, player.name == current.anchor, -player.first_run,
                              version);
        };
        for (std::size_t version = 0; version < history_.versions.size(); ++version)
            if (standing(version) > standing(history_.anchor)) history_.anchor = version;
        const RatedField field = rater.finish(current.opening_supply, history_.anchor);
        for (std::size_t version = 0; version < history_.versions.size(); ++version)
            history_.versions[version].rated = field.players[version];
        add_notes(field, current);
    }

    void add_notes(const RatedField& field, const RunInfo& current) {
        std::vector<std::string>& notes = history_.notes;
        if (field.groups > 0) notes.push_back(fmt::format("{} is rated 0.", history_.label(history_.anchor)));
        if (field.groups > 1)
            notes.emplace_back(
                "Ratings compare only within a group. Keep one opponent unchanged in every run to link the groups.");
        if (std::ranges::any_of(field.players, [](const RatedPlayer& player) { return player.rating.uses_prior; }))
            notes.emplace_back("Some won or lost every game, so each player was given one more game, a draw.");
        if (std::ranges::any_of(past_.runs(), [](const PastRun& run) { return run.info.sprt.has_value(); }))
            notes.emplace_back("An SPRT stops when it is convinced, so its games tend to overstate a difference.");
        if (meetings_.size() > 1)
            notes.push_back(fmt::format("Only games of {}, by its present rules, are rated.", current.game.game()));
    }

    PastRuns past_;
    History history_;
    std::map<std::pair<std::string, std::string>, std::size_t> by_identity_;  // by name and digest
    std::map<std::string, std::size_t> versions_by_name_;
    std::map<std::string, std::map<VersionPair, Meeting>> meetings_;  // by the game's rules
};

}  // namespace

std::string History::label(std::size_t version) const {
    const PlayerVersion& player = versions[version];
    const bool is_alone = std::ranges::count(versions, player.name, &PlayerVersion::name) == 1;
    return is_alone ? player.name : fmt::format("{} v{}", player.name, player.number);
}

bool History::is_linked_to_anchor(std::size_t version) const {
    const std::optional<std::size_t>& group = versions[version].rated.rating.group;
    return group && group == versions[anchor].rated.rating.group;
}

History read_history(const std::filesystem::path& folder) { return HistoryReader(Results(folder)).take(); }

std::optional<RunOutcome> current_outcome(const std::filesystem::path& folder) {
    try {
        return outcome_of(Results(folder));
    } catch (const std::runtime_error&) {
        return std::nullopt;  // there is none, or the run itself will say what is wrong
    }
}

}  // namespace taikai

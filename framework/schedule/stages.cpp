#include <taikai/pairing/knockout.hpp>
#include <taikai/schedule/stages.hpp>

namespace taikai {

bool Stages::begin_next(Schedule& schedule) {
    const bool is_first = !std::exchange(has_begun_, true);
    if (!has_rounds(plan_.info().format)) {
        if (is_first)
            schedule.begin_stage(plan_.pairs(),
                                 [&](const Pair& /*any*/) { return GameRange{0, plan_.games_per_pair()}; });
        return is_first;
    }
    const Contest contest = plan_.info().contest();
    if (is_first) matches_to_come_ = contest.matches();
    if (is_first && contest.format == Format::swiss) swiss_.emplace(contest);
    GamesByPair games = is_first ? GamesByPair() : extend_drawn_matches(contest);
    if (games.empty() && rounds_.size() < contest.rounds) games = pair_next_round(contest);
    if (games.empty()) return false;

    recorder_.set_round(rounds_.size(), rounds_.back());
    std::vector<Pair> pairs;
    for (const auto& [players, range] : games) pairs.push_back({players.first, players.second});
    schedule.begin_stage(pairs, [&](const Pair& pair) { return games.at({pair.a, pair.b}); });
    return true;
}

// It also reads the results of the round so far.
Stages::GamesByPair Stages::extend_drawn_matches(const Contest& contest) {
    GamesByPair games;
    for (Match& match : rounds_.back().matches) {
        recorder_.read_result(match, contest);
        if (!needs_extra_games(contest, match)) continue;
        games[std::minmax(match.first, match.second)] = {match.end_game, match.end_game + 2};
        match.end_game += 2;
    }
    return games;
}

Stages::GamesByPair Stages::pair_next_round(const Contest& contest) {
    rounds_.push_back(swiss_ ? swiss_->next_round(rounds_) : next_knockout_round(contest, rounds_));
    GamesByPair games;
    for (const Match& match : rounds_.back().matches) games[std::minmax(match.first, match.second)] = games_of(match);
    matches_to_come_ -= games.size();
    return games;
}

}  // namespace taikai

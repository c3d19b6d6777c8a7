#include <taikai/pairing/rounds.hpp>

namespace taikai {
namespace {

std::vector<Standing> points_after(const Contest& contest, const Rounds& rounds) {
    std::vector<Standing> players(contest.player_slots());
    const double bye_points = contest.format == Format::swiss ? static_cast<double>(contest.games) : 0;
    for (const Round& round : rounds) {
        for (const std::size_t player : round.byes) players[player].points += bye_points;
        for (const Match& match : round.matches) {
            players[match.first].points += match.first_points;
            players[match.second].points += match.second_points;
        }
    }
    for (const Round& round : rounds) {
        for (const std::size_t player : round.byes) players[player].buchholz += players[player].points;
        for (const Match& match : round.matches) {
            players[match.first].buchholz += players[match.second].points;
            players[match.second].buchholz += players[match.first].points;
        }
    }
    return players;
}

// For those who are still in, the number of rounds.
std::vector<std::size_t> rounds_survived(const Contest& contest, const Rounds& rounds) {
    std::vector<std::size_t> survived(contest.player_slots(), contest.rounds);
    for (std::size_t round = 0; round < rounds.size(); ++round)
        for (const Match& match : rounds[round].matches)
            if (match.winner) survived[match.winner == match.first ? match.second : match.first] = round;
    return survived;
}

}  // namespace

bool needs_extra_games(const Contest& contest, const Match& match) {
    const bool is_drawn = match.is_played_out && match.first_points == match.second_points;
    return contest.format == Format::knockout && is_drawn && !match.is_stopped &&
           match.games() < contest.games + most_extra_games;
}

std::optional<std::size_t> winner_of(const Contest& contest, const Match& match) {
    if (!match.is_played_out || needs_extra_games(contest, match)) return std::nullopt;
    if (match.first_points != match.second_points)
        return match.first_points > match.second_points ? match.first : match.second;
    return contest.format == Format::knockout ? std::optional(std::min(match.first, match.second)) : std::nullopt;
}

bool is_finished(const Contest& contest, const Rounds& rounds) {
    const auto is_over = [&](const Match& match) { return match.is_played_out && !needs_extra_games(contest, match); };
    return rounds.size() == contest.rounds && std::ranges::all_of(rounds.back().matches, is_over);
}

Seating::Seating(const Contest& contest, const Rounds& rounds)
    : games_(contest.games), records_(contest.player_slots()) {
    for (const Round& round : rounds) {
        for (const Match& match : round.matches) {
            records_[match.first] = {lead(match.first) + 1, 1};
            records_[match.second] = {lead(match.second) - 1, -1};
        }
    }
}

Match Seating::seat(std::size_t higher, std::size_t lower, std::size_t board) const {
    const auto claim = [&](std::size_t player) { return std::pair(-lead(player), -records_[player].last); };
    const bool higher_is_first = claim(higher) == claim(lower) ? board % 2 == 0 : claim(higher) > claim(lower);
    Match match{.first = higher_is_first ? higher : lower, .second = higher_is_first ? lower : higher};
    match.first_game = games_ % 2 == 1 && match.first > match.second ? 1 : 0;
    match.end_game = match.first_game + games_;
    return match;
}

Standings standings_after(const Contest& contest, const Rounds& rounds) {
    Standings standings{points_after(contest, rounds), contest.seeds};
    const std::vector<std::size_t> survived = rounds_survived(contest, rounds);
    const auto merit = [&](std::size_t player) {
        const Standing& standing = standings.by_player[player];
        if (contest.format == Format::swiss) return std::pair(standing.points, standing.buchholz);
        return std::pair(static_cast<double>(survived[player]), 0.0);
    };
    std::vector<std::size_t>& order = standings.order;
    std::ranges::stable_sort(order, std::greater(), merit);
    for (std::size_t place = 0; place < order.size(); ++place) {
        const bool is_tied = place > 0 && merit(order[place]) == merit(order[place - 1]);
        standings.by_player[order[place]].rank = is_tied ? standings.by_player[order[place - 1]].rank : place + 1;
    }
    return standings;
}

}  // namespace taikai

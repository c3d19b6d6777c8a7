#include <set>

#include <taikai/pairing/knockout.hpp>

namespace taikai {

std::vector<std::optional<std::size_t>> bracket_of(const Contest& contest) {
    // Each doubling puts beside a seed the weakest that it can meet.
    std::vector<std::size_t> seeds{0};
    while (seeds.size() < contest.seeds.size()) {
        std::vector<std::size_t> doubled;
        for (const std::size_t seed : seeds) doubled.insert(doubled.end(), {seed, 2 * seeds.size() - 1 - seed});
        seeds = std::move(doubled);
    }
    std::vector<std::optional<std::size_t>> places(seeds.size());
    for (std::size_t place = 0; place < places.size(); ++place)
        if (seeds[place] < contest.seeds.size()) places[place] = contest.seeds[seeds[place]];
    return places;
}

Round next_knockout_round(const Contest& contest, const Rounds& rounds) {
    std::set<std::optional<std::size_t>> out;
    for (const Round& round : rounds)
        for (const Match& match : round.matches) out.insert(match.winner == match.first ? match.second : match.first);
    if (!rounds.empty()) out.insert(std::nullopt);
    std::vector<std::optional<std::size_t>> places = bracket_of(contest);
    std::erase_if(places, [&](const std::optional<std::size_t>& place) { return out.contains(place); });

    const Seating seating(contest, rounds);
    Round next;
    for (std::size_t place = 0; place < places.size(); place += 2) {
        const std::size_t upper = places[place].value();
        const std::optional<std::size_t> lower = places[place + 1];
        if (lower) next.matches.push_back(seating.seat(upper, *lower, next.matches.size()));
        else next.byes.push_back(upper);
    }
    return next;
}

}  // namespace taikai

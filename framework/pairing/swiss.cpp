#include <cmath>
#include <tuple>

#include <taikai/pairing/swiss.hpp>

namespace taikai {
namespace {

using Members = std::vector<std::size_t>;

// Among more, looking ahead after each choice, or for a new reserve, would take too long.
constexpr std::size_t most_searched_members = 64;

// One round's wishes, by member.
class RoundPairer {
public:
    RoundPairer(const Contest& contest, const Rounds& rounds, const Meetings& meetings)
        : meetings_(meetings), bye_(contest.seeds.size()), points_(bye_), leads_(meetings.members()) {
        const Standings standings = standings_after(contest, rounds);
        const Seating seating(contest, rounds);
        for (std::size_t member = 0; member < bye_; ++member) {
            points_[member] = standings.by_player[contest.seeds[member]].points;
            leads_[member] = seating.lead(contest.seeds[member]);
            order_.push_back(member);
        }
        std::ranges::stable_sort(order_, std::greater(), [&](std::size_t member) { return points_[member]; });
        points_.push_back(std::ranges::min(points_));  // the bye's
        if (bye_ < meetings.members()) order_.insert(order_.begin(), bye_);
        seats_matter_ = contest.games % 2 == 1;
    }

    // From the top down, each gets the opponent that it likes best among those that leave the rest a pairing.
    // Whether they do is asked only at the bottom, as far up as it takes.
    Pairing best_pairing() const {
        Pairing pairing;
        Members rest = order_;
        pair_from_top(pairing, rest, false);
        for (std::size_t undone = 1; !pair_all(meetings_, rest) && !pairing.empty(); undone *= 2) {
            pairing.resize(pairing.size() - std::min(undone, pairing.size()));
            rest = unpaired_by(pairing);
        }
        if (rest.size() <= most_searched_members) pair_from_top(pairing, rest, true);
        else std::ranges::copy(pair_all(meetings_, rest).value(), std::back_inserter(pairing));
        return pairing;
    }

    double points_apart(const Pairing& pairing) const {
        double squares = 0;
        for (const auto& [one, other] : pairing) squares += std::pow(points_[one] - points_[other], 2);
        return squares;
    }

    // The higher of each two first, and the top board first.
    Pairing in_order(Pairing pairing) const {
        const auto place = [&](std::size_t member) { return std::pair(-points_[member], member); };
        for (auto& [one, other] : pairing)
            if (place(other) < place(one)) std::swap(one, other);
        std::ranges::sort(pairing, {}, [&](const auto& pair) { return place(pair.first); });
        return pairing;
    }

private:
    Members unpaired_by(const Pairing& pairing) const {
        std::vector<bool> is_paired(meetings_.members());
        for (const auto& [one, other] : pairing) is_paired[one] = is_paired[other] = true;
        Members rest = order_;
        std::erase_if(rest, [&](std::size_t member) { return is_paired[member]; });
        return rest;
    }

    // For the first of `rest`, best first. The bye goes to the lowest. Among equal points the top meets the middle,
    // and with an odd number of games, one who is due the other seat.
    Members opponents_for_top(const Members& rest) const {
        const std::size_t top = rest.front();
        const auto equals = std::ranges::count(rest, points_[top], [&](std::size_t member) { return points_[member]; });
        using Dislike = std::tuple<bool, double, bool, std::ptrdiff_t>;
        std::vector<std::pair<Dislike, std::size_t>> ranked;
        for (std::ptrdiff_t place = 1; place < std::ssize(rest); ++place) {
            const std::size_t other = rest[static_cast<std::size_t>(place)];
            if (meetings_.have_met(top, other)) continue;
            const int clash = seats_matter_ ? leads_[top] * leads_[other] : 0;
            const bool unbalances = clash > 0 && std::min(std::abs(leads_[top]), std::abs(leads_[other])) >= 2;
            const Dislike dislike{unbalances, points_[top] - points_[other], clash > 0, std::abs(place - equals / 2)};
            ranked.emplace_back(top == bye_ ? Dislike{false, 0, false, -place} : dislike, other);
        }
        std::ranges::sort(ranked);
        Members opponents;
        for (const auto& [dislike, other] : ranked) opponents.push_back(other);
        return opponents;
    }

    // It stops at one who has no opponent left.
    void pair_from_top(Pairing& pairing, Members& rest, bool looks_ahead) const {
        const auto without_top_and = [&](std::size_t opponent) {
            Members others(rest.begin() + 1, rest.end());
            std::erase(others, opponent);
            return others;
        };
        const auto will_do = [&](std::size_t opponent) {
            return !looks_ahead || pair_all(meetings_, without_top_and(opponent));
        };
        while (!rest.empty()) {
            const Members opponents = opponents_for_top(rest);
            const auto chosen = std::ranges::find_if(opponents, will_do);
            if (chosen == opponents.end()) return;
            pairing.emplace_back(rest.front(), *chosen);
            rest = without_top_and(*chosen);
        }
    }

    const Meetings& meetings_;
    std::size_t bye_;
    std::vector<double> points_;
    std::vector<int> leads_;
    Members order_;  // the bye, and then the players from the top
    bool seats_matter_ = false;
};

// Takes the round from `reserve`, or renews that.
Pairing pairing_with_reserve(const RoundPairer& pairer, Meetings meetings, std::size_t later_rounds,
                             std::vector<Pairing>& reserve) {
    if (meetings.members() <= most_searched_members) {
        Pairing best = pairer.best_pairing();
        meetings.add(best);
        if (std::optional<std::vector<Pairing>> further = find_further_rounds(meetings, later_rounds)) {
            reserve = std::move(*further);
            return best;
        }
    }
    const auto closest =
        std::ranges::min_element(reserve, {}, [&](const Pairing& round) { return pairer.points_apart(round); });
    Pairing taken = std::move(*closest);
    reserve.erase(closest);
    return taken;
}

}  // namespace

SwissPairer::SwissPairer(Contest contest)
    : contest_(std::move(contest)), meetings_(contest_.seeds.size() + contest_.seeds.size() % 2) {
    if (contest_.rounds > meetings_.members() / 2) reserve_ = round_robin_rounds(meetings_.members());
}

Round SwissPairer::next_round(const Rounds& rounds) {
    const RoundPairer pairer(contest_, rounds, meetings_);
    const std::size_t later_rounds = contest_.rounds - rounds.size() - 1;
    const Pairing pairing =
        reserve_.empty() ? pairer.best_pairing() : pairing_with_reserve(pairer, meetings_, later_rounds, reserve_);
    meetings_.add(pairing);

    const Seating seating(contest_, rounds);
    const std::vector<std::size_t>& seeds = contest_.seeds;
    Round next;
    for (const auto& [higher, lower] : pairer.in_order(pairing)) {
        if (std::max(higher, lower) == seeds.size()) next.byes.push_back(seeds[std::min(higher, lower)]);
        else next.matches.push_back(seating.seat(seeds[higher], seeds[lower], next.matches.size()));
    }
    return next;
}

}  // namespace taikai

#include <numeric>
#include <random>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

#include <taikai/pairing/matching.hpp>

namespace taikai {
namespace {

// std::shuffle differs from one library to another.
void shuffle_members(std::vector<std::size_t>& members, std::mt19937_64& random) {
    for (std::size_t left = members.size(); left > 1; --left) std::swap(members[left - 1], members[random() % left]);
}

std::vector<Pairing> random_rounds(Meetings meetings, std::size_t most, std::mt19937_64& random) {
    std::vector<std::size_t> members(meetings.members());
    std::iota(members.begin(), members.end(), 0);
    std::vector<Pairing> rounds;
    while (rounds.size() < most) {
        shuffle_members(members, random);
        const std::optional<Pairing> round = pair_all(meetings, members);
        if (!round) break;
        meetings.add(rounds.emplace_back(*round));
    }
    return rounds;
}

}  // namespace

void Meetings::add(const Pairing& round) {
    for (const auto& [one, other] : round) {
        have_met_[one * members_ + other] = true;
        have_met_[other * members_ + one] = true;
    }
}

std::optional<Pairing> pair_all(const Meetings& meetings, const std::vector<std::size_t>& members) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                        boost::no_property, boost::no_property, boost::vecS>;
    Graph may_meet(members.size());
    for (std::size_t i = 0; i < members.size(); ++i)
        for (std::size_t j = i + 1; j < members.size(); ++j)
            if (!meetings.have_met(members[i], members[j])) boost::add_edge(i, j, may_meet);
    std::vector<Graph::vertex_descriptor> mates(members.size());
    const auto numbers = boost::get(boost::vertex_index, may_meet);
    boost::matching<Graph, Graph::vertex_descriptor*, decltype(numbers), boost::edmonds_augmenting_path_finder,
                    boost::greedy_matching, boost::no_matching_verifier>(may_meet, mates.data(), numbers);
    Pairing pairing;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (mates[i] == Graph::null_vertex()) return std::nullopt;
        if (i < mates[i]) pairing.emplace_back(members[i], members[mates[i]]);
    }
    return pairing;
}

// The last member stays where it is, and the others turn round a circle.
std::vector<Pairing> round_robin_rounds(std::size_t members) {
    const std::size_t circle = members - 1;
    std::vector<Pairing> rounds(circle);
    for (std::size_t turn = 0; turn < circle; ++turn) {
        rounds[turn].emplace_back(turn, circle);
        for (std::size_t step = 1; step < members / 2; ++step)
            rounds[turn].emplace_back((turn + step) % circle, (turn + circle - step) % circle);
    }
    return rounds;
}

std::optional<std::vector<Pairing>> find_further_rounds(const Meetings& meetings, std::size_t count) {
    constexpr int tries = 20;
    std::mt19937_64 random(count);
    for (int tried = 0; tried < tries; ++tried)
        if (std::vector<Pairing> rounds = random_rounds(meetings, count, random); rounds.size() == count) return rounds;
    return std::nullopt;
}

}  // namespace taikai

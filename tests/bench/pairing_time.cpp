// pairing_time PLAYERS ROUNDS prints the seconds that the slowest round of a Swiss with random results took to pair.
#include <chrono>
#include <iostream>
#include <numeric>
#include <random>

#include <taikai/pairing/swiss.hpp>

int main(int count, char** arguments) {
    using namespace taikai;
    using Clock = std::chrono::steady_clock;
    if (count != 3) return 2;
    const std::size_t players = std::strtoul(arguments[1], nullptr, 10);
    const std::size_t wanted = std::strtoul(arguments[2], nullptr, 10);
    Contest contest{Format::swiss, std::vector<std::size_t>(players), 1, round_count(Format::swiss, players, wanted)};
    std::iota(contest.seeds.begin(), contest.seeds.end(), 0);
    SwissPairer pairer(contest);
    std::mt19937_64 random(players);
    Rounds rounds;
    Clock::duration slowest{};
    while (rounds.size() < contest.rounds) {
        const Clock::time_point began = Clock::now();
        rounds.push_back(pairer.next_round(rounds));
        slowest = std::max(slowest, Clock::now() - began);
        for (Match& match : rounds.back().matches) {
            match.first_points = static_cast<double>(random() % 3) / 2;
            match.second_points = 1 - match.first_points;
        }
    }
    std::cout << std::chrono::duration<double>(slowest).count() << '\n';
}

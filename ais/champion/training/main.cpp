// The program behind `./dev train`.
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <thread>
#include <vector>

#include "training.hpp"

namespace {

using taikai::champion::Round;

// What is known of the ending reaches only a few plies further back in each round, so many quick ones come first.
// More study of the same games makes it play worse, so a stronger network needs more games.
std::vector<Round> all_rounds(double scale) {
    std::vector<Round> rounds;
    const auto add = [&](std::size_t count, Round round) {
        round.games = static_cast<int>(std::ceil(round.games * scale));
        round.steps = static_cast<std::uint64_t>(std::ceil(static_cast<double>(round.steps) * scale));
        rounds.insert(rounds.end(), count, round);
    };
    add(16, {.games = 20'000, .depth = 2, .window = 2, .steps = 3'000'000, .rate = 1});
    add(12, {.games = 25'000, .depth = 4, .window = 5, .steps = 10'000'000, .rate = 0.7});
    add(6, {.games = 45'000, .depth = 6, .window = 12, .steps = 25'000'000, .rate = 0.5});
    return rounds;
}

int usage() {
    std::cerr << "Usage: ./dev train [FOLDER [SCALE]]\n"
                 "Trains the champion's weights by self-play, into FOLDER/weights.bin. Run it again to go on.\n"
                 "SCALE, above 0 and at most 20, multiplies the games and the study.\n";
    return 2;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2 || argc > 3 || std::string_view(argv[1]).starts_with('-')) return usage();
    char* rest = nullptr;
    const double scale = argc == 3 ? std::strtod(argv[2], &rest) : 1;
    const bool in_range = scale > 0 && scale <= 20;
    if (!in_range || (rest != nullptr && *rest != '\0')) return usage();
    try {
        taikai::champion::train(argv[1], all_rounds(scale), std::max(std::thread::hardware_concurrency(), 1U),
                                std::cout);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
    std::cout << "Done. Try it as champion:weights=" << (std::filesystem::path(argv[1]) / "weights.bin").string()
              << '\n';
    return 0;
}

#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/print/commands.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

// From worst to best.
std::vector<std::uint64_t> read_match_counts(const Arguments& arguments) {
    const bool by_game = arguments.has("wdl");
    if (by_game == arguments.has("pairs"))
        throw InputError("", "elo needs either --wdl W,D,L or --pairs N0,N1,N2,N3,N4");
    const std::string place = by_game ? "--wdl" : "--pairs";
    const std::vector<std::string> texts = split(arguments.required(place.substr(2)), ',');
    if (texts.size() != (by_game ? 3U : 5U)) {
        throw InputError(place, by_game ? "expected three counts, as in 12,5,7: wins, draws and losses"
                                        : "expected five counts, as in 2,5,11,8,4: game pairs from 0 to 2 points");
    }
    std::vector<std::uint64_t> counts;
    counts.reserve(texts.size());
    for (const std::string& text : texts)
        counts.push_back(static_cast<std::uint64_t>(parse_integer(trimmed(text), place, 0, most_games)));
    if (std::ranges::max(counts) == 0) throw InputError(place, "there must be at least one game");
    if (by_game) std::ranges::reverse(counts);
    return counts;
}

double read_sprt_bound(const Arguments& arguments, const std::string& option) {
    const double elo = parse_real(arguments.required(option), "--" + option);
    if (std::abs(elo) <= widest_normalized_bound) return elo;
    throw InputError("--" + option, fmt::format("it must be from -{0} to {0}, beyond which the normalized model fails",
                                                widest_normalized_bound));
}

double read_error_rate(const Arguments& arguments, const std::string& option, double fallback) {
    const double rate = arguments.has(option) ? parse_real(arguments.required(option), "--" + option) : fallback;
    if (rate < 1e-12 || rate >= 0.5) throw InputError("--" + option, "it must be at least 1e-12, and below 0.5");
    return rate;
}

std::optional<SprtSettings> read_sprt_options(const Arguments& arguments) {
    if (!arguments.has("elo0") && !arguments.has("elo1") && !arguments.has("alpha") && !arguments.has("beta"))
        return std::nullopt;
    SprtSettings test{.elo0 = read_sprt_bound(arguments, "elo0"), .elo1 = read_sprt_bound(arguments, "elo1")};
    if (test.elo1 <= test.elo0) throw InputError("--elo1", "it must be above --elo0");
    test.alpha = read_error_rate(arguments, "alpha", test.alpha);
    test.beta = read_error_rate(arguments, "beta", test.beta);
    return test;
}

int elo_command(const Arguments& arguments) {
    const std::vector<std::uint64_t> counts = read_match_counts(arguments);
    const std::optional<SprtSettings> sprt = read_sprt_options(arguments);
    print_match_counts(std::cout, counts, sprt, read_format(arguments));
    return 0;
}

const CommandEntry elo_entry({
    .name = "elo",
    .group = Group::tournaments,
    .summary = "Elo, intervals and SPRT for counts from anywhere",
    .options = {{"wdl", "W,D,L", "wins, draws and losses"},
                {"pairs", "N0,N1,N2,N3,N4", "pairs of games in which the player took 0, 0.5, 1, 1.5 and 2 points"},
                {"elo0", "E", "the SPRT's lead under H0"},
                {"elo1", "E", "the SPRT's lead under H1"},
                {"alpha", "P", "the chance of accepting H1 wrongly (default 0.05)"},
                {"beta", "P", "the chance of accepting H0 wrongly (default 0.05)"},
                option::format},
    .examples = {"taikai elo --wdl 120,50,70", "taikai elo --pairs 20,50,110,80,40 --elo0 0 --elo1 10"},
    .run = elo_command,
});

}  // namespace
}  // namespace taikai::cli

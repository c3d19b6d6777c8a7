// An Othello evaluation whose eight weights are parameters, for `taikai tune` to find. They start out poor.
#include <array>
#include <bit>

#include <taikai/sdk/search.hpp>

namespace {

using taikai::Bits;

struct Weight {
    const char* name;
    const char* start;
    const char* help;
};

constexpr std::array<Weight, 8> weights{{{"corner", "10", "For each corner"},
                                         {"beside_corner", "10", "For each edge cell beside an empty corner"},
                                         {"inside_corner", "10", "For each cell diagonally inside an empty corner"},
                                         {"edge", "10", "For each edge cell"},
                                         {"centre", "10", "For each of the sixteen cells in the middle"},
                                         {"discs", "10", "For each disc"},
                                         {"frontier", "0", "For each disc that touches an empty cell"},
                                         {"mobility", "0", "For each legal move"}}};

class EightWeights {
public:
    explicit EightWeights(const taikai::Params& params) {
        for (std::size_t index = 0; index < weights.size(); ++index) values_[index] = params.real(weights[index].name);
    }

    double evaluate(const taikai::Othello& position) const {
        using taikai::search::othello::corners;
        using taikai::search::othello::surroundings;
        constexpr Bits edges = 0xff818181818181ff;
        constexpr Bits centre = 0x00003c3c3c3c0000;
        const Bits near_empty_corner = surroundings(position.empty_cells() & corners);
        const auto lead_on = [&](Bits cells) {
            return std::popcount(position.mine & cells) - std::popcount(position.theirs & cells);
        };
        // In the order of `weights`.
        const std::array leads{lead_on(corners),
                               lead_on(near_empty_corner & edges),
                               lead_on(near_empty_corner & ~edges),
                               lead_on(edges),
                               lead_on(centre),
                               lead_on(~Bits{0}),
                               lead_on(surroundings(position.empty_cells())),
                               std::popcount(position.playable()) - std::popcount(position.their_playable())};
        double value = 0;
        for (std::size_t index = 0; index < leads.size(); ++index) value += values_[index] * leads[index];
        return value;
    }

private:
    std::array<double, weights.size()> values_{};
};

std::vector<taikai::Param> declared_weights() {
    std::vector<taikai::Param> params;
    params.reserve(weights.size());
    for (const Weight& weight : weights)
        params.push_back(taikai::param::real(weight.name, weight.start, -1000, 1000, weight.help));
    return params;
}

}  // namespace

TAIKAI_EXPORT(taikai::search_ai<EightWeights>(
    {.name = "eight-weights", .description = "An Othello evaluation to tune", .params = declared_weights()}))

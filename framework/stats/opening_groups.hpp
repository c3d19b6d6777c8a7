// One pair's samples, grouped by opening, to tell what a reused opening is worth.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include <taikai/stats/sample.hpp>

namespace taikai {

// So many of a pair's games are known by their opening. Fewer would miss the second round of a long file.
inline constexpr std::uint64_t most_opening_results = 1 << 16;

// The two games of one opening.
struct OpeningSample {
    std::uint32_t opening = 0;                  // a key that its mirror images share
    std::array<std::uint8_t, 2> half_points{};  // a's, as the first player and as the second

    std::size_t outcome() const { return std::size_t{half_points[0]} + half_points[1]; }
};

class OpeningGroups {
public:
    void add(const OpeningSample& sample);

    std::uint64_t samples() const { return samples_; }
    // Until openings have come back often enough to measure it, their samples are taken for copies.
    bool is_likeness_measured() const;
    // Whether the openings gave different results, but each one always the same.
    bool holds_only_copies() const;
    Dependence dependence() const;
    // The five counts, with each sample at its worth. However many copies it has, they add up to one.
    std::array<double, 5> weighted_counts() const;

private:
    using Counts = std::array<std::uint64_t, 5>;
    struct Squares {
        double between = 0;  // of the groups' means about the mean of all, once for each sample
        double within = 0;   // of the samples about their group's mean
        double sizes = 0;
    };
    Squares squares() const;
    double likeness(const Squares& sums) const;

    std::unordered_map<std::uint32_t, std::size_t> group_of_;
    std::vector<Counts> groups_;
    Counts totals_{};
    std::uint64_t samples_ = 0;
};

}  // namespace taikai

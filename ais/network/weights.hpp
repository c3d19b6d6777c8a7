// The network's numbers, laid out as in a weights file. They are all integers, so every CPU gets the same value.
#pragma once

#include <filesystem>
#include <memory>

#include "patterns.hpp"

namespace taikai::network {

inline constexpr int disc = 64;  // values are in 64ths of a disc

inline constexpr std::size_t channels = 32;
inline constexpr std::size_t stages = 64;  // one for each number of empty squares

// Beside the patterns, the number of moves chooses a row, and so does the stage.
inline constexpr std::size_t first_moves_row = first_filling.back();
inline constexpr std::size_t first_stage_row = first_moves_row + 64;
inline constexpr std::size_t row_count = first_stage_row + stages;

// How many bits of each kind of number lie after the binary point.
inline constexpr int row_bits = 6;
inline constexpr int output_bits = 9;

using Row = std::array<std::int8_t, channels>;

// What each channel is worth at one stage, in discs.
struct alignas(32) Output {
    std::array<std::array<std::int16_t, channels / 2>, 2> by_parity;  // the even channels, then the odd ones

    std::int16_t& of(std::size_t channel) { return by_parity[channel % 2][channel / 2]; }
    int of(std::size_t channel) const { return by_parity[channel % 2][channel / 2]; }
};

struct alignas(64) Weights {
    using Format = std::array<char, 64>;
    static constexpr Format this_format{"Taikai Othello network 1"};

    Format format;
    std::array<Row, row_count> rows;
    std::array<Output, stages> outputs;
    std::array<std::int16_t, stages> offsets;  // added to the value
};

// Those of weights.bin, which is built in.
const Weights& bundled_weights();

// Throws std::runtime_error, naming the file and the cause.
std::unique_ptr<Weights> read_weights(const std::filesystem::path& file);

}  // namespace taikai::network

#include "learner.hpp"

#include <cmath>

#include <taikai/games/othello.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai::champion {
namespace {

using network::channels;
using network::Inputs;

// Values are scaled to about one, like every other number in the network.
constexpr float discs_a_unit = 16;
constexpr float output_rate = 0.001F;
constexpr float row_rate = 0.35F;
constexpr float first_output = 0.14F;
constexpr float largest_error = 0.3F;  // a wilder one counts no more than this
constexpr float largest_in_row = 127.0F / (1 << network::row_bits);
constexpr std::size_t lessons_ahead = 8;  // drawn early, so that their memory arrives in time

Inputs inputs_of(const Othello& position) {
    return {network::Patterns::of(position.mine, position.theirs).fillings(),
            static_cast<std::size_t>(std::popcount(position.playable())), static_cast<std::size_t>(position.empties())};
}

// Quarter turns change nothing for the network, but it must learn that a mirror does not either.
Inputs inputs_of(const Lesson& lesson, Random& random) {
    const Othello position{lesson.mine, lesson.theirs};
    return inputs_of(random.below(2) == 0 ? position : position.transformed(flip_flag));
}

void for_each_row(const Inputs& inputs, auto action) {
    action(inputs.moves_row());
    action(inputs.stage_row());
    for (std::size_t side = 0; side < network::sides; ++side)
        for (std::size_t shape = 0; shape < network::shapes.size(); ++shape) action(inputs.row(side, shape));
}

template <class Integer>
Integer fixed_point(float number, int bits) {
    constexpr auto most = static_cast<double>(std::numeric_limits<Integer>::max());
    return static_cast<Integer>(std::clamp(std::round(std::ldexp(double{number}, bits)), -most, most));
}

}  // namespace

void Learner::randomise(std::uint64_t seed) {
    Random random(seed);
    for (Channels& row : rows_)
        for (std::size_t i = 0; i < channels; ++i) row.set(i, static_cast<float>(0.04 * (random.unit() - 0.5)));
    for (Channels& output : outputs_)
        for (std::size_t i = 0; i < channels; ++i) output.set(i, i % 2 == 0 ? first_output : -first_output);
    offsets_ = {};
}

void Learner::study(std::span<const Lesson> lessons, std::uint64_t steps, double first_rate, std::uint64_t seed) {
    pace_rows(lessons, seed);
    cpu::accelerated([&] {
        Random random(seed);
        std::array<const Lesson*, lessons_ahead> drawn{};
        for (const Lesson*& lesson : drawn) lesson = &lessons[random.below(lessons.size())];
        Inputs next = inputs_of(*drawn[0], random);
        for (std::uint64_t step = 0; step < steps; ++step) {
            const Inputs inputs = next;
            const Lesson*& lesson = drawn[step % lessons_ahead];
            const float wanted = static_cast<float>(lesson->value) / (discs_a_unit * network::disc);
            lesson = &lessons[random.below(lessons.size())];
            __builtin_prefetch(lesson);
            next = inputs_of(*drawn[(step + 1) % lessons_ahead], random);
            for_each_row(next, [this](std::size_t row) {
                __builtin_prefetch(&rows_[row].vectors[0]);
                __builtin_prefetch(&rows_[row].vectors[2]);
                __builtin_prefetch(&row_pace_[row]);
            });

            Pass pass;
            forward(inputs, pass);
            const auto rate =
                static_cast<float>(first_rate * static_cast<double>(steps - step) / static_cast<double>(steps));
            backward(inputs, pass, std::clamp(wanted - pass.value, -largest_error, largest_error) * rate);
        }
    });
}

// A rare filling must learn much from each lesson, and a common one would be shaken about if it did.
void Learner::pace_rows(std::span<const Lesson> lessons, std::uint64_t seed) {
    constexpr std::size_t usual_sample = 200'000;
    const std::size_t sample = std::min(usual_sample, lessons.size());
    Random random(seed);
    std::vector<float> uses(network::row_count);
    const float weight = static_cast<float>(usual_sample) / static_cast<float>(sample);
    for (std::size_t i = 0; i < sample; ++i) {
        const Lesson& lesson = lessons[random.below(lessons.size())];
        for_each_row(inputs_of(lesson, random), [&](std::size_t row) { uses[row] += weight; });
    }
    for (std::size_t row = 0; row < uses.size(); ++row) row_pace_[row] = row_rate / std::sqrt(1 + uses[row] / 20);
}

void Learner::forward(const Inputs& inputs, Pass& pass) const {
    Channels counts = rows_[inputs.moves_row()];
    counts.add(rows_[inputs.stage_row()]);
    counts.clamp(largest_in_row);
    Channels activity{};
    for (std::size_t side = 0; side < network::sides; ++side) {
        Channels sums{};
        for (std::size_t shape = 0; shape < network::shapes.size(); ++shape) {
            sums.add(rows_[inputs.row(side, shape)]);
            sums.clamp(largest_in_row);  // as the bytes will
        }
        sums.add(counts);
        sums.clamp(largest_in_row);
        activity.add(sums.where_below(2 * largest_in_row, sums));
        pass.sums[side] = sums;
    }
    pass.activity = activity;
    pass.value = offsets_[inputs.stage] + outputs_[inputs.stage].dot(activity);
}

void Learner::backward(const Inputs& inputs, const Pass& pass, float step) {
    Channels activity_step{};
    activity_step.add(outputs_[inputs.stage], step);
    outputs_[inputs.stage].add(pass.activity, output_rate * step);
    offsets_[inputs.stage] += output_rate * step;

    Channels counts_step{};
    for (std::size_t side = 0; side < network::sides; ++side) {
        const Channels side_step = activity_step.where_below(largest_in_row, pass.sums[side]);
        for (std::size_t shape = 0; shape < network::shapes.size(); ++shape)
            nudge_row(inputs.row(side, shape), side_step);
        counts_step.add(side_step);
    }
    nudge_row(inputs.moves_row(), counts_step);
    nudge_row(inputs.stage_row(), counts_step);
}

void Learner::nudge_row(std::size_t row, const Channels& step) {
    rows_[row].add(step, row_pace_[row]);
    rows_[row].clamp(largest_in_row);
}

std::unique_ptr<network::Weights> Learner::rounded() const {
    using network::output_bits, network::row_bits;
    auto weights = std::make_unique<network::Weights>();
    weights->format = network::Weights::this_format;
    for (std::size_t row = 0; row < rows_.size(); ++row)
        for (std::size_t i = 0; i < channels; ++i)
            weights->rows[row][i] = fixed_point<std::int8_t>(rows_[row][i], row_bits);

    for (std::size_t stage = 0; stage < network::stages; ++stage) {
        for (std::size_t i = 0; i < channels; ++i)
            weights->outputs[stage].of(i) = fixed_point<std::int16_t>(discs_a_unit * outputs_[stage][i], output_bits);
        weights->offsets[stage] = fixed_point<std::int16_t>(discs_a_unit * network::disc * offsets_[stage], 0);
    }
    return weights;
}

double typical_error(const network::Weights& weights, std::span<const Lesson> lessons) {
    constexpr std::size_t enough = 300'000;
    const std::span<const Lesson> sample = lessons.first(std::min(lessons.size(), enough));
    double squares = 0;
    for (const Lesson& lesson : sample) {
        const double error =
            network::portable::evaluate(weights, inputs_of({lesson.mine, lesson.theirs})) - lesson.value;
        squares += error * error;
    }
    return std::sqrt(squares / static_cast<double>(sample.size())) / network::disc;
}

}  // namespace taikai::champion

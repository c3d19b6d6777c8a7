#include "desk.hpp"

#include <algorithm>

namespace taikai {

void Desk::seat(const Entrant& entrant, Placement placement) {
    const auto found = std::ranges::find(seats_, &entrant, &Seat::entrant);
    if (found != seats_.end()) std::rotate(seats_.begin(), found, found + 1);
    else seats_.push_front({&entrant, placement, nullptr});
}

void Desk::dismiss() {
    seats_.pop_front();
    state_.question += state_.question % 2;
}

template <class Ask>
auto Desk::put(const Line& line, std::uint64_t seed, Ask ask) {
    constexpr std::size_t most_seats = 16;  // each may hold a table or a process
    constexpr std::uint64_t seed_mask = (std::uint64_t{1} << 53) - 1;
    state_.position = line.position;
    state_.work = {};
    ++state_.question;
    while (seats_.size() > most_seats) seats_.pop_back();
    Seat& seat = seats_.front();
    if (!seat.player) seat.player = start_player(*seat.entrant, seat.placement);
    seat.player->new_game(mix(seed) & seed_mask);
    Question question{.line = line, .limits = seat.entrant->spec.limits, .live_work = &state_.work};
    auto answer = ask(*seat.player, question);
    ++state_.question;
    return answer;
}

Answer Desk::move(const Line& line, std::uint64_t seed, std::uint64_t* nodes_by_ply) {
    return put(line, seed, [&](Player& player, Question& question) {
        question.nodes_by_ply = nodes_by_ply;
        return ask_move(player, question);
    });
}

std::optional<std::vector<double>> Desk::numbers(Numbers which, const Line& line, std::uint64_t seed) {
    return put(line, seed, [&](Player& player, const Question& asked) { return ask_numbers(player, which, asked); });
}

std::optional<std::vector<double>> Desk::probabilities(const Line& line, std::uint64_t seed) {
    std::optional<std::vector<double>> chances = numbers(Numbers::probabilities, line, seed);
    if (chances && chances != numbers(Numbers::probabilities, line, ~seed)) chances.reset();
    return chances;
}

std::optional<Answer> Desk::trace(const Line& line, std::uint64_t seed,
                                  const std::function<bool(const taikai_step&)>& on_step) {
    return put(line, seed, [&](Player& player, const Question& asked) { return ask_trace(player, asked, on_step); });
}

}  // namespace taikai

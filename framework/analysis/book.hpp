// Openings that an AI finds level, picked from random play or from a file.
#pragma once

#include <taikai/analysis/player_pool.hpp>
#include <taikai/input/position_file.hpp>

namespace taikai {

struct BookRequest {
    Entrant judge;
    std::size_t count = 0;
    int plies = 0;                     // of random play
    std::optional<PositionFile> file;  // or else
    std::optional<double> within;      // unset: the most level of a few times as many
    std::uint64_t seed = 1;
};

struct BookOpening {
    Line line;
    double value = 0;  // for the side to move
};

struct Book {
    Position game;
    std::vector<BookOpening> openings;  // no two alike, even as mirror images; there may be too few
    std::size_t judged = 0;
    std::optional<double> nearest_miss;  // how far from level the best of the others was
    std::vector<std::string> warnings;
    Unanswered unanswered;
};

// The threads change nothing in it. `on_progress` gets the book so far. Throws InputError.
Book make_book(const BookRequest& request, int threads, const std::function<void(const Book&)>& on_progress);

}  // namespace taikai

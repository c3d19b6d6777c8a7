#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/sdk/random.hpp>
#include <taikai/store/packed_game.hpp>
#include <taikai/tournament/openings.hpp>

namespace taikai {
namespace {

// A game that ends early is drawn again.
template <Game G>
void draw_opening(Random random, std::size_t plies, Line& line) {
    G position;
    line.moves.clear();
    for (MoveList legal = position.moves(); line.moves.size() < plies || legal.empty(); legal = position.moves()) {
        if (legal.empty()) {
            position = G{};
            line.moves.clear();
        } else {
            position.play(line.moves.emplace_back(random.pick(legal)));
        }
    }
    line.start = G{};
    line.position = position;
}

}  // namespace

Openings::Openings(const Config& config)
    : game_(config.game),
      seed_(hash_text(fmt::format("openings {}", config.seed))),
      random_plies_(config.openings.random_plies) {
    if (!config.openings.file.empty()) {
        random_plies_ = 0;
        read_file(config.openings.file);
    } else if (random_plies_ > 0) {
        digest_ = fmt::format("random {}", random_plies_);
        description_ = fmt::format("{} random {}", random_plies_, random_plies_ == 1 ? "ply" : "plies");
    }
}

void Openings::read_file(const std::filesystem::path& file) {
    read_position_file(file, game_, [&](const FilePosition& read) {
        if (read.line.position.is_over())
            throw InputError(fmt::format("{}:{}:1", shown_path(file), read.line_number),
                             "the game is already over in this opening");
        has_boards_ = has_boards_ || read.line.starts_from_board();
        order_.push_back(static_cast<std::uint32_t>(packed_.size()));
        packed_ += pack_game({.line = read.line});
    });
    Random(seed_).shuffle(order_);
    digest_ = digest_text(packed_);
    description_ = fmt::format("{} ({})", file.filename().string(), counted(order_.size(), "opening"));
}

std::uint64_t Openings::most_distinct() const {
    if (!order_.empty()) return order_.size();
    std::uint64_t count = 1;
    for (int ply = 0; ply < random_plies_; ++ply) {
        const auto choices = std::min(game_.rules().max_moves, static_cast<std::uint32_t>(game_.empties() - ply));
        count = std::min(count * choices, most_games);
    }
    return count;
}

void Openings::get(std::uint64_t number, GameRecord& into) const {
    if (!order_.empty()) {
        std::string_view bytes = std::string_view(packed_).substr(order_[number % order_.size()]);
        unpack_game(bytes, game_, into);
        return;
    }
    game_.visit([&]<class G>(const G& /*start*/) {
        cpu::accelerated(
            [&] { draw_opening<G>(Random(mix(seed_ + number)), static_cast<std::size_t>(random_plies_), into.line); });
    });
}

}  // namespace taikai

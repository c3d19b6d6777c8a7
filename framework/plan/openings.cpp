#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/match/opening.hpp>
#include <taikai/plan/openings.hpp>
#include <taikai/store/packed_game.hpp>

namespace taikai {

using SupplyKind = OpeningSupply::Kind;

Openings::Openings(const Config& config)
    : game_(config.game), seed_(hash_text(fmt::format("openings {}", config.seed))) {
    const OpeningsSpec& spec = config.openings;
    if (!spec.file.empty()) {
        read_file({spec.file, spec.plies});
    } else if (spec.fresh) {
        fresh_ = std::make_unique<FreshOpenings>(game_, seed_);
        supply_ = {.kind = SupplyKind::fresh};
        digest_ = "fresh";
        description_ = fmt::format("{} or more random plies, never repeated", game_.survey().opening_plies);
    } else if (spec.random_plies > 0) {
        random_plies_ = static_cast<std::size_t>(spec.random_plies);
        supply_ = {.kind = SupplyKind::random, .distinct = effective_count_of_random_openings(game_, random_plies_)};
        digest_ = fmt::format("random {}", random_plies_);
        description_ = fmt::format("{} random {}", random_plies_, random_plies_ == 1 ? "ply" : "plies");
    }
}

void Openings::read_file(const PositionFile& file) {
    std::vector<std::uint64_t> hashes;
    warning_ = read_opening_file(file, game_, [&](const FilePosition& read) {
        has_boards_ = has_boards_ || read.line.starts_from_board();
        hashes.push_back(symmetric_hash(read.line.position));
        order_.push_back(static_cast<std::uint32_t>(packed_.size()));
        packed_ += pack_game({.line = read.line});
    });
    Random(seed_).shuffle(order_);
    supply_ = {.kind = SupplyKind::file, .lines = order_.size(), .distinct = effective_count(std::move(hashes))};
    digest_ = digest_text(packed_);
    description_ = fmt::format("{} ({})", file.path.filename().string(), counted(order_.size(), "opening"));
    if (file.plies) description_.insert(description_.size() - 1, fmt::format(" of {} plies", *file.plies));
}

std::uint64_t Openings::most_distinct() const {
    if (fresh_) return most_games;
    if (!order_.empty()) return order_.size();
    std::uint64_t count = 1;
    for (std::size_t ply = 0; ply < random_plies_; ++ply) {
        const GameDescription& game = game_.description();
        // Only where a move is the cell that it fills does each leave one fewer.
        const bool shrinks = game.fills_cells && game.move_target != MoveTarget::code;
        const int choices =
            shrinks ? std::min(game.max_moves, game_.empties() - static_cast<int>(ply)) : game.max_moves;
        count = std::min(count * static_cast<std::uint64_t>(std::max(choices, 1)), most_games);
    }
    return count;
}

void Openings::get(std::uint64_t number, FreshOpenings::Bookmark& bookmark, GameRecord& into) const {
    if (fresh_) return fresh_->get(number, bookmark, into.line);
    if (!order_.empty()) {
        std::string_view bytes = std::string_view(packed_).substr(order_[number % order_.size()]);
        return unpack_game(bytes, game_, into);
    }
    const Random random(mix(seed_ + number));
    into.line.start = game_;
    into.line.position = game_.visit_any([&]<class G>(const G& start) {
        return game_.with(quickly<G>([&] { return draw_opening(start, random, random_plies_, into.line.moves); }));
    });
}

}  // namespace taikai

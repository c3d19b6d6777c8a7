#include <atomic>
#include <bit>
#include <optional>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/cpu.hpp>
#include <taikai/match/opening.hpp>
#include <taikai/plan/fresh_openings.hpp>

namespace taikai {
namespace {

// All of these decide which games are played.
constexpr std::uint64_t first_stage_size = 1 << 17;
constexpr std::uint64_t largest_block = 1 << 20;
constexpr std::uint64_t seen_bits_per_opening = 16;

template <Game G>
bool can_end_at_once(const G& position) {
    return std::ranges::any_of(position.moves(), [&](Move move) { return after(position, move).is_over(); });
}

// Nobody could show any skill from there: the mover wins at once, or cannot stop the opponent from doing so.
template <Game G>
bool is_decided(const G& position) {
    return can_end_at_once(position) ||
           std::ranges::all_of(position.moves(), [&](Move move) { return can_end_at_once(after(position, move)); });
}

}  // namespace

// Where an opening lies among the stages and blocks.
struct BlockPlace {
    explicit BlockPlace(std::uint64_t number) {
        const std::uint64_t stage_size = std::bit_floor(number + first_stage_size);
        const std::uint64_t in_stage = number + first_stage_size - stage_size;
        plies = FreshOpenings::least_plies + static_cast<std::size_t>(std::countr_zero(stage_size / first_stage_size));
        size = std::min(stage_size, largest_block);
        first = number - in_stage % size;
        hash_classes = stage_size / size;
        hash_class = in_stage / size;
    }

    std::size_t plies;
    std::uint64_t size;
    std::uint64_t first;         // the number of the block's first opening
    std::uint64_t hash_classes;  // a power of two
    std::uint64_t hash_class;    // the low bits that the hashes of this block's positions have
};

// One try at an opening for a block.
template <Game G>
class BlockDraw {
public:
    BlockDraw(const BlockPlace& place, std::uint64_t seed, std::vector<Move>& moves)
        : place_(place), random_(seed), moves_(moves) {}

    // Searching the last plies for a position of the block is far quicker than drawing whole openings until one is.
    std::optional<G> draw() {
        const auto bits_to_match = static_cast<std::size_t>(std::countr_zero(place_.hash_classes));
        const std::size_t searched_plies = bits_to_match == 0 ? 0 : bits_to_match / 2 + 1;
        return search(draw_opening<G>(Random(random_()), place_.plies - searched_plies, moves_));
    }

private:
    std::optional<G> search(const G& position) {
        if (moves_.size() == place_.plies) return suits(position) ? std::optional(position) : std::nullopt;
        const MoveList legal = position.moves();
        if (legal.empty()) return std::nullopt;
        const std::size_t start = random_.below(legal.size());
        for (std::size_t i = 0; i < legal.size(); ++i) {
            moves_.push_back(legal[(start + i) % legal.size()]);
            if (const std::optional<G> found = search(after(position, moves_.back()))) return found;
            moves_.pop_back();
        }
        return std::nullopt;
    }

    // A pass adds no piece, so with one the position could also belong to the stage before.
    bool suits(const G& position) const {
        return (symmetric_hash(position) & (place_.hash_classes - 1)) == place_.hash_class && !is_decided(position) &&
               std::ranges::count(moves_, G::pass) == 0;
    }

    const BlockPlace& place_;
    Random random_;
    std::vector<Move>& moves_;
};

// It keeps only which try gave each opening, and draws that try again on request.
class FreshOpenings::Block {
public:
    Block(std::uint64_t seed, std::uint64_t number)
        : place_(number), seed_(seed), tries_(place_.size), seen_(place_.size * seen_bits_per_opening) {}

    bool holds(std::uint64_t number) const { return number >= place_.first && number - place_.first < place_.size; }

    template <Game G>
    G get(std::uint64_t number, std::vector<Move>& moves) {
        const std::uint64_t index = number - place_.first;
        while (settled_.load(std::memory_order_acquire) <= index) settle_some<G>(index, moves);
        return draw<G>(index, tries_[index], moves).value();
    }

private:
    template <Game G>
    std::optional<G> draw(std::uint64_t index, std::uint8_t attempt, std::vector<Move>& moves) const {
        return BlockDraw<G>(place_, mix(mix(seed_ + place_.first + index) + attempt), moves).draw();
    }

    // A few at a time, so that a thread that needs an earlier opening is not held up for long.
    template <Game G>
    void settle_some(std::uint64_t wanted, std::vector<Move>& moves) {
        constexpr std::uint64_t at_a_time = 256;
        const std::lock_guard lock(mutex_);
        const std::uint64_t begin = settled_;
        if (begin > wanted) return;
        for (std::uint64_t index = begin; index < begin + at_a_time; ++index)
            tries_[index] = first_new<G>(index, moves);
        settled_.store(begin + at_a_time, std::memory_order_release);
        if (settled_ == place_.size) seen_ = std::vector<bool>();
    }

    // Positions that share a bit are taken for the same, which at worst passes over a new one.
    template <Game G>
    std::uint8_t first_new(std::uint64_t index, std::vector<Move>& moves) {
        for (std::uint8_t attempt = 0; attempt < UINT8_MAX; ++attempt) {
            const std::optional<G> position = draw<G>(index, attempt, moves);
            if (!position) continue;
            auto is_seen = seen_[mix(symmetric_hash(*position)) & (seen_.size() - 1)];
            if (is_seen) continue;
            is_seen = true;
            return attempt;
        }
        throw std::runtime_error(fmt::format("{} has too few positions for more than {} different openings", G::title,
                                             with_commas(place_.first + index)));
    }

    BlockPlace place_;
    std::uint64_t seed_;
    std::mutex mutex_;
    std::atomic<std::uint64_t> settled_ = 0;  // so many of `tries_` are final
    std::vector<std::uint8_t> tries_;
    std::vector<bool> seen_;
};

FreshOpenings::Bookmark FreshOpenings::find_block(std::uint64_t number) {
    const std::lock_guard lock(mutex_);
    return recent_.get([&](const Bookmark& block) { return block->holds(number); },
                       [&] { return std::make_shared<Block>(seed_, number); });
}

void FreshOpenings::get(std::uint64_t number, Bookmark& bookmark, Line& into) {
    if (!bookmark || !bookmark->holds(number)) bookmark = find_block(number);
    into.start = game_;
    into.position = game_.visit([&]<class G>(const G& /*start*/) {
        return Position(cpu::accelerated([&] { return bookmark->get<G>(number, into.moves); }));
    });
}

}  // namespace taikai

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

template <class G>
bool can_end_at_once(const G& position) {
    return std::ranges::any_of(position.moves(), [&](Move move) { return after(position, move).is_over(); });
}

// Nobody could show any skill from there: the mover wins at once, or cannot stop the opponent from doing so.
template <class G>
bool is_decided(const G& position) {
    return can_end_at_once(position) ||
           std::ranges::all_of(position.moves(), [&](Move move) { return can_end_at_once(after(position, move)); });
}

}  // namespace

// Where an opening lies among the stages and blocks.
struct BlockPlace {
    BlockPlace(std::uint64_t number, std::size_t least_plies) {
        const std::uint64_t stage_size = std::bit_floor(number + first_stage_size);
        const std::uint64_t in_stage = number + first_stage_size - stage_size;
        plies = least_plies + static_cast<std::size_t>(std::countr_zero(stage_size / first_stage_size));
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
template <class G>
class BlockDraw {
public:
    BlockDraw(const G& start, const BlockPlace& place, std::uint64_t seed, std::vector<Move>& moves)
        : start_(start), place_(place), random_(seed), moves_(moves) {}

    // Searching the last plies for a position of the block is far quicker than drawing whole openings until one is.
    std::optional<G> draw() {
        const auto bits_to_match = static_cast<std::size_t>(std::countr_zero(place_.hash_classes));
        const std::size_t searched_plies = bits_to_match == 0 ? 0 : bits_to_match / 2 + 1;
        return search(draw_opening(start_, Random(random_()), place_.plies - searched_plies, moves_));
    }

private:
    std::optional<G> search(const G& position) {
        if (moves_.size() == place_.plies) return suits(position) ? std::optional(position) : std::nullopt;
        const auto legal = position.moves();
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
               std::ranges::count(moves_, pass()) == 0 && !ends_by_repetition(start_, moves_);
    }

    Move pass() const {
        if constexpr (Game<G>) return G::pass;
        else return start_.game().pass;
    }

    const G& start_;
    const BlockPlace& place_;
    Random random_;
    std::vector<Move>& moves_;
};

// It keeps only which try gave each opening, and draws that try again on request.
class FreshOpenings::Block {
public:
    Block(const Position& game, std::uint64_t seed, std::uint64_t number)
        : title_(game.title()),
          place_(number, static_cast<std::size_t>(game.survey().opening_plies)),
          seed_(seed),
          tries_(place_.size),
          seen_(place_.size * seen_bits_per_opening) {}

    bool holds(std::uint64_t number) const { return number >= place_.first && number - place_.first < place_.size; }

    template <class G>
    G get(const G& start, std::uint64_t number, std::vector<Move>& moves) {
        const std::uint64_t index = number - place_.first;
        while (settled_.load(std::memory_order_acquire) <= index) settle_some(start, index, moves);
        return draw(start, index, tries_[index], moves).value();
    }

private:
    template <class G>
    std::optional<G> draw(const G& start, std::uint64_t index, std::uint8_t attempt, std::vector<Move>& moves) const {
        return BlockDraw<G>(start, place_, mix(mix(seed_ + place_.first + index) + attempt), moves).draw();
    }

    // A few at a time, so that a thread that needs an earlier opening is not held up for long.
    template <class G>
    void settle_some(const G& start, std::uint64_t wanted, std::vector<Move>& moves) {
        constexpr std::uint64_t at_a_time = 256;
        const std::lock_guard lock(mutex_);
        const std::uint64_t begin = settled_;
        if (begin > wanted) return;
        for (std::uint64_t index = begin; index < begin + at_a_time; ++index)
            tries_[index] = first_new(start, index, moves);
        settled_.store(begin + at_a_time, std::memory_order_release);
        if (settled_ == place_.size) seen_ = std::vector<bool>();
    }

    // Positions that share a bit are taken for the same, which at worst passes over a new one.
    template <class G>
    std::uint8_t first_new(const G& start, std::uint64_t index, std::vector<Move>& moves) {
        for (std::uint8_t attempt = 0; attempt < UINT8_MAX; ++attempt) {
            const std::optional<G> position = draw(start, index, attempt, moves);
            if (!position) continue;
            auto is_seen = seen_[mix(symmetric_hash(*position)) & (seen_.size() - 1)];
            if (is_seen) continue;
            is_seen = true;
            return attempt;
        }
        throw std::runtime_error(fmt::format(
            "{} has too few positions for more than {} different openings; set `openings` to a number of random plies",
            title_, with_commas(place_.first + index)));
    }

    std::string_view title_;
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
                       [&] { return std::make_shared<Block>(game_, seed_, number); });
}

void FreshOpenings::get(std::uint64_t number, Bookmark& bookmark, Line& into) {
    if (!bookmark || !bookmark->holds(number)) bookmark = find_block(number);
    into.start = game_;
    into.position = game_.visit_any([&]<class G>(const G& start) {
        return game_.with(quickly<G>([&] { return bookmark->get(start, number, into.moves); }));
    });
}

}  // namespace taikai

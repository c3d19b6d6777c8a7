// The transposition table: what is known about positions that were searched before.
#pragma once

#include <algorithm>
#include <memory>
#include <span>

#include <sys/mman.h>

#include <taikai/sdk/search/value.hpp>

namespace taikai::search {

// A position's name in the table, and the symmetry that turns it into the position stored there.
struct Key {
    std::uint64_t hash = 0;
    int symmetry = 0;
};

// Symmetric positions agree on which of their images has the smallest hash.
template <PositionType G>
Key key_of(const G& position, bool use_symmetry) {
    int symmetries = 1;
    if constexpr (is_any_position<G>) symmetries = static_cast<int>(position.game().symmetries);
    else symmetries = G::symmetries;
    Key key{position.hash(), 0};
    for (int symmetry = 1; use_symmetry && symmetry < symmetries; ++symmetry)
        if (const std::uint64_t hash = position.transformed(symmetry).hash(); hash < key.hash) key = {hash, symmetry};
    return key;
}

// A move as an entry holds it: its image in the stored position, folded if it is a large number.
template <PositionType G>
std::int16_t stored_move(const G& position, Move move, int symmetry) {
    const Move image = position.transformed_move(move, symmetry);
    return static_cast<std::int16_t>(is_any_position<G> ? (image ^ (image >> 15) ^ (image >> 30)) & 0x7fff : image);
}

// The one of `moves` that an entry means, or no_move.
template <PositionType G>
Move recalled_move(const G& position, const MoveListFor<G>& moves, Move stored, int symmetry) {
    if (stored == no_move) return no_move;
    if constexpr (is_any_position<G>) {
        for (const Move move : moves)
            if (stored_move(position, move, symmetry) == stored) return move;
        return no_move;
    } else {
        return G::transformed_move(stored, inverse_symmetry(symmetry));
    }
}

class Table {
public:
    struct Entry {
        std::uint64_t hash;
        Value lower;  // the bounds hold only for a search of exactly `depth` plies
        Value upper;
        std::int16_t move;
        std::uint16_t doubts : 3;  // those of the searches that found the bounds
        std::int16_t depth : 13;
        std::uint16_t game;   // an entry from an earlier game counts as empty
        std::uint8_t effort;  // plies below the position: the more, the dearer to search again
        std::uint8_t search;
    };
    static_assert(sizeof(Entry) == 32);

    // Takes no memory until the first search.
    explicit Table(std::size_t bytes) : bucket_count_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

    void begin_search() {
        if (!buckets_) allocate();
        ++search_;
    }

    void forget() {
        search_ = 0;
        if (++game_ != 0) return;
        buckets_.reset();  // the stamps have wrapped, so old entries would come back to life
        game_ = 1;
    }

    const Entry* find(std::uint64_t hash) const {
        for (const Entry& entry : bucket(hash))
            if (entry.hash == hash && entry.game == game_) return &entry;
        return nullptr;
    }

    // The position's entry. If it has none, a blank one replaces the least useful in its bucket.
    Entry& claim(std::uint64_t hash) {
        Entry* victim = bucket(hash).data();
        for (Entry& entry : bucket(hash)) {
            if (entry.hash == hash && entry.game == game_) {
                entry.search = search_;
                return entry;
            }
            if (usefulness(entry) < usefulness(*victim)) victim = &entry;
        }
        return *victim = {hash, -infinity, infinity, no_move, 0, 0, game_, 0, search_};
    }

private:
    using Bucket = std::array<Entry, 4>;

    struct Unmap {
        std::size_t bytes;
        void operator()(Bucket* buckets) const { munmap(buckets, bytes); }
    };

    // Mapped pages are zeroed when first touched, so even a huge table costs the first move no time.
    [[gnu::cold]] void allocate() {
        const std::size_t bytes = bucket_count_ * sizeof(Bucket);
        void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED)
            throw std::runtime_error("no memory for a table of " + std::to_string(bytes >> 20) +
                                     " MiB: lower table_size");
        buckets_ = {static_cast<Bucket*>(memory), Unmap{bytes}};
    }

    Bucket& bucket(std::uint64_t hash) const {
        // The low half, because key_of() favours hashes whose high bits are small.
        return buckets_.get()[((hash & 0xffffffff) * bucket_count_) >> 32];
    }

    // Empty entries go first, then those of earlier searches, then the cheapest.
    int usefulness(const Entry& entry) const {
        if (entry.game != game_) return -1;
        return entry.effort + (entry.search == search_ ? 256 : 0);
    }

    std::size_t bucket_count_;
    std::unique_ptr<Bucket, Unmap> buckets_{nullptr, Unmap{0}};
    std::uint16_t game_ = 1;
    std::uint8_t search_ = 0;
};

}  // namespace taikai::search

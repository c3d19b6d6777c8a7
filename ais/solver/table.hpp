// The transposition table. It holds whole keys, so a hit is never a collision and results stay exact.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "pages.hpp"

namespace taikai::solver {

// What is proved about a position: lower <= value <= upper.
struct Entry {
    static constexpr std::uint8_t no_move = 255;

    std::int8_t lower = -64;
    std::int8_t upper = 64;
    std::uint8_t move = no_move;  // The move that proved the lower bound.
    std::uint8_t worth = 0;

    bool decides(int alpha) const { return lower > alpha || upper <= alpha; }
    int bound(int alpha) const { return lower > alpha ? lower : upper; }

    // Takes in the result of a search that asked whether the value is above alpha.
    void learn(int alpha, int value, int best_move) {
        if (value > alpha) {
            lower = static_cast<std::int8_t>(value);
            move = static_cast<std::uint8_t>(best_move);
        } else {
            upper = static_cast<std::int8_t>(value);
        }
    }
};

// Key is a value type with == and hash(), whose high bits are well mixed. Call forget() before the first use.
// An entry's `worth` stands for the work that it saves: the smallest is replaced first.
template <class Key, class Generation = std::uint32_t, class Entry = solver::Entry>
class Table {
public:
    explicit Table(std::size_t max_bytes) : max_bytes_(std::max(max_bytes, sizeof(Bucket))) {}

    // Empties the table in constant time. Until the next call only about `bytes` of it are used, so that a small
    // search stays in the CPU's cache.
    void forget(std::size_t bytes) {
        bucket_count_ = std::clamp(bytes, sizeof(Bucket), max_bytes_) / sizeof(Bucket);
        ++generation_;
        // Once the count has wrapped round, old entries would pass for new ones.
        if (generation_ == 0 || pages_.data() == nullptr) {
            pages_.reset(max_bytes_);
            generation_ = 1;
        }
    }

    // Of the part in use. See Pages::touch.
    void touch(const std::function<void()>& between) { pages_.touch(bucket_count_ * sizeof(Bucket), between); }

    void prefetch(const Key& key) const { __builtin_prefetch(&bucket_of(key)); }

    // An unknown position gives Entry{}.
    Entry find(const Key& key) const {
        const Bucket& bucket = bucket_of(key);
        if (bucket.generation == generation_) {
            for (std::size_t way = 0; way < ways; ++way) {
                if (bucket.keys[way] == key) {
                    return bucket.entries[way];
                }
            }
        }
        return {};
    }

    void store(const Key& key, Entry entry, int worth) {
        Bucket& bucket = bucket_of(key);
        if (bucket.generation != generation_) {
            bucket = {.generation = generation_};
        }
        const std::size_t way = place_for(key, bucket);
        entry.worth = static_cast<std::uint8_t>(worth);
        bucket.keys[way] = key;
        bucket.entries[way] = entry;
    }

private:
    static constexpr std::size_t cache_line = 64;
    static constexpr std::size_t ways = (cache_line - sizeof(Generation)) / (sizeof(Key) + sizeof(Entry));

    struct alignas(cache_line) Bucket {
        std::array<Key, ways> keys{};
        std::array<Entry, ways> entries{};
        Generation generation = 0;
    };

    Bucket& bucket_of(const Key& key) const {
        return static_cast<Bucket*>(pages_.data())[(key.hash() >> 32) * bucket_count_ >> 32];
    }

    static std::size_t place_for(const Key& key, const Bucket& bucket) {
        // The rank carries the way in its low bits, so that choosing takes no branch.
        std::size_t least = ~std::size_t{0};
        for (std::size_t way = 0; way < ways; ++way) {
            const std::size_t worth = bucket.keys[way] == key ? 0 : bucket.entries[way].worth + 1U;
            least = std::min(least, worth * 8 + way);
        }
        return least % 8;
    }

    std::size_t max_bytes_;
    Pages pages_;
    std::size_t bucket_count_ = 0;
    Generation generation_ = 0;
};

}  // namespace taikai::solver

#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <stdexcept>

#include <taikai/abi/game.h>
#include <taikai/games/bits.hpp>

namespace taikai {

using Move = taikai_move;
inline constexpr Move no_move = -1;

namespace detail {
struct ByteIndex {
    alignas(32) std::array<std::array<Move, 8>, 256> bits{};
    std::array<std::uint8_t, 256> count{};
};
inline constexpr ByteIndex byte_index = [] {
    ByteIndex index;
    for (std::size_t byte = 0; byte < 256; ++byte)
        for (int i = 0; i < 8; ++i)
            if ((byte & bit(i)) != 0) index.bits[byte][index.count[byte]++] = i;
    return index;
}();

[[noreturn, gnu::noinline, gnu::cold]] inline void refuse_long_list() {
    throw std::length_error("there are more moves than a list has room for");
}
}  // namespace detail

// A list of moves on the stack. Only the first size() entries are ever initialised.
template <std::size_t Capacity>
class BasicMoveList {
    // A long list is checked, since any game may fill it, and a copy takes only the entries in use.
    static constexpr bool is_long = Capacity > 64;

public:
    static constexpr std::size_t capacity = Capacity;

    BasicMoveList() {}  // NOLINT(modernize-use-equals-default): `= default` would zero the array in `return {}`
    BasicMoveList(std::initializer_list<Move> moves) {
        for (const Move move : moves) push_back(move);
    }
    template <std::size_t Other>
    BasicMoveList(const BasicMoveList<Other>& other) {
        assign(other);
    }
    BasicMoveList(const BasicMoveList&) = default;
    BasicMoveList(const BasicMoveList& other)
        requires is_long
    {
        assign(other);
    }
    BasicMoveList& operator=(const BasicMoveList&) = default;
    BasicMoveList& operator=(const BasicMoveList& other)
        requires is_long
    {
        if (this != &other) assign(other);
        return *this;
    }

    // Appends the numbers of the set bits, lowest first, each plus `first`. It goes a byte at a time because a loop
    // over the bits would mispredict its exit at nearly every position.
    template <int Bytes>
    void append_bits(Bits set, Move first = 0) {
        using Lanes [[gnu::vector_size(32)]] = Move;
        std::size_t size = size_;
        if (is_long && size + std::size_t{8} * Bytes > capacity) [[unlikely]]
            detail::refuse_long_list();
#pragma GCC unroll 8
        for (int i = 0; i < Bytes; ++i) {
            const std::size_t byte = (set >> (8 * i)) & 0xff;
            Lanes lanes;
            std::memcpy(&lanes, detail::byte_index.bits[byte].data(), sizeof lanes);
            lanes += first + 8 * i;
            std::memcpy(&moves_[size], &lanes, sizeof lanes);
            size += detail::byte_index.count[byte];
        }
        size_ = static_cast<Size>(size);
    }

    void push_back(Move move) {
        if (is_long && size_ == capacity) [[unlikely]]
            detail::refuse_long_list();
        moves_[size_++] = move;
    }
    void clear() { size_ = 0; }
    // After writing to data().
    void resize(std::size_t size) {
        if (size > capacity) [[unlikely]]
            detail::refuse_long_list();
        size_ = static_cast<Size>(size);
    }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move& operator[](std::size_t i) { return moves_[i]; }
    Move operator[](std::size_t i) const { return moves_[i]; }
    Move front() const { return moves_[0]; }
    Move* data() { return moves_.data(); }
    const Move* data() const { return moves_.data(); }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

    bool contains(Move wanted) const {
        for (const Move move : *this)
            if (move == wanted) return true;
        return false;
    }

private:
    // Never a type that a move could alias, so that the size can stay in a register.
    using Size = std::conditional_t<is_long, std::uint16_t, std::size_t>;

    void assign(const auto& other) {
        resize(other.size());
        std::memcpy(moves_.data(), other.data(), other.size() * sizeof(Move));
    }

    // First, so that a list can lie in an array of the C interface. append_bits writes eight at a time.
    std::array<Move, capacity + 8> moves_;
    Size size_ = 0;
};

// Enough for the built-in games.
using MoveList = BasicMoveList<64>;
// Enough for any game.
using GameMoves = BasicMoveList<TAIKAI_MAX_MOVES>;
static_assert(sizeof(GameMoves) == TAIKAI_MOVE_ROOM * sizeof(Move) && alignof(GameMoves) == alignof(Move));

}  // namespace taikai

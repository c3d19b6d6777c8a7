// The speed that `taikai run` is measured against: random games with nothing around them, not even players.
// `ceiling GAME COUNT` prints games a second, then the shares of first wins, draws and second wins.
// It shares no code with Taikai, so that a slower game header cannot lower the bar.
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#if defined(__AVX2__) && defined(__BMI2__)
#include <immintrin.h>

namespace {

using u64 = std::uint64_t;

u64 state = 1;

// One of the set bits, at random.
u64 pick(u64 set) {
    u64 z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return _pdep_u64(1ULL << ((z >> 32) * __builtin_popcountll(set) >> 32), set);
}

// A game gives 0 if the first player wins, 1 for a draw and 2 if the second player wins.
int tictactoe() {
    static constexpr auto won = [] {
        std::array<bool, 512> t{};
        for (int s = 0; s < 512; ++s)
            for (int l : {07, 070, 0700, 0111, 0222, 0444, 0421, 0124}) t[s] |= (s & l) == l;
        return t;
    }();
    u64 me = 0, you = 0;
    for (int ply = 0; ply < 9; ++ply, std::swap(me, you)) {
        me |= pick(~(me | you) & 511);
        if (won[me]) return ply % 2 * 2;
    }
    return 1;
}

int connect4() {
    constexpr u64 bottom = 0x40810204081, board = bottom * 63;
    u64 me = 0, you = 0;
    for (int ply = 0; ply < 42; ++ply, std::swap(me, you)) {
        me |= pick(((me | you) + bottom) & board);
        u64 four = 0;
        for (int d : {1, 6, 7, 8}) {
            u64 two = me & me >> d;
            four |= two & two >> 2 * d;
        }
        if (four) return ply % 2 * 2;
    }
    return 1;
}

__m256i spread(u64 bits) { return _mm256_set1_epi64x(static_cast<long long>(bits)); }

u64 any(__m256i v) {
    __m128i h = _mm256_castsi256_si128(v) | _mm256_extracti128_si256(v, 1);
    return _mm_cvtsi128_si64(h | _mm_unpackhi_epi64(h, h));
}

// Unbroken lines of `you` beside `from`: a lane for each axis, towards higher and towards lower squares.
struct Runs {
    __m256i step = _mm256_set_epi64x(7, 9, 8, 1), up, down;
    Runs(u64 from, u64 you) {
        constexpr long long inner = 0x7e7e7e7e7e7e7e7e;
        __m256i f = spread(from), y = spread(you) & _mm256_set_epi64x(inner, inner, -1, inner);
        __m256i twice = step + step, yu = y & _mm256_sllv_epi64(y, step), yd = _mm256_srlv_epi64(yu, step);
        up = y & _mm256_sllv_epi64(f, step), down = y & _mm256_srlv_epi64(f, step);
        up |= y & _mm256_sllv_epi64(up, step), down |= y & _mm256_srlv_epi64(down, step);
        for (int i = 0; i < 2; ++i)
            up |= yu & _mm256_sllv_epi64(up, twice), down |= yd & _mm256_srlv_epi64(down, twice);
    }
    __m256i past_up() const { return _mm256_sllv_epi64(up, step); }
    __m256i past_down() const { return _mm256_srlv_epi64(down, step); }
};

int othello() {
    u64 me = 0x0810000000, you = 0x1008000000;
    int side = 0;
    for (int passes = 0; passes < 2; side ^= 1, std::swap(me, you)) {
        Runs reach(me, you);
        u64 moves = any(reach.past_up() | reach.past_down()) & ~(me | you);
        if (!moves) {
            ++passes;
            continue;
        }
        passes = 0;
        u64 move = pick(moves);
        Runs runs(move, you);
        __m256i m = spread(me), zero{};
        u64 flips = any(_mm256_andnot_si256(_mm256_cmpeq_epi64(runs.past_up() & m, zero), runs.up) |
                        _mm256_andnot_si256(_mm256_cmpeq_epi64(runs.past_down() & m, zero), runs.down));
        me |= flips | move, you ^= flips;
    }
    int lead = (__builtin_popcountll(me) - __builtin_popcountll(you)) * (side ? -1 : 1);
    if (lead == 0) return 1;
    return lead > 0 ? 0 : 2;
}

}  // namespace

int main(int argc, char** argv) {
    const std::string game = argc == 3 ? argv[1] : "";
    if (game != "othello" && game != "connect4" && game != "tictactoe") {
        std::fputs("Usage: ceiling othello|connect4|tictactoe COUNT\n", stderr);
        return 2;
    }
    const long count = std::strtol(argv[2], nullptr, 10);
    const auto play = game == "othello" ? othello : game == "connect4" ? connect4 : tictactoe;
    std::array<double, 3> tally{};
    const auto start = std::chrono::steady_clock::now();
    for (long i = 0; i < count; ++i) ++tally[play()];
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    const auto games = static_cast<double>(count);
    std::printf("%.0f %.5f %.5f %.5f\n", games / spent.count(), tally[0] / games, tally[1] / games, tally[2] / games);
}
#else
// It prints nothing, and the benchmark skips its rows.
int main() { return 0; }
#endif

// Kalah: sow the seeds of a pit, and gather the most in your store. A move is one of the mover's pits, from 0.
#include <taikai/sdk/game.hpp>

#include "kalah_playout.hpp"

namespace games {
namespace {

using taikai::CellContent;
using taikai::GameMoves;
using taikai::Move;

__extension__ using LongRow = unsigned __int128;

// A Row is one side's half of the board in one number: a byte for each pit in the order of sowing, and then one for
// the store. Sowing is then an addition.
template <class Row>
constexpr int most_pits = sizeof(Row) == 8 ? 7 : 9;
constexpr int most_seeds = 9;  // in a pit at the start, so that no byte can overflow

// What a sowing would do if it began at the mover's first pit, by the number of holes before its last seed.
template <class Row>
struct Sowings {
    using Column = std::array<Row, most_pits<Row> * (2 * most_seeds + 1)>;

    Column mine{};
    Column theirs{};
    Column landing{};  // the last seed, if it falls on the mover's side
    Column facing{};   // a mask of the pit opposite that seed
};

template <class Row>
constexpr auto sowings_by_pits = [] {
    std::array<Sowings<Row>, most_pits<Row> + 1> tables;
    for (std::size_t pits = 1; pits < tables.size(); ++pits) {
        Sowings<Row>& table = tables[pits];
        Row mine = 0;
        Row theirs = 0;
        for (std::size_t last = 0; last < table.mine.size(); ++last) {
            // The holes form a ring: my pits, my store, their pits.
            const std::size_t hole = last % (2 * pits + 1);
            table.landing[last] = hole <= pits ? Row{1} << 8 * hole : 0;
            table.facing[last] = hole < pits ? Row{0xff} << 8 * (pits - 1 - hole) : 0;
            table.mine[last] = mine += table.landing[last];
            table.theirs[last] = theirs += hole > pits ? Row{1} << 8 * (hole - pits - 1) : 0;
        }
    }
    return tables;
}();

// Packed, because a position may be aligned to at most 8 bytes.
template <class Row>
class [[gnu::packed, gnu::aligned(8)]] Kalah {
public:
    Kalah(int pits, int seeds)
        : mine_(ones(pits) * static_cast<Row>(seeds)),
          theirs_(mine_),
          pits_(static_cast<std::int16_t>(pits)),
          total_(static_cast<std::int16_t>(2 * pits * seeds)) {}

    taikai::GameDescription description() const {
        return {.width = pits_ + 2,
                .height = 2,
                .move_target = taikai::MoveTarget::code,
                .max_moves = pits_,
                .max_plies = plies_left(),
                .max_score = total_,
                .score_step = 2,
                .margin_name = "lead in seeds",
                .marks = "SN",
                .look{.layout = taikai::BoardLayout::places,
                      .ground{0xc99a5b, 0x7a5630},
                      .grid{0xf0dcb4, 0x3f2b16},
                      .last_cell{0xfff3d1, 0x5e4322},
                      .legal_move{0x5c4420, 0xf0dcb4},
                      .sides{{{.name = "South", .colour{0x2563d4, 0x6a9fff}},
                              {.name = "North", .colour{0xd9730d, 0xf5a34b}}}},
                      .pieces = {{.letter = 'o', .shape = taikai::PieceShape::seeds, .name = "seed"}},
                      .places = places()}};
    }

    GameMoves moves() const {
        GameMoves moves;
        moves.append_bits<sizeof(Row) / 8>(filled_pits());
        return moves;
    }
    bool is_legal(Move pit) const { return pit < pits_ && seeds_in(mine_, pit) != 0; }

    void play(Move pit) {
        const Sowings<Row>& sowings = sowings_by_pits<Row>[static_cast<std::size_t>(pits_)];
        const auto last = static_cast<std::size_t>(seeds_in(mine_ + pit_numbers, pit));
        // This sowing begins after `pit`, so what would have fallen up to there is taken back.
        mine_ = (mine_ & ~at(pit, 0xff)) - ones(pit + 1) + sowings.mine[last];
        theirs_ += sowings.theirs[last];
        const Row landing = sowings.landing[last];
        const bool was_empty = (mine_ & landing * 0xff) == landing;
        if (const Row prey = theirs_ & sowings.facing[last] & -Row{was_empty}; prey != 0) {
            mine_ += at(pits_, sum(prey) + 1) - landing;
            theirs_ -= prey;
        }
        if (in_pits(mine_) == 0 || in_pits(theirs_) == 0) gather();
        if (landing != at(pits_, 1)) [[likely]]
            pass_turn();
    }

    int side() const { return side_; }
    bool is_over() const { return in_pits(mine_) == 0; }
    int final_score() const { return store(mine_) - store(theirs_); }

    // Each ply brings seeds nearer to a store. A seed is at most `pits` steps from one, and each seed that enters one
    // sets the others back by at most pits * (pits - 1) steps.
    int plies_left() const { return (total_ - store(mine_) - store(theirs_)) * pits_ * pits_; }

    int playout(taikai::Random& random) {
#ifdef TAIKAI_X86_64
        if constexpr (sizeof(Row) == 8)
            if (taikai::cpu::has_avx2) return 2 * KalahPlayout::seeds_won(pits_, mine_, theirs_, random) - total_;
#endif
        const int mover = side_;
        while (!is_over()) play(random.pick(moves()));
        return side_ == mover ? final_score() : -final_score();
    }

    // Seeds in pits change sides too easily to count. More than half of all the seeds cannot be beaten.
    int evaluate() const {
        const auto worth = [&](Row row) { return 2 * store(row) + (2 * store(row) > total_ ? 1000 : 0); };
        return worth(mine_) - worth(theirs_) + best_gain();
    }

    CellContent cell(int number) const {
        const int seeds = seeds_in(number / (pits_ + 1) == side_ ? mine_ : theirs_, number % (pits_ + 1));
        return seeds == 0 ? CellContent{} : CellContent{0, seeds};
    }
    static std::string move_text(Move pit) { return std::to_string(pit + 1); }
    std::vector<int> move_path(Move pit) const { return {side_ * (pits_ + 1) + pit}; }

    void set_up(std::span<const CellContent> cells, int side) {
        int total = 0;
        mine_ = theirs_ = 0;
        for (int number = 0; const CellContent& cell : cells) {
            total += cell.count;
            if (number <= pits_) mine_ += at(number, cell.count);
            else theirs_ += at(number - pits_ - 1, cell.count);
            ++number;
        }
        if (total != total_)
            throw std::invalid_argument("the game has " + std::to_string(total_) + " seeds, but this board has " +
                                        std::to_string(total));
        if (in_pits(mine_) == 0 || in_pits(theirs_) == 0) gather();
        if (side == 1) pass_turn();
    }

private:
    static constexpr auto pit_numbers = static_cast<Row>(LongRow{8} << 64 | 0x0706050403020100);

    static Row at(int hole, int seeds) { return static_cast<Row>(seeds) << (8 * hole); }
    static int seeds_in(Row row, int hole) { return static_cast<int>(row >> (8 * hole) & 0xff); }
    // A seed in each of the first so many holes.
    static Row ones(int holes) {
        static constexpr auto table = [] {
            std::array<Row, sizeof(Row) + 1> rows{};
            for (std::size_t count = 1; count < rows.size(); ++count) rows[count] = rows[count - 1] << 8 | 1;
            return rows;
        }();
        return table[static_cast<std::size_t>(holes)];
    }
    // The product adds all the bytes up in the top one.
    static int sum(Row row) { return seeds_in(row * ones(sizeof(Row)), sizeof(Row) - 1); }

    // A bit for each of the mover's pits that is not empty.
    taikai::Bits filled_pits() const {
        // Adding 127 carries into a byte's top bit. Only on a long row can a count have that bit already.
        const Row tops = in_pits(ones(sizeof(Row)) << 7);
        const Row lows = ones(sizeof(Row)) * 0x7f;
        const Row filled = (sizeof(Row) == 8 ? mine_ + lows : ((mine_ & lows) + lows) | mine_) & tops;
        // The product gathers the top bits of eight bytes.
        taikai::Bits pits = 0;
        for (std::size_t first = 0; first < sizeof(Row); first += 8)
            pits |= (static_cast<std::uint64_t>(filled >> 8 * first) * 0x2040810204081 >> 56) << first;
        return pits;
    }

    int store(Row row) const { return seeds_in(row, pits_); }
    Row in_pits(Row row) const { return row & (at(pits_, 1) - 1); }

    void pass_turn() {
        const Row mover = mine_;
        mine_ = theirs_;
        theirs_ = mover;
        side_ ^= 1;
    }

    // At the end each side keeps the seeds in its pits.
    void gather() {
        mine_ = at(pits_, sum(mine_));
        theirs_ = at(pits_, sum(theirs_));
    }

    // The most that one move adds to the mover's store. Another turn counts as a seed.
    int best_gain() const {
        int best = 0;
        for (const Move pit : moves()) {
            Kalah next = *this;
            next.play(pit);
            const bool moves_again = next.side_ == side_;
            best = std::max(best, (moves_again ? store(next.mine_) + 1 : store(next.theirs_)) - store(mine_));
        }
        return best;
    }

    // South sows to the right along the bottom, and North back along the top.
    std::vector<taikai::BoardPlace> places() const {
        std::vector<taikai::BoardPlace> places;
        for (int side = 0; side < 2; ++side) {
            const auto x = [&](int hole) { return side == 0 ? hole + 1.5 : pits_ + 0.5 - hole; };
            for (int pit = 0; pit < pits_; ++pit)
                places.push_back({.name = "SN"[side] + move_text(pit), .side = side, .x = x(pit), .y = 1.5 - side});
            places.push_back({.name = side == 0 ? "South" : "North", .side = side, .x = x(pits_), .y = 1, .height = 2});
        }
        return places;
    }

    Row mine_;  // of the side to move
    Row theirs_;
    std::int16_t pits_;
    std::int16_t total_;  // of all seeds
    std::int32_t side_ = 0;
};

taikai::GameRules create(const taikai::Params& params) {
    const auto pits = static_cast<int>(params.integer("pits"));
    const auto seeds = static_cast<int>(params.integer("seeds"));
    if (pits <= most_pits<std::uint64_t>) return taikai::GameRules(Kalah<std::uint64_t>(pits, seeds));
    return taikai::GameRules(Kalah<LongRow>(pits, seeds));
}

}  // namespace
}  // namespace games

TAIKAI_EXPORT(taikai::game({.name = "kalah",
                            .title = "Kalah",
                            .aliases = "mancala",
                            .description = "Sow seeds around the pits, and gather the most in your store",
                            .params = {taikai::param::integer("pits", "6", 1, 9, "Pits on each side"),
                                       taikai::param::integer("seeds", "4", 1, 9, "Seeds in each pit at the start")}},
                           games::create))

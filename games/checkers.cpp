// Checkers (English draughts). Black starts at the top, on squares 1 to 12. A move is a whole turn.
#include <bit>
#include <charconv>

#include <taikai/sdk/game.hpp>

namespace games {
namespace {

using taikai::bit;
using taikai::Bits;
using taikai::CellContent;
using taikai::GameMoves;
using taikai::Move;

// Each dark square is a bit, and one bit is left out after every two rows. A diagonal step is then the same shift
// everywhere, and a step off the side lands on an unused bit.
constexpr int bit_of(int square) { return square - 1 + (square - 1) / 8; }
constexpr int square_of(int index) { return index + 1 - index / 9; }
constexpr int row_of(int index) { return (square_of(index) - 1) / 4; }
constexpr int column_of(int index) { return (square_of(index) - 1) % 4 * 2 + 1 - row_of(index) % 2; }

constexpr Bits squares(int first, int last) {
    Bits set = 0;
    for (int square = first; square <= last; ++square) set |= bit(bit_of(square));
    return set;
}

constexpr Bits whole_board = squares(1, 32);
constexpr std::array<Bits, 2> home_rows{squares(1, 4), squares(29, 32)};
constexpr std::array<Bits, 2> halves{squares(1, 16), squares(17, 32)};
constexpr Bits centre = squares(10, 11) | squares(14, 15) | squares(18, 19) | squares(22, 23);

// Directions 0 and 1 lead down the board, as Black's men go, and 2 and 3 lead up.
constexpr std::array<int, 4> shifts{4, 5, -5, -4};
constexpr Bits stepped(Bits set, unsigned direction) { return std::rotl(set, shifts[direction]); }
constexpr Bits stepped_back(Bits set, unsigned direction) { return std::rotr(set, shifts[direction]); }

// A move's code holds its whole path: from the lowest bit up, the start (6 bits), the number of jumps (4 bits; 0 for
// a plain step), and each direction (2 bits).
struct Path {
    Move code;

    static constexpr Path step(int start, unsigned direction) { return {start | static_cast<Move>(direction << 10)}; }
    Path with_jump(unsigned direction) const {
        return {(code | static_cast<Move>(direction << (10 + 2 * jumps()))) + 64};
    }

    int start() const { return code & 63; }
    int jumps() const { return code >> 6 & 15; }
    unsigned direction(int leg) const { return static_cast<unsigned>(code) >> (10 + 2 * leg) & 3; }

    // The bits that the piece stands on, in order.
    std::vector<int> stops() const {
        std::vector<int> stops{start()};
        for (int leg = 0; leg < std::max(jumps(), 1); ++leg)
            stops.push_back(stops.back() + shifts[direction(leg)] * (jumps() == 0 ? 1 : 2));
        return stops;
    }
};

class Checkers {
public:
    static taikai::GameDescription description() {
        using taikai::PieceShape;
        std::vector<std::string> names(64);
        for (int square = 1; square <= 32; ++square)
            names[static_cast<std::size_t>(cell_of(bit_of(square)))] = std::to_string(square);
        return {.width = 8,
                .height = 8,
                .move_target = taikai::MoveTarget::code,
                .max_moves = 68,  // kings jump on four separate lattices, and none has more than 17 paths
                .max_plies = Checkers().plies_left(),
                .alternates = true,
                .repetitions = 3,
                .counted_pieces = "pieces",
                .marks = "BW",
                .look{.layout = taikai::BoardLayout::checkered,
                      .ground{0xf0dfbf, 0xbfae8e},
                      .grid{0x9c6b43, 0x7a5233},
                      .last_cell{0xc9a24a, 0xa58436},
                      .legal_move{0xfff6e0},
                      .pieces = {{'b', 0, PieceShape::disc, "man"},
                                 {'w', 1, PieceShape::disc, "man"},
                                 {'B', 0, PieceShape::king, "king"},
                                 {'W', 1, PieceShape::king, "king"}},
                      .cell_names = names}};
    }

    GameMoves moves() const {
        GameMoves moves;
        if (const Bits all = jumpers(); all != 0) {
            for (Bits rest = all; rest != 0; rest &= rest - 1) {
                const int start = std::countr_zero(rest);
                add_captures(moves, {start}, bit(start), theirs_);
            }
        } else {
            for (unsigned direction = 0; direction < 4; ++direction)
                moves.append_bits<5>(steppers(direction), Path::step(0, direction).code);
        }
        return moves;
    }

    bool is_legal(Move move) const {
        if (quiet_plies_ == quiet_limit) return false;
        if (jumpers() != 0) return moves().contains(move);
        const Path path{move};
        return move == Path::step(path.start(), path.direction(0)).code &&
               (steppers(path.direction(0)) & bit(path.start())) != 0;
    }

    void play(Move move) {
        const Path path{move};
        const Bits from = bit(path.start());
        Bits to = path.jumps() == 0 ? stepped(from, path.direction(0)) : from;
        Bits taken = 0;
        for (int leg = 0; leg < path.jumps(); ++leg) {
            const Bits over = stepped(to, path.direction(leg));
            taken |= over;
            to = stepped(over, path.direction(leg));
        }
        const bool is_king = (kings_ & from) != 0;
        quiet_plies_ = is_king && taken == 0 ? quiet_plies_ + 1 : 0;
        kings_ = (kings_ & ~from & ~taken) | (is_king ? to : to & home_rows[side_ ^ 1]);
        const Bits moved = (mine_ & ~from) | to;
        mine_ = theirs_ & ~taken;
        theirs_ = moved;
        side_ ^= 1;
    }

    int side() const { return static_cast<int>(side_); }
    bool is_over() const { return !can_move() || quiet_plies_ == quiet_limit; }
    int final_score() const { return can_move() ? 0 : -1; }

    // A man has at most seven moves, a piece is taken once, and the game ends unless one of those happens in time.
    int plies_left() const {
        const Bits all = mine_ | theirs_;
        return quiet_limit * (7 * std::popcount(all & ~kings_) + std::popcount(all)) - quiet_plies_;
    }

    std::uint64_t repetition_key() const {
        return taikai::mix(taikai::mix(taikai::mix(mine_ << 1 | side_) + theirs_) + kings_);
    }
    std::uint64_t hash() const { return taikai::mix(repetition_key() + static_cast<std::uint64_t>(quiet_plies_)); }
    int reversible_plies() const { return quiet_plies_; }

    // Captures are forced, so they are played out before the pieces are counted.
    int evaluate() const {
        constexpr int won = 100'000;
        if (!can_move()) return -won;
        if (jumpers() == 0) return standing();
        int best = -won;
        for (const Move move : moves()) {
            Checkers next = *this;
            next.play(move);
            best = std::max(best, -next.evaluate());
        }
        return best;
    }

    CellContent cell(int number) const {
        const Bits square = (number / 8 + number) % 2 == 1 ? bit(bit_of(number / 2 + 1)) : 0;
        if (((mine_ | theirs_) & square) == 0) return {};
        return {((pieces_of(0) & square) != 0 ? 0 : 1) + ((kings_ & square) != 0 ? 2 : 0)};
    }

    static std::string move_text(Move move) {
        std::string text;
        for (const int stop : Path{move}.stops()) {
            if (!text.empty()) text += Path{move}.jumps() == 0 ? '-' : 'x';
            text += std::to_string(square_of(stop));
        }
        return text;
    }
    static std::vector<int> move_path(Move move) {
        std::vector<int> cells = Path{move}.stops();
        for (int& cell : cells) cell = cell_of(cell);
        return cells;
    }

    // The FEN of Portable Draughts Notation, as in "B:W18,K30:B9,14", and then any quiet plies, as in ":H12".
    std::string text() const {
        std::string text = side_ == 0 ? "B" : "W";
        for (const unsigned owner : {1U, 0U}) {
            text += owner == 0 ? ":B" : ":W";
            for (Bits rest = pieces_of(owner); rest != 0; rest &= rest - 1) {
                if (rest != pieces_of(owner)) text += ',';
                if ((kings_ & rest & -rest) != 0) text += 'K';
                text += std::to_string(square_of(std::countr_zero(rest)));
            }
        }
        return quiet_plies_ == 0 ? text : text + ":H" + std::to_string(quiet_plies_);
    }

    void read(std::string_view text) {
        Reader reader{text};
        side_ = reader.colour();
        mine_ = theirs_ = 0;
        reader.expect(':');
        const unsigned first = reader.colour();
        read_pieces(reader, first);
        reader.expect(':');
        reader.expect(first == 0 ? 'W' : 'B');
        read_pieces(reader, first ^ 1);
        if (reader.skip(':')) {
            reader.expect('H');
            quiet_plies_ = reader.number("a number of quiet plies", 0, quiet_limit);
        }
        if (!reader.is_done()) reader.refuse("the end");
        if (theirs_ == 0) throw std::invalid_argument("the side that has just moved has no piece");
    }

private:
    static constexpr int quiet_limit = 80;

    struct Reader {
        std::string_view rest;

        [[noreturn]] void refuse(const std::string& wanted) const {
            throw std::invalid_argument("expected " + wanted +
                                        (rest.empty() ? " at the end" : " at '" + std::string(rest) + "'") +
                                        "; a position looks like B:W18,K30:B9,14");
        }
        bool is_done() {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
            return rest.empty();
        }
        bool sees(char letter) {
            return !is_done() && (rest[0] == letter || (letter >= 'A' && rest[0] == letter - 'A' + 'a'));
        }
        bool skip(char letter) {
            if (!sees(letter)) return false;
            rest.remove_prefix(1);
            return true;
        }
        void expect(char letter) {
            if (!skip(letter)) refuse({'\'', letter, '\''});
        }
        unsigned colour() {
            if (skip('B')) return 0;
            if (!skip('W')) refuse("B or W");
            return 1;
        }
        int number(const std::string& what, int least, int most) {
            int value = least - 1;
            const char* end = is_done() ? nullptr : std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr;
            if (value < least || value > most)
                refuse(what + " from " + std::to_string(least) + " to " + std::to_string(most));
            rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
            return value;
        }
    };

    static int cell_of(int index) { return 8 * row_of(index) + column_of(index); }

    Bits pieces_of(unsigned owner) const { return owner == side_ ? mine_ : theirs_; }
    Bits empty() const { return whole_board & ~(mine_ | theirs_); }
    // The mover's pieces that face this way, those that can step this way, and all that can jump.
    Bits facing(unsigned direction) const { return mine_ & (kings_ | -Bits{direction / 2 == side_}); }
    Bits steppers(unsigned direction) const { return facing(direction) & stepped_back(empty(), direction); }
    Bits jumpers() const {
        Bits found = 0;
        for (unsigned direction = 0; direction < 4; ++direction)
            found |= facing(direction) & stepped_back(theirs_ & stepped_back(empty(), direction), direction);
        return found;
    }
    bool can_move() const { return (steppers(0) | steppers(1) | steppers(2) | steppers(3)) != 0 || jumpers() != 0; }

    // Adds every way to finish a capture that has reached `at`. A man stays a man meanwhile, so it stops on the last
    // row. A king may come back to the square that it left.
    [[gnu::noinline]] void add_captures(GameMoves& moves, Path path, Bits at, Bits prey) const {
        const Bits start = bit(path.start());
        unsigned open = 0;
        for (unsigned direction = 0; direction < 4; ++direction) {
            const Bits landing = stepped(stepped(at, direction) & prey, direction) & (empty() | start);
            open |= unsigned{landing != 0} << direction;
        }
        open &= (kings_ & start) != 0 ? 15 : 3U << (2 * side_);
        if (open == 0) moves.push_back(path.code);
        for (; open != 0; open &= open - 1) {
            const auto direction = static_cast<unsigned>(std::countr_zero(open));
            const Bits over = stepped(at, direction);
            add_captures(moves, path.with_jump(direction), stepped(over, direction), prey & ~over);
        }
    }

    // Of a position without captures. The side that leads gains by trading, and by closing in with its kings.
    int standing() const {
        const int lead = material(mine_) - material(theirs_);
        const int pieces = std::popcount(mine_ | theirs_);
        int score = lead + lead * (24 - pieces) / 32 + placement(side_) - placement(side_ ^ 1);
        if (lead > 0) score -= 2 * chase(mine_ & kings_, theirs_);
        if (lead < 0) score += 2 * chase(theirs_ & kings_, mine_);
        return score;
    }
    int material(Bits pieces) const { return 100 * std::popcount(pieces) + 40 * std::popcount(pieces & kings_); }
    int placement(unsigned owner) const {
        const Bits men = pieces_of(owner) & ~kings_;
        const bool has_men_to_stop = (pieces_of(owner ^ 1) & ~kings_) != 0;
        return (has_men_to_stop ? 10 : -5) * std::popcount(men & home_rows[owner]) +
               4 * std::popcount(men & halves[owner ^ 1]) + 4 * std::popcount(pieces_of(owner) & centre);
    }
    // The steps from each hunter to its nearest prey, summed.
    static int chase(Bits hunters, Bits prey) {
        int steps = 0;
        for (Bits reach = prey; prey != 0 && (hunters & ~reach) != 0;) {
            steps += std::popcount(hunters & ~reach);
            reach |= (stepped(reach, 0) | stepped(reach, 1) | stepped(reach, 2) | stepped(reach, 3)) & whole_board;
        }
        return steps;
    }

    // A list such as "1-4,K9", which may be empty.
    void read_pieces(Reader& reader, unsigned owner) {
        if (reader.is_done() || reader.sees(':')) return;
        do {
            const bool is_king = reader.skip('K');
            const int first = reader.number("a square", 1, 32);
            const int last = reader.skip('-') ? reader.number("a square", first, 32) : first;
            for (int square = first; square <= last; ++square) put(square, owner, is_king);
        } while (reader.skip(','));
        if (std::popcount(pieces_of(owner)) > 12) throw std::invalid_argument("a side has at most 12 pieces");
    }
    void put(int square, unsigned owner, bool is_king) {
        const Bits piece = bit(bit_of(square));
        if ((empty() & piece) == 0) throw std::invalid_argument("square " + std::to_string(square) + " is given twice");
        if (!is_king && (piece & home_rows[owner ^ 1]) != 0)
            throw std::invalid_argument("the man on " + std::to_string(square) + " would have been crowned");
        (owner == side_ ? mine_ : theirs_) |= piece;
        if (is_king) kings_ |= piece;
    }

    Bits mine_ = squares(1, 12);  // the pieces of the side to move
    Bits theirs_ = squares(21, 32);
    Bits kings_ = 0;
    unsigned side_ = 0;
    int quiet_plies_ = 0;  // since the last capture or man's move
};

}  // namespace
}  // namespace games

TAIKAI_EXPORT(
    taikai::game<games::Checkers>({.name = "checkers",
                                   .title = "Checkers",
                                   .aliases = "draughts",
                                   .description = "English draughts: capture or block all the other side's pieces"}))

// Minishogi: shogi on a board of 5 by 5. Perft from the start is 14, 181, 2512, 35401, 533203.
// Moves are named as in USI: 5d5c is a step, 2e5b+ promotes, and P*3c is a drop.
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <taikai/sdk/game.hpp>

using namespace taikai;

namespace {

// The board. Sente starts, and sits at the bottom.

constexpr int sente = 0;
constexpr int gote = 1;
constexpr int width = 5;
constexpr int squares = width * width;
constexpr int off_board = -1;

constexpr int opponent(int side) { return 1 - side; }
constexpr int row_of(int square) { return square / width; }
constexpr int column_of(int square) { return square % width; }
constexpr bool is_on_board(int row, int column) { return row >= 0 && row < width && column >= 0 && column < width; }
constexpr bool is_on_far_rank(int square, int side) { return row_of(square) == (side == sente ? 0 : width - 1); }

// Shogi numbers the files from the right, and letters the ranks from the top.
std::string square_name(int square) { return {"54321"[column_of(square)], "abcde"[row_of(square)]}; }

// The pieces.

struct Direction {
    int rows;
    int columns;
};

// As Sente sees them. Bit i of a set of directions stands for directions[i].
constexpr std::array<Direction, 8> directions{{{-1, 0}, {-1, -1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, -1}, {1, 1}}};
constexpr unsigned ahead = 0b0000'0001;
constexpr unsigned aslant_ahead = 0b0000'0110;
constexpr unsigned sideways = 0b0001'1000;
constexpr unsigned back = 0b0010'0000;
constexpr unsigned aslant_back = 0b1100'0000;
constexpr unsigned straight = ahead | sideways | back;
constexpr unsigned aslant = aslant_ahead | aslant_back;
constexpr unsigned like_gold = straight | aslant_ahead;

constexpr int neighbour(int square, int direction, int side) {
    const int facing = side == sente ? 1 : -1;
    const int row = row_of(square) + facing * directions[direction].rows;
    const int column = column_of(square) + facing * directions[direction].columns;
    return is_on_board(row, column) ? row * width + column : off_board;
}

// Those that a hand can hold come first, and the promoted ones are in the order of their plain sides.
enum Kind { pawn, silver, bishop, rook, gold, king, tokin, promoted_silver, horse, dragon };
constexpr int hand_kinds = king;
constexpr int promotion = tokin - pawn;

constexpr bool can_promote(int kind) { return kind <= rook; }
constexpr int unpromoted(int kind) { return kind >= tokin ? kind - promotion : kind; }

struct KindFacts {
    const char* name;
    const char* label;
    std::string_view letters;  // Sente's and Gote's. A board's text has one letter a piece, so "+P" will not do
    unsigned steps;
    unsigned slides;
    int value;
};

constexpr std::array<KindFacts, 10> kinds{{
    {"pawn", "歩", "Pp", ahead, 0, 100},
    {"silver", "銀", "Ss", ahead | aslant, 0, 450},
    {"bishop", "角", "Bb", 0, aslant, 600},
    {"rook", "飛", "Rr", 0, straight, 750},
    {"gold", "金", "Gg", like_gold, 0, 500},
    {"king", "玉", "Kk", straight | aslant, 0, 0},
    {"tokin", "と", "Tt", like_gold, 0, 450},
    {"promoted silver", "全", "Nn", like_gold, 0, 500},
    {"horse", "馬", "Hh", straight, aslant, 850},
    {"dragon", "龍", "Dd", aslant, straight, 1000},
}};

// A piece's number is its index in the look.
constexpr int piece_of(int kind, int side) { return 2 * kind + side; }
constexpr int kind_of(int piece) { return piece / 2; }
constexpr int side_of(int piece) { return piece % 2; }

// How many squares a piece may go in one direction.
constexpr int range(int kind, int direction) {
    const unsigned mask = 1U << direction;
    if ((kinds[kind].slides & mask) != 0) return width - 1;
    return (kinds[kind].steps & mask) != 0 ? 1 : 0;
}

// The hands are the cells after the board's, one for each piece that can be held.

constexpr int cells = squares + 2 * hand_kinds;

constexpr int hand_cell(int piece) { return squares + piece; }
constexpr int piece_held_at(int cell) { return cell - squares; }

// The moves. A drop comes from a hand's cell.

constexpr Move move_of(int from, int to, bool promotes) { return 2 * (cells * from + to) + (promotes ? 1 : 0); }
constexpr int from_of(Move move) { return move / 2 / cells; }
constexpr int to_of(Move move) { return move / 2 % cells; }
constexpr bool is_promotion(Move move) { return move % 2 == 1; }
constexpr bool is_drop(Move move) { return from_of(move) >= squares; }

// The look.

// Each hand is a column on its owner's right, with the pawn nearest to the owner.
BoardPlace hand_place(int kind, int side) {
    const std::string holder = side == sente ? "Sente's " : "Gote's ";
    const double x = side == sente ? width + 1.0 : -1.0;
    const double y = side == sente ? width - 0.5 - kind : 0.5 + kind;
    return {.name = holder + kinds[kind].name, .side = side, .x = x, .y = y};
}

BoardLook shogi_look() {
    constexpr ThemedColour boxwood{0xf7e7bd, 0xe6d2a0};
    BoardLook look;
    look.ground = {0xe0b468, 0x9c7a40};
    look.grid = {0x6b4a1e, 0x3d2a10};
    look.last_cell = {0xf0d08c, 0xbf9c58};
    look.legal_move = {0x1f6f43, 0x0f3d24};
    // Both sides' tiles are of one wood: the way a tile points says whose it is.
    look.sides[sente] = {.name = "Sente", .colour = boxwood, .outlined = true};
    look.sides[gote] = {.name = "Gote", .colour = boxwood, .outlined = true};
    for (int number = 0; const KindFacts& kind : kinds) {
        const ThemedColour ink{number++ >= tokin ? 0xb3261eU : 0U};
        for (const int side : {sente, gote})
            look.pieces.push_back({kind.letters[side], side, PieceShape::tile, kind.name, kind.label, ink});
    }
    for (int kind = 0; kind < hand_kinds; ++kind)
        for (const int side : {sente, gote}) look.places.push_back(hand_place(kind, side));
    for (int square = 0; square < squares; ++square) look.cell_names.push_back(square_name(square));
    return look;
}

class Minishogi {
public:
    explicit Minishogi(const Params& params) : ply_limit_(static_cast<int>(params.integer("plies"))) {
        constexpr std::array<int, width> home_rank{king, gold, silver, bishop, rook};
        board_.fill(no_piece);
        for (int column = 0; column < width; ++column) place_for_both(home_rank[column], squares - width + column);
        place_for_both(pawn, squares - 2 * width);
    }

    GameDescription description() const {
        return {.width = width,
                .height = width,
                .move_target = MoveTarget::code,
                .max_plies = ply_limit_,
                .alternates = true,
                .repetitions = 4,
                .marks = "bw",  // as in SFEN
                .look = shogi_look()};
    }

    GameMoves moves() const {
        GameMoves legal;
        for (const Move move : candidates())
            if (is_allowed(move)) legal.push_back(move);
        return legal;
    }

    void play(Move move) {
        const int player = mover_;
        shift_pieces(move);
        checks_in_a_row_[player] = is_in_check(mover_) ? checks_in_a_row_[player] + 1 : 0;
        ++plies_;
    }

    int side() const { return mover_; }
    bool is_over() const { return plies_ == ply_limit_ || !can_move(); }
    // Having no move loses, in check or not, and even on the last ply.
    int final_score() const { return can_move() ? 0 : -1; }
    int plies_left() const { return ply_limit_ - plies_; }

    CellContent cell(int number) const {
        if (number < squares) return {board_[number]};
        const int piece = piece_held_at(number);
        return {piece, hands_[piece]};
    }

    // Both sides' drops share their names, though not their numbers.
    static std::string move_text(Move move) {
        const std::string target = square_name(to_of(move));
        if (!is_drop(move)) return square_name(from_of(move)) + target + (is_promotion(move) ? "+" : "");
        const int kind = kind_of(piece_held_at(from_of(move)));
        return kinds[kind].letters[sente] + ("*" + target);
    }

    std::vector<int> move_path(Move move) const { return {from_of(move), to_of(move)}; }

    // Material. A piece in hand is worth a tenth more, since it can go almost anywhere.
    int evaluate() const {
        std::array<int, 2> material{};
        for (const std::int8_t piece : board_)
            if (piece != no_piece) material[side_of(piece)] += kinds[kind_of(piece)].value;
        for (int piece = 0; piece < std::ssize(hands_); ++piece)
            material[side_of(piece)] += hands_[piece] * kinds[kind_of(piece)].value * 11 / 10;
        return material[mover_] - material[opponent(mover_)];
    }

    // The counters are left out, or no position would ever come again.
    std::uint64_t repetition_key() const {
        const std::uint64_t board_key = hash_bytes(board_.data(), board_.size());
        const std::uint64_t hands_key = hash_bytes(hands_.data(), hands_.size());
        return mix(board_key + mix(hands_key + mover_));
    }

    // Sente loses, unless Gote alone gave check with every move since the position first occurred.
    int repetition_score(int plies) const {
        const int moves_each = plies / 2;
        const bool sente_kept_checking = checks_in_a_row_[sente] >= moves_each;
        const bool gote_kept_checking = checks_in_a_row_[gote] >= moves_each;
        const int loser = gote_kept_checking && !sente_kept_checking ? gote : sente;
        return loser == mover_ ? -1 : 1;
    }

    void set_up(std::span<const CellContent> given, int to_move) {
        for (int square = 0; square < squares; ++square) {
            if (given[square].count > 1) throw std::invalid_argument(square_name(square) + " has more than one piece");
            board_[square] = static_cast<std::int8_t>(given[square].piece);
        }
        for (int piece = 0; piece < std::ssize(hands_); ++piece) {
            const CellContent held = given[hand_cell(piece)];
            if (held.count > 0 && held.piece != piece) throw std::invalid_argument("a hand is not in its order");
            if (held.count > 2) throw std::invalid_argument("a hand holds more than two of a kind");
            hands_[piece] = static_cast<std::int8_t>(held.count);
        }
        mover_ = to_move;
        refuse_if_impossible();
    }

private:
    // Gote's army is Sente's, turned half round.
    void place_for_both(int kind, int square) {
        put(square, kind, sente);
        put(squares - 1 - square, kind, gote);
    }

    void put(int square, int kind, int side) { board_[square] = static_cast<std::int8_t>(piece_of(kind, side)); }
    bool holds(int square, int side) const { return board_[square] != no_piece && side_of(board_[square]) == side; }

    // All of a move but its counters, which a test of legality does not need.
    void shift_pieces(Move move) {
        const int from = from_of(move);
        const int to = to_of(move);
        if (is_drop(move)) {
            --hands_[piece_held_at(from)];
            put(to, kind_of(piece_held_at(from)), mover_);
        } else {
            if (board_[to] != no_piece) ++hands_[piece_of(unpromoted(kind_of(board_[to])), mover_)];
            put(to, kind_of(board_[from]) + (is_promotion(move) ? promotion : 0), mover_);
            board_[from] = no_piece;
        }
        mover_ = opponent(mover_);
    }

    // It looks outwards from the king, which is much quicker than trying every enemy piece.
    bool is_in_check(int side) const {
        const auto king_square = static_cast<int>(std::ranges::find(board_, piece_of(king, side)) - board_.begin());
        for (int direction = 0; direction < std::ssize(directions); ++direction)
            if (is_attacked_along(king_square, direction, side)) return true;
        return false;
    }

    // The enemy faces the other way, so it comes back along the line by the same direction as `side` goes out.
    bool is_attacked_along(int square, int direction, int side) const {
        for (int distance = 1;; ++distance) {
            square = neighbour(square, direction, side);
            if (square == off_board || holds(square, side)) return false;
            if (board_[square] != no_piece) return distance <= range(kind_of(board_[square]), direction);
        }
    }

    int pawns_in_column(int column, int side) const {
        int count = 0;
        for (int square = column; square < squares; square += width)
            if (board_[square] == piece_of(pawn, side)) ++count;
        return count;
    }

    // The moves that obey every rule except those about check.
    GameMoves candidates() const {
        GameMoves found;
        for (int from = 0; from < squares; ++from)
            if (holds(from, mover_)) add_steps(from, found);
        for (int kind = 0; kind < hand_kinds; ++kind)
            if (hands_[piece_of(kind, mover_)] > 0) add_drops(kind, found);
        return found;
    }

    void add_steps(int from, GameMoves& found) const {
        const int kind = kind_of(board_[from]);
        for (int direction = 0; direction < std::ssize(directions); ++direction) {
            int to = from;
            for (int distance = 1; distance <= range(kind, direction); ++distance) {
                to = neighbour(to, direction, mover_);
                if (to == off_board || holds(to, mover_)) break;
                add_step(from, to, found);
                if (board_[to] != no_piece) break;
            }
        }
    }

    void add_step(int from, int to, GameMoves& found) const {
        const int kind = kind_of(board_[from]);
        const bool touches_far_rank = is_on_far_rank(from, mover_) || is_on_far_rank(to, mover_);
        const bool may_promote = can_promote(kind) && touches_far_rank;
        const bool must_promote = may_promote && kind == pawn;  // or it could never move again
        if (may_promote) found.push_back(move_of(from, to, true));
        if (!must_promote) found.push_back(move_of(from, to, false));
    }

    void add_drops(int kind, GameMoves& found) const {
        for (int to = 0; to < squares; ++to) {
            if (board_[to] != no_piece) continue;
            if (kind == pawn && is_on_far_rank(to, mover_)) continue;
            if (kind == pawn && pawns_in_column(column_of(to), mover_) > 0) continue;
            found.push_back(move_of(hand_cell(piece_of(kind, mover_)), to, false));
        }
    }

    // The recursion is shallow: no drop answers a pawn's check, so the reply fails before it gets this far.
    bool is_allowed(Move move) const {
        Minishogi next = *this;
        next.shift_pieces(move);
        if (next.is_in_check(mover_)) return false;
        const bool drops_pawn = from_of(move) == hand_cell(piece_of(pawn, mover_));
        const bool mates_by_pawn_drop = drops_pawn && next.is_in_check(next.mover_) && !next.can_move();
        return !mates_by_pawn_drop;
    }

    // Stops at the first legal move, because is_over() is asked at every node.
    bool can_move() const {
        return std::ranges::any_of(candidates(), [this](Move move) { return is_allowed(move); });
    }

    // The rules above rely on each side having a king that cannot be taken.
    void refuse_if_impossible() const {
        for (const int side : {sente, gote}) {
            const auto kings = std::ranges::count(board_, piece_of(king, side));
            if (kings != 1) throw std::invalid_argument("each side needs exactly one king");
        }
        if (is_in_check(opponent(mover_))) throw std::invalid_argument("the side that has just moved is in check");
        for (int square = 0; square < squares; ++square) {
            const std::int8_t piece = board_[square];
            if (piece == no_piece || kind_of(piece) != pawn) continue;
            if (is_on_far_rank(square, side_of(piece))) throw std::invalid_argument("a pawn is on its last rank");
            const int pawns = pawns_in_column(column_of(square), side_of(piece));
            if (pawns > 1) throw std::invalid_argument("a side has two pawns on a file");
        }
    }

    std::array<std::int8_t, squares> board_{};                      // a piece or no_piece, row by row from the top left
    std::array<std::int8_t, std::size_t{2} * hand_kinds> hands_{};  // how many are held of each piece
    std::array<int, 2> checks_in_a_row_{};                          // by each side, up to its last move
    int mover_ = sente;
    int plies_ = 0;
    int ply_limit_ = 0;
};

}  // namespace

TAIKAI_EXPORT(game<Minishogi>({.name = "minishogi",
                               .title = "Minishogi",
                               .description = "Shogi on a board of 5 by 5: mate the king, with drops and promotions",
                               .params = {param::integer("plies", "200", 20, 1000, "Plies until a draw")}}))

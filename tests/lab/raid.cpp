// `raid`, a user's game with hands, a choice of promotion, a move off the board, and markup in all its names.
#include <taikai/sdk/game.hpp>

namespace {

using namespace taikai;

// A piece steps one row ahead, and what it lands on joins its owner's hand. On the far row it may be promoted.
struct Raid {
    static constexpr int size = 4;
    static constexpr int cells = size * size;
    static constexpr int promoted = 2;  // added to a piece's number, which is its side
    static constexpr Move promotion = 10'000;
    static constexpr Move resignation = 2 * promotion;
    static constexpr int longest_game = 60;

    std::array<int, cells> board{};
    std::array<int, 2> hand{};
    int mover = 0;
    int plies = 0;
    int has_resigned = 0;
    int layout;

    explicit Raid(const Params& params) : layout(static_cast<int>(params.integer("layout"))) {
        board.fill(no_piece);
        std::fill_n(board.begin(), size, 1);
        std::fill_n(board.rbegin(), size, 0);
    }

    GameDescription description() const {
        GameDescription game{.width = size, .height = size, .move_target = MoveTarget::code, .max_plies = longest_game};
        game.repetitions = 3;  // which spares each test the search for whether the game is small
        game.counted_pieces = "<b>men";
        game.look.layout = static_cast<BoardLayout>(layout);
        game.look.sides = {{{.name = "<b>Up", .shape = PieceShape::tile, .colour{0xf3d9a4}, .outlined = true},
                            {.name = "\"Down\" &amp;", .shape = PieceShape::tile, .colour{0x8c2f39}}}};
        game.look.pieces = {{'p', 0, PieceShape::tile, "<b>pawn", "歩"},
                            {'q', 1, PieceShape::tile, "<b>pawn", "<b"},
                            {'P', 0, PieceShape::label, "knight", "♞"},
                            {'Q', 1, PieceShape::king, "king"}};
        const double right = game.look.layout == BoardLayout::hexagons ? 1.5 * size : size;
        game.look.places = {{.name = "<b>hand", .side = 0, .x = right + 0.75, .y = size - 0.5},
                            {.name = "持駒", .side = 1, .x = -1, .y = 0.5}};
        return game;
    }

    int owner(int cell) const { return board.at(cell) == no_piece ? nobody : board.at(cell) % 2; }
    CellContent cell(int number) const {
        return number < cells ? CellContent{board.at(number)} : CellContent{number - cells, hand.at(number - cells)};
    }

    GameMoves moves() const {
        GameMoves found;
        for (int to = 0; to < cells; ++to) {
            if (hand.at(mover) > 0 && owner(to) == nobody) found.push_back(100 * (cells + mover) + to);
            for (int from = 0; from < cells; ++from) {
                const bool reaches = to / size - from / size == 2 * mover - 1 && std::abs(to % size - from % size) <= 1;
                if (!reaches || owner(from) != mover || owner(to) == mover) continue;
                found.push_back(100 * from + to);
                if (to / size == mover * (size - 1)) found.push_back(promotion + 100 * from + to);
            }
        }
        found.push_back(resignation);
        return found;
    }

    static std::vector<int> move_path(Move move) {
        return move == resignation ? std::vector<int>() : std::vector{move % promotion / 100, move % 100};
    }
    static std::string move_text(Move move) {
        if (move == resignation) return "<b>resign</b>";
        const auto name = [](int cell) {
            return static_cast<char>('a' + cell % size) + std::to_string(cell / size + 1);
        };
        const std::vector<int> path = move_path(move);
        return (path[0] < cells ? name(path[0]) : "R*") + name(path[1]) + (move >= promotion ? "+" : "");
    }

    void play(Move move) {
        if (move == resignation) has_resigned = 1;
        else step(move % promotion / 100, move % 100, move >= promotion);
        mover = 1 - mover;
        ++plies;
    }
    void step(int from, int to, bool promotes) {
        if (from < cells) board.at(from) = no_piece;
        else --hand.at(mover);
        if (board.at(to) != no_piece) ++hand.at(mover);
        board.at(to) = mover + (promotes ? promoted : 0);
    }

    int side() const { return mover; }
    bool is_over() const { return has_resigned != 0 || plies == longest_game; }
    int final_score() const { return has_resigned; }
};

}  // namespace

TAIKAI_EXPORT(game<Raid>({.name = "raid",
                          .title = "<b>Raid</b>",
                          .description = "<b>Take</b> and drop",
                          .params = {param::integer("layout", "0", 0, 5, "A BoardLayout's number")}}))

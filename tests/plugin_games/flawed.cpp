// A game in which the owner of a row's middle cell wins, with any one of the mistakes that authors make.
#include <csignal>

#include <unistd.h>

#include <taikai/sdk/game.hpp>

namespace {

using namespace taikai;

constexpr const char* flaw_names =
    "none refuses no_width pointer unset global counter shuffled twice lenient strict long cycle wide score again "
    "empties plies_left crash throw hang same_names blank_name side_lost hash repetition mirror playout evaluation "
    "likely";

int shared_owner = nobody;
int calls = 0;

struct Middle {
    static constexpr int size = 7;
    std::array<int, size> board{};
    int mover = 0;
    int plies = 0;
    std::array<char, 16> flaw{};
    const char* pointer = nullptr;
    int spare;
    char view;  // the first letter of whose point of view evaluate() takes

    explicit Middle(const Params& params) : view(params.text("view").front()) {
        params.text("flaw").copy(flaw.data(), flaw.size() - 1);
        if (has("refuses")) throw std::invalid_argument("that is no game");
        if (has("pointer")) pointer = flaw_names;
        if (!has("unset")) spare = 0;
        board.fill(nobody);
    }
    bool has(std::string_view name) const { return name == flaw.data(); }
    bool has_late(std::string_view name) const { return has(name) && plies == 3; }

    GameDescription description() const {
        return {.width = has("no_width") ? 0 : size,
                .height = 1,
                .max_moves = has("wide") ? size - 1 : size,
                .max_plies = has("long") ? size - 1 : 1000,
                .alternates = true,
                .fills_cells = has("empties"),
                .repetitions = has("repetition") ? 3 : 0,
                .symmetries = has("repetition") ? 1 : 2};
    }

    GameMoves moves() const {
        GameMoves list;
        for (int cell = 0; cell < size; ++cell)
            if (board[cell] == nobody) list.push_back(cell);
        if (has("shuffled") && ++calls % 2 == 0) std::swap(list[0], list[list.size() - 1]);
        if (has_late("twice")) list.push_back(list[0]);
        return list;
    }
    bool is_legal(Move move) const {
        if (has_late("strict")) return false;
        return move < size && (board[move] == nobody || has("lenient"));
    }
    void play(Move move) {
        if (has_late("crash")) std::raise(SIGSEGV);
        if (has_late("throw")) throw std::out_of_range("no such cell");
        while (has_late("hang")) sleep(1);
        if (has("global")) shared_owner = mover;
        if (has("counter")) spare = ++calls;
        if (has_late("empties")) board.fill(nobody);
        const bool stays_empty = has("cycle") || (has("repetition") && move == 0 && plies < 100);
        if (!stays_empty) board[move] = mover;
        if (!has_late("again")) mover = 1 - mover;
        if (!has("cycle")) ++plies;
    }

    int side() const { return mover; }
    bool is_over() const { return std::ranges::count(board, nobody) == 0 || (has("empties") && plies == 5); }
    int final_score() const { return (board[size / 2] == mover ? 1 : -1) * (has("score") ? 2 : 1); }
    int owner(int cell) const { return has("global") && cell == 0 ? shared_owner : board[cell]; }

    std::string move_text(Move move) const {
        if (has_late("same_names")) return "m";
        return (has_late("blank_name") ? "m " : "m") + std::to_string(move);
    }
    void set_up(std::span<const CellContent> cells, int side) {
        std::ranges::transform(cells, board.begin(), &CellContent::piece);
        if (!has("side_lost")) mover = side;
    }

    int plies_left() const { return has("plies_left") ? 2 : 1000; }
    std::uint64_t hash() const { return hash_bytes(board.data(), has("hash") ? sizeof(int) : sizeof board) + mover; }
    std::uint64_t repetition_key() const { return mix(hash()) + plies; }
    Middle transformed(int /*symmetry*/) const {
        Middle image = *this;
        std::ranges::reverse(image.board);
        return image;
    }
    Move transformed_move(Move move, int /*symmetry*/) const { return has("mirror") ? move : size - 1 - move; }
    int evaluate() const {
        if (has_late("evaluation")) return 5'000'000;
        if (view == 'n' || board[size / 2] == nobody) return 0;
        const int viewer = view == 'f' ? 0 : view == 'o' ? 1 - mover : mover;
        return board[size / 2] == viewer ? 1 : -1;
    }
    GameMoves likely_moves() const { return has_late("likely") ? GameMoves{size} : moves(); }
    int playout(Random& random) {
        const int first = mover;
        while (!is_over()) play(random.pick(moves()));
        return mover == first || has("playout") ? final_score() : -final_score();
    }
};

}  // namespace

TAIKAI_EXPORT(game<Middle>({.name = "middle",
                            .params = {param::choice("flaw", "none", flaw_names, ""),
                                       param::choice("view", "mover", "mover first opponent none", "")}}))

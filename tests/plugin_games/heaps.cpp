// `heaps`, a game of taking stones that can be made to fail, and `meddler`, an AI that misuses its rules.
#include <cmath>
#include <csignal>

#include <unistd.h>

#include <taikai/sdk/ai.hpp>
#include <taikai/sdk/game.hpp>

namespace {

using namespace taikai;

enum class Defect : std::uint8_t { none, crash, exception, overflow, hang, stuck, side, score, endless, nan, fickle };
constexpr const char* defect_names = "none crash exception overflow hang stuck side score endless nan fickle";

thread_local int fickle_calls = 0;

int recurse(int depth) {
    std::array<volatile char, 1000> frame{};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

// A move takes stones from one heap, and is named by what it leaves there, so its name depends on the position.
struct Heaps {
    static constexpr int most_taken = EDITION == 1 ? 3 : 2;
    static constexpr int heap_count = 4;
    static constexpr Move stride = 100'000;  // more than two bytes hold

    std::array<int, heap_count> stones{};
    int mover = 0;
    int steady_plies = 0;  // how long every move has been the first in the list; -1 once one was not
    int failing_plies;
    Defect defect;
    std::uint64_t history = 0;  // with a defect, so that the game is too large for its trial to visit every position

    explicit Heaps(const Params& params) : failing_plies(static_cast<int>(params.integer("after"))) {
        stones.fill(static_cast<int>(params.integer("stones")));
        const std::string_view earlier(defect_names, std::string_view(defect_names).find(params.text("defect")));
        defect = static_cast<Defect>(std::ranges::count(earlier, ' '));
    }

    // Random play all but never gets there, so the game passes its trial. A game between two `first` does.
    bool shows(Defect which) const { return defect == which && (failing_plies == 0 || steady_plies >= failing_plies); }

    static GameDescription description() {
        return {.width = heap_count,
                .height = 1,
                .move_target = MoveTarget::code,
                .max_moves = heap_count * most_taken,
                .look{.pieces{{.letter = 's', .shape = PieceShape::seeds}}}};
    }
    GameMoves moves() const {
        GameMoves list;
        if (shows(Defect::stuck)) return list;
        for (int heap = 0; heap < heap_count; ++heap)
            for (int taken = 1; taken <= std::min(stones.at(heap), most_taken); ++taken)
                list.push_back(heap * stride + taken);
        if (shows(Defect::fickle)) list[0] = 50 + ++fickle_calls;
        return list;
    }
    void play(Move move) {
        if (shows(Defect::crash)) std::raise(SIGSEGV);
        if (shows(Defect::exception)) throw std::out_of_range("no such heap");
        if (shows(Defect::overflow)) recurse(0);
        while (shows(Defect::hang)) sleep(1);
        const int heap = move / stride;
        const bool is_first = move % stride == 1 && std::count(stones.begin(), stones.begin() + heap, 0) == heap;
        if (!shows(Defect::endless)) stones.at(heap) -= move % stride;
        steady_plies = is_first && steady_plies >= 0 ? steady_plies + 1 : -1;
        if (defect != Defect::none) history = mix(history + move);
        mover = 1 - mover;
    }
    int side() const { return shows(Defect::side) ? 2 : mover; }
    bool is_over() const { return std::ranges::count(stones, 0) == heap_count; }
    int final_score() const { return shows(Defect::score) ? -5 : -1; }
    double evaluate() const { return shows(Defect::nan) ? NAN : 0; }
    CellContent cell(int heap) const { return {0, stones.at(heap)}; }
    std::string move_text(Move move) const {
        return static_cast<char>('a' + move / stride) + std::to_string(stones.at(move / stride) - move % stride);
    }
    static std::vector<int> move_path(Move move) { return {move / stride}; }
    void set_up(std::span<const CellContent> cells, int side) {
        std::ranges::transform(cells, stones.begin(), &CellContent::count);
        mover = side;
    }
};

class Meddler {
public:
    explicit Meddler(const Params& params) : how_(params.text("how")) {}

    Move choose(const AnyPosition& position, Turn& turn) const {
        if (how_ == "illegal_call") after(position, 9 * Heaps::stride);
        if (how_ == "crash") std::raise(SIGSEGV);
        while (how_ == "hang") after(position, turn.legal().front());
        if (how_ == "illegal_move") return 77;
        // It looks far ahead, and then leaves the line that it saw.
        for (AnyPosition line = position; !line.is_over();) line.play(line.moves().front());
        return turn.legal().back();
    }

private:
    std::string how_;
};

}  // namespace

TAIKAI_EXPORT(game<Heaps>({.name = "heaps",
                           .aliases = "piles",
                           .description = "Whoever takes the last stone wins",
                           .params = {param::integer("stones", "9", 1, 250, "In each heap"),
                                      param::choice("defect", "none", defect_names, "How it fails"),
                                      param::integer("after", "12", 0, 1000, "The plies before it does")}}),
              ai<Meddler>({.name = "meddler",
                           .params = {param::choice("how", "look", "look illegal_call crash hang illegal_move", "")}}))

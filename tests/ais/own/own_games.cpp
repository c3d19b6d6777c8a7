// Small games that are awkward for a search, and AIs for other games than the built-in ones.
#include <taikai/sdk/game.hpp>
#include <taikai/sdk/mcts.hpp>
#include <taikai/sdk/search.hpp>

namespace {

using taikai::AnyPosition;
using taikai::GameDescription;
using taikai::GameMoves;
using taikai::mix;
using taikai::Move;
using taikai::Params;

// These games are only searched, never shown.
struct Unseen {
    static int owner(int /*cell*/) { return taikai::nobody; }
    static std::string move_text(Move move) { return std::to_string(move); }
    static std::vector<int> move_path(Move /*move*/) { return {0}; }
};

// A token walks through random doors, some of which earn another move, until it is in a room without any. It can go
// round in circles on a floor, but never back to an earlier floor.
class Maze : public Unseen {
public:
    explicit Maze(const Params& params)
        : plan_(static_cast<std::uint32_t>(params.integer("plan"))),
          margin_(static_cast<int>(params.integer("margin"))),
          penalty_(static_cast<int>(params.integer("penalty"))) {}

    GameDescription description() const {
        return {
            .width = 1, .height = 1, .move_target = taikai::MoveTarget::code, .repetitions = 3, .max_score = margin_};
    }
    static GameMoves moves() { return {7, 2'000'000'000}; }
    void play(Move door) {
        const std::uint64_t dice = mix(repetition_key() + static_cast<std::uint64_t>(door));
        const bool climbs = dice % 4 == 0;
        floor_ += climbs ? 1 : 0;
        plies_on_floor_ = climbs ? 0 : plies_on_floor_ + 1;
        room_ = static_cast<int>((dice >> 8) % 3);
        side_ ^= (dice >> 16) % 4 == 0 ? 0 : 1;
    }
    int side() const { return side_; }
    bool is_over() const { return floor_ == 2 || room_ == 2; }
    int final_score() const { return static_cast<int>(repetition_key() >> 40) % (2 * margin_ + 1) - margin_; }
    int evaluate() const { return static_cast<int>(repetition_key() % 21) - 10; }

    std::uint64_t repetition_key() const {
        return mix(mix(plan_) + static_cast<unsigned>(floor_ * 8 + room_ * 2 + side_));
    }
    std::uint64_t hash() const { return repetition_key(); }
    int reversible_plies() const { return plies_on_floor_; }
    int repetition_score(int plies) const { return plies % 3 == 0 ? penalty_ : -penalty_; }

private:
    std::uint32_t plan_;
    int margin_;
    int penalty_;
    int floor_ = 0;
    int room_ = 0;
    int side_ = 0;
    int plies_on_floor_ = 0;
};

// Take one stick, or two of the last ten. Whoever takes the last wins.
struct Sticks : Unseen {
    explicit Sticks(const Params& params) : left(static_cast<int>(params.integer("count"))) {}

    GameDescription description() const {
        return {.width = 1, .height = 1, .move_target = taikai::MoveTarget::code, .max_moves = 2, .max_plies = 30000};
    }
    GameMoves moves() const { return left >= 2 && left <= 10 ? GameMoves{1, 2} : GameMoves{1}; }
    void play(Move taken) {
        left -= taken;
        mover ^= 1;
    }
    int side() const { return mover; }
    bool is_over() const { return left == 0; }
    static int final_score() { return -1; }

    int left;
    int mover = 0;
};

// The first player picks one of 1,024 large numbers, and the second one of 300. One reply refutes each but the best.
struct Wide : Unseen {
    static constexpr Move spacing = 1 << 21;

    static GameDescription description() {
        return {.width = 1, .height = 1, .move_target = taikai::MoveTarget::code, .max_plies = 8};
    }
    GameMoves moves() const {
        GameMoves moves;
        for (Move number = 0; number < (plies == 0 ? 1024 : 300); ++number) moves.push_back(number * spacing);
        return moves;
    }
    void play(Move move) { picks[static_cast<std::size_t>(plies++)] = move / spacing; }
    int side() const { return plies % 2; }
    bool is_over() const { return plies == 2; }
    int final_score() const { return picks[0] != 1000 && picks[1] == picks[0] % 300 ? -1 : 1; }

    std::array<int, 2> picks{};
    int plies = 0;
};

struct LeavesThrees {
    static int score(const Sticks& position, Move taken) { return (position.left - taken) % 3 == 0 ? 1 : 0; }
};

struct CountsSticks {
    static int evaluate(const Sticks& position) { return position.left % 3 == 0 ? -5 : 5; }
};

// Its prior is for the losing move, which only its value can outweigh.
struct MisledOnSticks {
    static double prior(const Sticks& position, Move taken) { return (position.left - taken) % 3 == 0 ? 1 : 2; }
    static double value(const Sticks& position) { return position.left % 3 == 0 ? -1 : 1; }
};

struct AnyMove {
    static int score(const AnyPosition& /*position*/, Move move) { return move == 0 ? 0 : 1; }
};

// It tells the images of a position apart.
struct Lopsided {
    static int evaluate(const AnyPosition& position) { return static_cast<int>(position.hash() % 100); }
};

// As release 1 allowed: it would not even compile for AnyPosition.
struct ReadsBits {
    static auto score(const auto& position, Move /*move*/) { return position.mine; }
};

struct Both {
    static Move choose(const taikai::Connect4& /*position*/, taikai::Turn& /*turn*/) { return 3; }
    static Move choose(const AnyPosition& position, taikai::Turn& /*turn*/) { return position.moves().front(); }
};

}  // namespace

TAIKAI_EXPORT(taikai::game<Maze>({.name = "maze",
                                  .params = {taikai::param::integer("plan", "0", 0, 1e6, ""),
                                             taikai::param::integer("margin", "1", 1, 9, ""),
                                             taikai::param::integer("penalty", "0", 0, 1, "")}}),
              taikai::game<Sticks>({.name = "sticks", .params = {taikai::param::integer("count", "10", 1, 30000, "")}}),
              taikai::game<Wide>({.name = "wide"}),
              taikai::ai<LeavesThrees, Sticks>({.name = "leaves-threes", .games = "sticks"}),
              taikai::ai<LeavesThrees, Sticks>({.name = "misnamed", .games = "maze"}),
              taikai::ai<LeavesThrees, Sticks>({.name = "unnamed"}),
              taikai::search_ai<CountsSticks, Sticks>({.name = "counts-sticks", .games = "sticks"}),
              taikai::mcts_ai<MisledOnSticks, Sticks>({.name = "misled-on-sticks", .games = "sticks"}),
              taikai::ai<AnyMove>({.name = "any-move", .games = "wide hex"}),
              taikai::search_ai<Lopsided>({.name = "lopsided"}), taikai::ai<ReadsBits>({.name = "reads-bits"}),
              taikai::ai<Both>({.name = "both"}))

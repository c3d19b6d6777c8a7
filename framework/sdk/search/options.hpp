// The parameters that all tree searches share: how they are declared, read and checked.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <taikai/sdk/params.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai::search {

enum class Algorithm : std::uint8_t { minimax, alphabeta, pvs, mtdf };
enum class Order : std::uint8_t { table, killers, history, eval, own, random, worst, perfect };

struct Options {
    Algorithm algorithm = Algorithm::alphabeta;
    std::optional<int> depth{};       // plies or to_end; if unset, the game and the budget decide
    std::optional<bool> deepening{};  // if unset, on under a budget
    bool table = false;
    std::size_t table_bytes = std::size_t{16} << 20;
    bool symmetry = false;
    std::vector<Order> order{};  // the first rule decides, and each later one breaks ties
    bool narrow_window = false;
    bool shortest_win = false;
    bool random_ties = false;
    bool near_moves = false;
    bool scores_all_moves = false;
    bool aspiration = false;
    double aspiration_width = 1;  // in swings: see Knowledge::swing
    bool reductions = false;
    bool probcut = false;
    double probcut_margin = 1;  // likewise

    // Whether some moves get less than the full depth.
    bool takes_shortcuts() const { return reductions || probcut; }
    bool orders_by(Order rule) const { return std::ranges::find(order, rule) != order.end(); }
};

// `own_evaluation` and `own_order` add the word `own` to the choices.
inline std::vector<Param> shared_params(bool own_evaluation = false, bool own_order = false) {
    using param::Role;
    using param::with_role;
    return {
        with_role(Role::depth,
                  param::integer("depth", nullptr, 1, TAIKAI_MAX_PLY,
                                 "Plies to look ahead; end solves the game. Default: end in tic-tac-toe, 2 on a wide "
                                 "board, else 4; unbounded under a time or node limit",
                                 "end")),
        with_role(Role::effort,
                  param::boolean("deepening", nullptr,
                                 "Search one ply deeper each round. Default: on under a time or node limit")),
        with_role(Role::effort, param::boolean("table", "false", "Remember positions in a transposition table")),
        with_role(Role::effort, param::bytes("table_size", "16MiB", 1024, 0x1p36, "Memory for the table")),
        with_role(Role::effort, param::boolean("symmetry", "false", "Symmetric positions share a table entry")),
        with_role(Role::effort, param::choices("order", own_order ? "own" : "none",
                                               own_order ? "none table killers history eval own random worst perfect"
                                                         : "none table killers history eval random worst perfect",
                                               "Which moves to try first: rules joined by +, the strongest first; "
                                               "none, random, worst and perfect stand alone")),
        with_role(Role::effort,
                  param::choice("window", "full", "full narrow", "The root window: unbounded, or the range of scores")),
        with_role(Role::scoring, param::choice("scoring", "outcome", "outcome shortest",
                                               "With shortest, a quicker win is worth more")),
        with_role(own_evaluation ? Role::other : Role::shared_evaluation,
                  param::choice("eval", nullptr,
                                own_evaluation ? "own expert positional weights discs threats lines"
                                               : "expert positional weights discs threats lines",
                                own_evaluation ? "The evaluation. Default: the AI's own"
                                               : "The evaluation, by default the game's first. Tic-tac-toe: expert; "
                                                 "Othello: positional, weights, discs; Connect Four: threats, lines")),
        with_role(Role::effort, param::choice("ties", "first", "first random",
                                              "Play the first best move, or find them all and draw one")),
        with_role(Role::effort,
                  param::boolean("scores", "false", "Find the exact value of every move, for `record: moves` to keep")),
        with_role(Role::effort, param::boolean("aspiration", "false",
                                               "Deepen, and search each round in a window around the last value")),
        with_role(Role::effort, param::real("aspiration_width", "1", 0.01, 100,
                                            "That window's reach to each side, in usual swings of the evaluation")),
        with_role(Role::shortcut,
                  param::boolean("reductions", "false", "Search late moves less deeply at first, which may be wrong")),
        with_role(Role::shortcut,
                  param::boolean("probcut", "false",
                                 "Trust a shallow search that ends far outside the window, which may be wrong")),
        with_role(Role::effort, param::real("probcut_margin", "1", 0, 100,
                                            "How far that is, in usual swings of the evaluation: more is safer")),
    };
}

// Those of turn.work().counters, in order.
enum class Counter : std::uint8_t { window_misses, reductions, reduction_misses, probcuts };
inline constexpr const char* counter_names = "window_misses? reductions? reduction_misses? probcuts?";

inline Param algorithm_param() {
    return param::with_role(param::Role::effort, param::choice("algorithm", "alphabeta", "minimax alphabeta pvs mtdf",
                                                               "The search algorithm"));
}

// Only a plugin's game can have likely moves.
inline Param moves_param() {
    return param::with_role(
        param::Role::shortcut,
        param::choice("moves", "all", "all near",
                      "With near, try only the moves that the game calls likely, which proves nothing"));
}

namespace detail {

template <class Enum, std::size_t Count>
Enum named(std::string_view word, const std::array<std::string_view, Count>& names) {
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) throw std::invalid_argument("the search does not know '" + std::string(word) + "'");
    return static_cast<Enum>(found - names.begin());
}

inline std::vector<Order> read_order(std::string_view text) {
    constexpr std::array<std::string_view, 8> names{"table", "killers", "history", "eval",
                                                    "own",   "random",  "worst",   "perfect"};
    std::vector<Order> rules;
    for (std::size_t start = 0; text != "none" && start < text.size();) {
        const std::string word(text.substr(start, text.find('+', start) - start));
        if (word != text && (word == "none" || word == "random" || word == "worst" || word == "perfect"))
            throw std::invalid_argument("order=" + word + " cannot be joined with other rules");
        const auto rule = named<Order>(word, names);
        if (std::ranges::find(rules, rule) != rules.end())
            throw std::invalid_argument("order names " + word + " twice");
        rules.push_back(rule);
        start += word.size() + 1;
    }
    return rules;
}

inline void check_switches(const Options& options, const Params& params) {
    const auto refuse_if = [](bool is_wrong, const char* why) {
        if (is_wrong) throw std::invalid_argument(why);
    };
    const bool is_minimax = options.algorithm == Algorithm::minimax;
    refuse_if(options.symmetry && !options.table, "symmetry needs table=true");
    refuse_if(params.given("table_size") && !options.table, "table_size needs table=true");
    refuse_if(options.orders_by(Order::table) && !options.table, "order=table needs table=true");
    refuse_if(options.narrow_window && is_minimax, "minimax has no window to narrow");
    refuse_if(options.scores_all_moves && options.near_moves,
              "scores=true searches every move, so it cannot go with moves=near");
    refuse_if((options.aspiration || options.takes_shortcuts()) && is_minimax,
              "minimax has no window, which aspiration, reductions and probcut need");
    refuse_if(options.aspiration && options.algorithm == Algorithm::mtdf,
              "aspiration is not for mtdf, which already starts from the last round's value");
    refuse_if(options.aspiration && options.deepening == false, "aspiration needs deepening=true");
    refuse_if(options.aspiration && options.scores_all_moves,
              "scores=true needs the whole window, so it cannot go with aspiration");
    // Either may stay while its switch is set to false, so that the switch alone can be compared.
    refuse_if(params.given("aspiration_width") && !options.aspiration && !params.given("aspiration"),
              "aspiration_width needs aspiration=true");
    refuse_if(params.given("probcut_margin") && !options.probcut && !params.given("probcut"),
              "probcut_margin needs probcut=true");
}

}  // namespace detail

// Throws std::invalid_argument for a combination that makes no sense. A parameter that the AI did
// not declare keeps its default, and `algorithm` is such a default.
inline Options read_options(const Params& params, Algorithm algorithm = Algorithm::alphabeta) {
    const auto says = [&](const char* name, const char* word) { return params.has(name) && params.text(name) == word; };
    const auto is_on = [&](const char* name) { return params.has(name) && params.boolean(name); };
    constexpr std::array<std::string_view, 4> algorithms{"minimax", "alphabeta", "pvs", "mtdf"};

    Options options{.algorithm = algorithm,
                    .table = is_on("table"),
                    .symmetry = is_on("symmetry"),
                    .narrow_window = says("window", "narrow"),
                    .shortest_win = says("scoring", "shortest"),
                    .random_ties = says("ties", "random"),
                    .near_moves = says("moves", "near"),
                    .scores_all_moves = is_on("scores"),
                    .aspiration = is_on("aspiration"),
                    .reductions = is_on("reductions"),
                    .probcut = is_on("probcut")};
    if (params.has("algorithm")) options.algorithm = detail::named<Algorithm>(params.text("algorithm"), algorithms);
    if (params.has("depth")) options.depth = says("depth", "end") ? to_end : static_cast<int>(params.integer("depth"));
    if (params.has("deepening")) options.deepening = params.boolean("deepening");
    if (params.has("table_size")) options.table_bytes = static_cast<std::size_t>(params.integer("table_size"));
    if (params.has("order")) options.order = detail::read_order(params.text("order"));
    if (params.has("aspiration_width")) options.aspiration_width = params.real("aspiration_width");
    if (params.has("probcut_margin")) options.probcut_margin = params.real("probcut_margin");
    detail::check_switches(options, params);
    return options;
}

}  // namespace taikai::search

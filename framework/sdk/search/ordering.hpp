// Move ordering. It never changes a value, but the sooner the best move comes, the more is pruned.
#pragma once

#include <ranges>

#include <taikai/sdk/search/knowledge.hpp>
#include <taikai/sdk/search/options.hpp>
#include <taikai/sdk/turn.hpp>

namespace taikai::search {

// Highest key first. Equal moves keep their order.
template <std::size_t Capacity, class KeyOf>
void sort_moves(BasicMoveList<Capacity>& moves, KeyOf key_of_move) {
    std::array<double, Capacity> keys;
    for (std::size_t next = 0; next < moves.size(); ++next) {
        const Move move = moves[next];
        const auto key = static_cast<double>(key_of_move(move));
        std::size_t place = next;
        for (; place > 0 && keys[place - 1] < key; --place) {
            keys[place] = keys[place - 1];
            moves[place] = moves[place - 1];
        }
        keys[place] = key;
        moves[place] = move;
    }
}

// The others keep their order. Nothing changes if the move is not among them.
template <std::size_t Capacity>
void move_to_front(BasicMoveList<Capacity>& moves, Move move) {
    if (Move* found = std::find(moves.begin(), moves.end(), move); found != moves.end())
        for (; found != moves.begin(); --found) std::swap(found[0], found[-1]);
}

// Lives for one search.
template <PositionType G>
class Ordering {
public:
    Ordering(const Options& options, const Knowledge<G>& knowledge, Turn& turn)
        : options_(options), knowledge_(knowledge), turn_(turn) {
        killers_.fill({no_move, no_move});
    }

    // `remembered` is the move that was best here before, or no_move.
    void sort(MoveListFor<G>& moves, const G& position, int ply, Move remembered) {
        if (moves.size() < 2) return;
        // The sort is stable, so the rule that is applied last has the most say.
        for (std::size_t i = options_.order.size(); i-- > 0;)
            apply(options_.order[i], moves, position, ply, remembered);
    }

    // A move that refuted one position is likely to refute its neighbours.
    void reward(const G& position, Move move, int ply, int plies_below) {
        auto& killers = killers_[static_cast<std::size_t>(ply)];
        if (killers[0] != move) killers = {move, killers[0]};
        history(position, move) += plies_below * plies_below;
    }

private:
    static constexpr std::size_t history_slots = [] {
        if constexpr (is_any_position<G>) return 2048;
        else return G::move_count;
    }();
    static constexpr std::size_t plies = [] {
        if constexpr (is_any_position<G>) return deepest_ply;
        else return G::max_plies;
    }();

    void apply(Order rule, MoveListFor<G>& moves, const G& position, int ply, Move remembered) {
        // Killers and history leave the root alone, so the move played never depends on earlier searches.
        if (ply == 0 && (rule == Order::killers || rule == Order::history)) return;
        switch (rule) {
            case Order::table: return move_to_front(moves, remembered);
            case Order::killers:
                move_to_front(moves, killers_[static_cast<std::size_t>(ply)][1]);
                return move_to_front(moves, killers_[static_cast<std::size_t>(ply)][0]);
            case Order::history: return sort_moves(moves, [&](Move move) { return history(position, move); });
            case Order::eval: return sort_moves(moves, [&](Move move) { return value_after(position, move); });
            case Order::worst: return sort_moves(moves, [&](Move move) { return -value_after(position, move); });
            case Order::own: return sort_moves(moves, [&](Move move) { return knowledge_.priority(position, move); });
            case Order::random: return turn_.random().shuffle(moves);
            case Order::perfect: return;  // it depends on the window, so the node sees to it
        }
    }

    Value value_after(const G& position, Move move) const {
        const G next = after(position, move);
        const Value value =
            next.is_over() ? final_value(next, false, win_bonus) : knowledge_.evaluate(next, turn_.work());
        return moves_again(position, next) ? value : -value;
    }

    double& history(const G& position, Move move) {
        auto slot = static_cast<std::size_t>(move);
        if (is_any_position<G> && slot >= history_slots) slot = mix(slot) % history_slots;  // a clash only costs nodes
        return history_[static_cast<std::size_t>(position.side())][slot];
    }

    const Options& options_;
    const Knowledge<G>& knowledge_;
    Turn& turn_;
    std::array<std::array<Move, 2>, plies> killers_;
    std::array<std::array<double, history_slots>, 2> history_{};
};

}  // namespace taikai::search

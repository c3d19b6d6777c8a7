// Drives the real plugin libraries through the C interface, with no host in between.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <taikai/abi/extensions.h>
#include <taikai/abi/plugin.h>
#include <taikai/games/any_position.hpp>
#include <taikai/games/position.hpp>

namespace taikai::test {

struct Allowance {
    std::int64_t time_us = 0;
    std::uint64_t nodes = 0;
    const std::uint32_t* stop = nullptr;
};

struct Reply {
    Move move = no_move;
    taikai_work work{};
    std::array<std::uint64_t, TAIKAI_MAX_PLY> by_ply{};
};

// A plugin's game in progress.
struct Played {
    explicit Played(const AnyPosition& from) : start(from), position(from) {}
    explicit Played(const taikai_game_rules& game) : start(game), position(game) {}

    void play(Move move) {
        position.play(move);
        moves.push_back(move);
    }

    AnyPosition start;
    AnyPosition position;
    std::vector<Move> moves;
    bool tells_start = true;
};

// What an AI is told of a position in either form, which must outlive this.
struct Asked {
    template <class G>
    Asked(const G& built_in) : position(data_of(built_in)), legal(built_in.moves()), side(built_in.side()) {}
    Asked(const Played& played)
        : position(played.position.data()),
          legal(played.position.moves()),
          side(played.position.side()),
          history(played.moves),
          start(played.tells_start ? played.start.data() : nullptr) {}

    const void* position;
    GameMoves legal;
    int side;
    std::span<const Move> history;
    const void* start = nullptr;

private:
    static const void* data_of(const Position& position) { return position.data(); }
    static const void* data_of(const Game auto& position) { return &position; }
};

// `text` is name or name:key=value,key=value. Even at its usual size, the game is the plugin's.
const taikai_game_rules& loaded_game(const std::string& text);

// By name or alias.
const taikai_ai& declared_ai(const std::string& name);
std::vector<std::string> split(const std::string& text, char separator);

// A refusal or failure becomes a std::runtime_error with the AI's own text.
class LoadedAi {
public:
    // `text` is name or name:key=value,key=value.
    LoadedAi(const std::string& text, const Position& game);
    LoadedAi(const std::string& text, const taikai_game_rules& game);

    void new_game(std::uint64_t seed = 1) const { instance_.new_game(instance_.self, seed); }
    Reply choose(const Asked& position, Allowance allowance = {}) const;
    Reply trace(const Asked& position, std::function<void(const taikai_step&)> on_step, Allowance allowance = {}) const;
    // For TAIKAI_SCORES or TAIKAI_PROBABILITIES.
    std::optional<std::vector<double>> numbers(const char* extension, const Asked& position,
                                               Allowance allowance = {}) const;

private:
    LoadedAi(const std::string& text, const taikai_rules& rules, const taikai_game_rules* game);

    taikai_instance instance_{.size = sizeof(taikai_instance)};
    std::unique_ptr<void, void (*)(void*)> owner_{nullptr, nullptr};
};

// Why the AI refuses to start, or nothing.
template <class Rules>
std::string refusal(const std::string& text, const Rules& game) {
    try {
        const LoadedAi ai(text, game);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

}  // namespace taikai::test

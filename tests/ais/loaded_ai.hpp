// Drives the real plugin libraries through the C interface, with no host in between.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <taikai/abi/extensions.h>
#include <taikai/abi/plugin.h>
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

// By name or alias.
const taikai_ai& declared_ai(const std::string& name);
std::vector<std::string> split(const std::string& text, char separator);

// A refusal or failure becomes a std::runtime_error with the AI's own text.
class LoadedAi {
public:
    // `text` is name or name:key=value,key=value.
    LoadedAi(const std::string& text, const Position& game);

    void new_game(std::uint64_t seed = 1) const { instance_.new_game(instance_.self, seed); }
    Reply choose(const Position& position, Allowance allowance = {}) const;
    Reply trace(const Position& position, std::function<void(const taikai_step&)> on_step,
                Allowance allowance = {}) const;
    // For TAIKAI_SCORES or TAIKAI_PROBABILITIES.
    std::optional<std::vector<double>> numbers(const char* extension, const Position& position,
                                               Allowance allowance = {}) const;

private:
    taikai_instance instance_{.size = sizeof(taikai_instance)};
    std::unique_ptr<void, void (*)(void*)> owner_{nullptr, nullptr};
};

// Why the AI refuses to start, or nothing.
std::string refusal(const std::string& text, const Position& game);

}  // namespace taikai::test

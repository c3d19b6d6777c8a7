// Declaring the parameters of an AI or a game, and reading the values that the host has checked.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <taikai/abi/plugin.h>

namespace taikai {

using Param = taikai_param;

// Defaults are written as a user would write them; nullptr leaves the choice to the AI.
// Lists of words are separated by spaces.
namespace param {

constexpr Param integer(const char* name, const char* fallback, double min, double max, const char* help,
                        const char* or_words = nullptr) {
    return {sizeof(Param), TAIKAI_PARAM_INTEGER, name, fallback, help, or_words, min, max, TAIKAI_ROLE_UNSTATED};
}
constexpr Param real(const char* name, const char* fallback, double min, double max, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_REAL, name, fallback, help, nullptr, min, max, TAIKAI_ROLE_UNSTATED};
}
constexpr Param boolean(const char* name, const char* fallback, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_BOOLEAN, name, fallback, help, nullptr, 0, 0, TAIKAI_ROLE_UNSTATED};
}
constexpr Param choice(const char* name, const char* fallback, const char* words, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_CHOICE, name, fallback, help, words, 0, 0, TAIKAI_ROLE_UNSTATED};
}
// One or more of the words, joined by +.
constexpr Param choices(const char* name, const char* fallback, const char* words, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_CHOICES, name, fallback, help, words, 0, 0, TAIKAI_ROLE_UNSTATED};
}
constexpr Param bytes(const char* name, const char* fallback, double min, double max, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_BYTES, name, fallback, help, nullptr, min, max, TAIKAI_ROLE_UNSTATED};
}
constexpr Param text(const char* name, const char* fallback, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_TEXT, name, fallback, help, nullptr, 0, 0, TAIKAI_ROLE_UNSTATED};
}
constexpr Param file(const char* name, const char* help) {
    return {sizeof(Param), TAIKAI_PARAM_FILE, name, nullptr, help, nullptr, 0, 0, TAIKAI_ROLE_UNSTATED};
}

// What a parameter is for: see TAIKAI_ROLE_* in abi/plugin.h.
enum class Role : std::uint8_t {
    other = TAIKAI_ROLE_OTHER,
    depth = TAIKAI_ROLE_DEPTH,
    effort = TAIKAI_ROLE_EFFORT,
    scoring = TAIKAI_ROLE_SCORING,
    shared_evaluation = TAIKAI_ROLE_SHARED_EVALUATION,
    proof_limit = TAIKAI_ROLE_PROOF_LIMIT,
    shortcut = TAIKAI_ROLE_SHORTCUT
};

constexpr Param with_role(Role role, Param param) {
    param.role = static_cast<std::uint32_t>(role);
    return param;
}

}  // namespace param

// Valid only while the AI is being constructed. To refuse a combination, throw an exception that says why.
class Params {
public:
    Params(std::span<const Param> declared, std::span<const taikai_setting> settings,
           const taikai_game_rules* game = nullptr)
        : declared_(declared), settings_(settings), game_(game) {}

    // The game that the AI is to play. It outlives the AI.
    const taikai_game_rules& game() const {
        if (game_ == nullptr) throw std::logic_error("it asks for the game's table, which the host did not give");
        return *game_;
    }

    bool declares(std::string_view name) const { return find(name) != nullptr; }
    // Whether the user set it, and whether it has a value at all. Both are false for an undeclared name.
    bool given(std::string_view name) const { return declares(name) && find(name)->given != 0; }
    bool has(std::string_view name) const { return declares(name) && find(name)->text != nullptr; }

    std::int64_t integer(std::string_view name) const { return static_cast<std::int64_t>(get(name).number); }
    double real(std::string_view name) const { return get(name).number; }
    bool boolean(std::string_view name) const { return get(name).number != 0; }
    // Of any type; empty if it has no value.
    std::string text(std::string_view name) const { return get(name).text != nullptr ? get(name).text : ""; }

private:
    const taikai_setting* find(std::string_view name) const {
        for (std::size_t i = 0; i < declared_.size(); ++i)
            if (name == declared_[i].name) return &settings_[i];
        return nullptr;
    }
    const taikai_setting& get(std::string_view name) const {
        if (const taikai_setting* setting = find(name)) return *setting;
        throw std::logic_error("it reads a parameter that it did not declare: " + std::string(name));
    }

    std::span<const Param> declared_;
    std::span<const taikai_setting> settings_;
    const taikai_game_rules* game_;
};

}  // namespace taikai

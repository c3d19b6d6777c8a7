// How a Position holds a game that came from a plugin.
#pragma once

#include <taikai/games/any_position.hpp>

namespace taikai {

// The host keeps one for each game and its parameters, until the process ends.
struct PluginGame {
    std::string name;  // with the parameters that differ from their defaults
    std::string title;
    GameDescription description;
    GameSurvey survey;
    const taikai_game_rules* table = nullptr;
    taikai_rules simple_rules{};            // its functions are for AIs alone
    std::vector<std::string> target_names;  // of the cells or columns that moves stand for

    const char* target_name(Move move) const {
        if (move == description.pass && move != no_move) return "pass";
        const auto index = static_cast<std::size_t>(move);
        return index < target_names.size() ? target_names[index].c_str() : "?";
    }
};

// Unlike an AnyPosition it takes only the memory that its game needs, so many can be kept.
class PluginPosition {
public:
    PluginPosition(const PluginGame& game, const void* bytes)
        : game_(&game), words_((table()->position_size + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t)) {
        std::memcpy(words_.data(), bytes, table()->position_size);
        status_ = table()->status(table(), data());
    }

    const PluginGame& game() const { return *game_; }
    const taikai_game_rules* table() const { return game_->table; }
    const void* data() const { return words_.data(); }
    AnyPosition any() const { return {*table(), data(), status_}; }

    GameMoves moves() const { return is_over() ? GameMoves() : any().moves(); }
    void play(Move move) { status_ = table()->play(table(), data(), move, words_.data()); }
    void end_by_repetition(int score) { status_ = {score, status_.side, 1}; }
    bool is_over() const { return status_.is_over != 0; }
    int final_score() const { return status_.score; }
    int side() const { return status_.side; }
    int empties() const { return static_cast<int>(table()->plies_left(table(), data())); }
    std::uint64_t hash() const { return table()->hash(table(), data()); }
    CellContent cell(int number) const {
        const taikai_cell content = table()->cell(table(), data(), static_cast<std::uint32_t>(number));
        return {content.piece, content.count};
    }
    int owner(int number) const {
        const int piece = cell(number).piece;
        return piece == no_piece ? nobody : table()->look->pieces[piece].side;
    }

    bool operator==(const PluginPosition& other) const {
        return game_ == other.game_ && words_ == other.words_ && is_over() == other.is_over();
    }

private:
    const PluginGame* game_;
    std::vector<std::uint64_t> words_;
    taikai_status status_{};
};

}  // namespace taikai

// The tournament's side of the NBoard protocol.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

// An engine must be told a depth, and gets this one if the user gives none.
inline constexpr int usual_nboard_depth = 6;
bool has_nboard_depth(const PlayerSpec& spec);

// What an engine says while it thinks about one position.
class NboardThinking {
public:
    explicit NboardThinking(const Position& position) : position_(position) {}

    // Returns the move once the line is the answer. It may be illegal. Throws PlayerFault, and nothing else.
    std::optional<Move> read(std::string_view line);
    const taikai_work& work() const { return work_; }

private:
    struct Finding {
        double value = 0;
        std::uint64_t depth = 0;
        std::uint32_t flags = 0;
    };

    void read_finding(const std::vector<std::string>& fields);
    Move read_answer(std::string_view answer);

    Position position_;
    std::map<Move, Finding> findings_;  // the latest for each first move
    taikai_work work_{.size = sizeof(taikai_work)};
};

}  // namespace taikai

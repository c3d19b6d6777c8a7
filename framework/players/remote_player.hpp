// How everything but a tournament's worker runs an AI: always in a process of its own. Whatever fails there is
// therefore the AI's own fault, and is thrown as a PlayerFault. If that ended the process, the next question starts
// another.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

// One thread at a time may use it. It enforces no time budget.
class RemotePlayer {
public:
    enum class Output : std::uint8_t { dropped, shown };
    // Called about five times a second during a long wait, with a plugin's nodes so far. It may throw to give up.
    using WaitHandler = std::function<void(std::uint64_t nodes)>;

    explicit RemotePlayer(Entrant entrant, Output output = Output::dropped, WaitHandler on_wait = {});

    const Entrant& entrant() const { return entrant_; }
    // The one that was put to it last.
    const Position& position() const { return line_.position; }
    const Line& line() const { return line_; }
    // After an answer.
    const std::vector<std::string>& counter_names() const { return player_->counter_names(); }

    // Optional: it spares the first question the time that starting takes.
    void start();
    // These take effect at the next question.
    void new_game(std::uint64_t seed);
    // The same player with other parameters. A thread-safe plugin keeps its process, since starting one takes
    // longer than a shallow search.
    void change_settings(const Entrant& changed);

    // The answer as it came.
    Answer ask_unchecked(Question question, const StepHandler& on_step = {}, const MctsStepHandler& on_mcts_step = {});
    // A move is legal, and probabilities sum to 1. A score is NaN where an engine left that move out.
    Answer ask(const Question& question, const StepHandler& on_step = {}, const MctsStepHandler& on_mcts_step = {});
    // The same for many that each start a new game. It spares most of the waits between the two processes.
    std::vector<Answer> ask_all(std::span<const Question> questions);

private:
    template <class Action>
    auto waiting_for(Action action);
    void note(const Question& question);

    Entrant entrant_;
    WaitHandler on_wait_;
    std::unique_ptr<Player> player_;
    Line line_;
    std::uint64_t nodes_ = 0;
    std::uint64_t seed_ = 0;
    bool game_is_new_ = true;
    bool has_new_settings_ = false;
};

// What RemotePlayer::ask() checks. Throws PlayerFault.
Answer checked_answer(const Question& question, Answer answer);

// Starts each player once, and returns for each why it failed, if it did. What they print goes to `log`.
std::vector<std::optional<StartError>> check_start(const std::vector<Entrant>& entrants,
                                                   const std::filesystem::path& log = {});

}  // namespace taikai

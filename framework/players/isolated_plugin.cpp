#include <taikai/players/kinds.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/plugin_server.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {
namespace plugin_protocol {
namespace {

Setup setup_for(const Entrant& entrant) {
    const LoadedGame* loaded = loaded_game(entrant.game);
    return {entrant, std::string(entrant.game.game()),
            loaded != nullptr ? std::optional(loaded->source) : std::nullopt};
}

std::string bytes_of(const Position& position) {
    return {static_cast<const char*>(position.data()), position.rules().position_size};
}

std::string encoded_request(const Question& question, bool wants_counts) {
    return wire::encode(Order(Request{.question = question,
                                      .position = bytes_of(question.position),
                                      .start = question.start ? bytes_of(*question.start) : "",
                                      .moves_hash = hash_of_moves(question.position),
                                      .wants_counts = wants_counts}));
}

class IsolatedPlugin final : public Player {
public:
    explicit IsolatedPlugin(const Entrant& entrant)
        : process_(entrant), limits_(entrant.spec.limits), game_(entrant.game), counter_names_(entrant.ai.counters) {
        if (is_users_game(game_)) process_.expect_failures_of_game();
        restart_as(entrant);
    }

    bool restart_as(const Entrant& entrant) override {
        process_.allow(limits_.start_timeout);
        process_.send(wire::encode(Order(setup_for(entrant))));
        await_answer({});
        return true;
    }

    // It rides with the first turn to save a round trip, unless it would then be on the clock.
    void new_game(std::uint64_t seed) override {
        if (!limits_.timed()) {
            new_seed_ = seed;
            return;
        }
        ask({.position = game_,
             .patience = {GameClock(limits_).patience()},
             .new_game = seed,
             .wanted = Wanted::nothing},
            {});
    }

    Move choose(const taikai_turn& turn, Micros patience) override {
        const std::span<const Move> history = history_of(turn);
        const Question question{.position = position_of(turn, game_),
                                .history = {history.begin(), history.end()},
                                .budget = Budget::of(turn),
                                .patience = {patience},
                                .new_game = std::exchange(new_seed_, std::nullopt),
                                .keeps_scores = turn.scores != nullptr,
                                .start = start_of(turn, game_)};
        const Answer answer = ask(question, {});
        *turn.work = answer.work;
        pass_on_scores(answer.numbers, turn);
        return answer.move;
    }

    Answer ask(const Question& question, const Listener& listener) override {
        process_.allow(question.patience.time);
        if (sent_ahead_ > 0) --sent_ahead_;
        else process_.send(encoded_request(question, listener.on_count != nullptr));
        return await_answer(listener);
    }

    void send_ahead(std::span<const Question> questions) override {
        process_.allow(questions.front().patience.time);
        std::string messages;
        for (const Question& question : questions) messages += Channel::framed(encoded_request(question, true));
        process_.write(messages);
        sent_ahead_ = questions.size();
    }

    const std::vector<std::string>& counter_names() const override { return counter_names_; }
    bool follows_core_pin() const override { return true; }
    PlayerProcess* own_process() override { return &process_; }

private:
    Answer await_answer(const Listener& listener) {
        Reply reply;
        process_.receive([&](std::string_view bytes) {
            reply = decode_reply(bytes);
            if (const auto* failed = std::get_if<Failed>(&reply))
                throw PlayerFault(FaultKind::error, failed->cause, failed->hang);
            if (const auto* nodes = std::get_if<NodeCount>(&reply); nodes != nullptr && listener.on_count)
                listener.on_count(*nodes);
            if (const auto* steps = std::get_if<Steps>(&reply); steps != nullptr && listener.on_step)
                process_.send(wire::encode(std::ranges::all_of(*steps, listener.on_step)));
            if (const auto* steps = std::get_if<MctsSteps>(&reply); steps != nullptr && listener.on_mcts_step)
                process_.send(wire::encode(std::ranges::all_of(*steps, listener.on_mcts_step)));
            return std::holds_alternative<Answer>(reply);
        });
        return std::get<Answer>(std::move(reply));
    }

    PlayerProcess process_;
    Limits limits_;
    Position game_;
    std::vector<std::string> counter_names_;
    std::optional<std::uint64_t> new_seed_;
    std::size_t sent_ahead_ = 0;
};

}  // namespace
}  // namespace plugin_protocol

std::unique_ptr<Player> start_isolated_plugin(const Entrant& entrant) {
    return std::make_unique<plugin_protocol::IsolatedPlugin>(entrant);
}

}  // namespace taikai

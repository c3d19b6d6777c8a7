#include <condition_variable>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>

#include <taikai/games/notation.hpp>
#include <taikai/players/library.hpp>
#include <taikai/players/plugin_player.hpp>
#include <taikai/players/plugin_server.hpp>
#include <taikai/players/turn_buffer.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/subprocess.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/survey.hpp>

namespace taikai {
namespace plugin_protocol {
namespace {

constexpr auto report_period = std::chrono::milliseconds(100);

class Server {
public:
    void run() {
        while (const std::optional<std::string> message = channel_.receive()) {
            try {
                send(std::visit([this]<class T>(T&& order) { return Reply(this->carry_out(std::forward<T>(order))); },
                                wire::decode<Order>(*message)));
            } catch (const PlayerFault& fault) {
                send(Failed{fault.what(), fault.hang});
            }
        }
    }

private:
    void send(const Reply& reply) {
        const std::lock_guard lock(sending_);
        if (!std::holds_alternative<Steps>(reply) && !std::holds_alternative<MctsSteps>(reply)) is_thinking_ = false;
        channel_.send(wire::encode(reply));
    }

    static PluginFile carry_out(const std::filesystem::path& path) {
        try {
            return describe_library(load_library(path), path);
        } catch (const std::exception& error) {
            return {.path = path, .error = error.what()};
        }
    }

    static GameSurvey carry_out(const GameSource& source) {
        watch_calls_of_ai();
        const LoadedGame* game = nullptr;
        try {
            game = &load_game(source);
        } catch (const std::exception& error) {
            throw PlayerFault(FaultKind::error, error.what());
        }
        try {
            return survey_game(*game);
        } catch (const GameFault& fault) {
            end_as_games_failure(fault.what());
        }
    }

    static Position game_of(const Setup& setup) {
        if (!setup.game_source) return find_game(setup.game_name).value();
        if (!setup.game_source->is_bundled) watch_calls_of_ai();
        try {
            return Position(load_game(*setup.game_source, {}, setup.entrant.game_copy));
        } catch (const std::exception& error) {
            end_as_games_failure(GameFault(setup.game_name, std::string("cannot be loaded: ") + error.what()).what());
        }
    }

    Answer carry_out(Setup setup) {
        if (!game_) game_ = game_of(setup);
        setup.entrant.game = *game_;
        player_.emplace(setup.entrant);
        return {};
    }

    Answer carry_out(Request request) {
        Question& question = request.question;
        question.position = game_.value().with_data(request.position.data());
        if (!request.start.empty()) question.start = game_->with_data(request.start.data());
        if (hash_of_moves(question.position) != request.moves_hash) {
            fail_game(*loaded_game(*game_)->table,
                      "lists other moves for a position in another process; keep all "
                      "state in the position, with no pointers, globals or chance");
        }
        if (request.wants_counts && !counter_.joinable())
            counter_ = std::jthread([this](const std::stop_token& end) { send_counts(end); });
        affinity_.stay_on(request.core);
        is_thinking_ = request.wants_counts;
        wants_steps_ = true;
        const auto on_step = [&](const taikai_step& step) {
            if (wants_steps_ && step.ply <= question.deepest_step) add_step(steps_, step);
            return wants_steps_;
        };
        const auto on_mcts_step = [&](const taikai_mcts_step& step) {
            if (wants_steps_) add_step(mcts_steps_, step);
            return wants_steps_;
        };
        Answer found = player_->answer_in(buffer_, question, {on_step, {}, on_mcts_step});
        if (!steps_.empty()) send_steps(steps_);
        if (!mcts_steps_.empty()) send_steps(mcts_steps_);
        return found;
    }

    // Steps go in bulk, but a slow search's must not wait long, since the caller may want to stop it.
    template <class Step>
    void add_step(std::vector<Step>& steps, const Step& step) {
        constexpr std::size_t most_steps = 4096;
        constexpr std::size_t steps_per_clock_reading = 256;
        steps.push_back(step);
        if (steps.size() % steps_per_clock_reading != 0) return;
        if (steps.size() == most_steps || Clock::now() - steps_sent_ > report_period / 10) send_steps(steps);
    }

    template <class Step>
    void send_steps(std::vector<Step>& steps) {
        send(std::exchange(steps, {}));
        const std::optional<std::string> goes_on = channel_.receive();
        wants_steps_ = goes_on && wire::decode<bool>(*goes_on);
        steps_sent_ = Clock::now();
    }

    void send_counts(const std::stop_token& end) {
        std::condition_variable_any alarm;
        std::unique_lock lock(sending_);
        while (!alarm.wait_for(lock, end, report_period, [&] { return end.stop_requested(); })) {
            const NodeCount nodes = std::atomic_ref(buffer_.work.nodes).load(std::memory_order_relaxed);
            if (is_thinking_) channel_.send(wire::encode(Reply(nodes)));
        }
    }

    Channel channel_{Descriptor(Launch::private_input), Descriptor(Launch::private_output)};
    std::mutex sending_;
    std::atomic<bool> is_thinking_ = false;
    ThreadAffinity affinity_;
    std::optional<Position> game_;
    std::optional<PluginPlayer> player_;
    Steps steps_;
    MctsSteps mcts_steps_;
    bool wants_steps_ = true;
    Clock::time_point steps_sent_;
    std::jthread counter_;  // a tournament wants no counts, and so has no such thread
    TurnBuffer buffer_;     // last, since it is what the AI writes to
};

}  // namespace
}  // namespace plugin_protocol

int serve_plugin() {
    prctl(PR_SET_NAME, "taikai-player");
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // so that a crash loses no finished line
    for (const int end : {Launch::private_input, Launch::private_output}) fcntl(end, F_SETFD, FD_CLOEXEC);
    run_on_ai_stack([] { plugin_protocol::Server().run(); });
    return 0;
}

}  // namespace taikai

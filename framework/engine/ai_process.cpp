#include <algorithm>
#include <random>

#include <taikai/base/text.hpp>
#include <taikai/engine/ai_process.hpp>
#include <taikai/match/clock.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {
namespace {

struct Order {
    std::optional<std::uint64_t> new_game;  // its seed
    MoveRequest request;
    TAIKAI_FIELDS(new_game, request)
};

struct Delivery {
    MoveReply reply;
    std::optional<FaultKind> fault;
    std::string cause;
    TAIKAI_FIELDS(reply, fault, cause)
};

MoveReply think(Player& player, const MoveRequest& request) {
    constexpr Micros for_ever = std::chrono::days(365);
    const Micros patience = request.patience.value_or(for_ever);
    const MoveList legal = request.position.moves();
    TurnBuffer buffer;
    buffer.pose(request.position.data(), legal, request.history);
    buffer.turn.time_us = request.budget.time_us;
    buffer.turn.clock_us = request.budget.clock_us;
    buffer.turn.increment_us = request.budget.increment_us;
    buffer.turn.node_limit = request.budget.nodes;

    MoveReply reply;
    if (request.wanted) reply.numbers = player.numbers(*request.wanted, buffer.turn, patience);
    if (reply.numbers) {
        reply.move = legal[static_cast<std::size_t>(std::ranges::max_element(*reply.numbers) - reply.numbers->begin())];
    } else {
        buffer.clear_work();
        buffer.stop = 0;
        reply.move = player.choose(buffer.turn, patience);
    }
    reply.work = buffer.work;
    reply.counter_names = player.counter_names();
    return reply;
}

void serve_orders(const Entrant& entrant, JobLink& link) {
    try {
        const std::unique_ptr<Player> player = start_player(entrant);
        link.send(wire::encode(Delivery{}));
        while (const std::optional<std::string> message = link.receive()) {
            const auto order = wire::decode<Order>(*message);
            if (order.new_game) player->new_game(*order.new_game);
            link.send(wire::encode(Delivery{.reply = think(*player, order.request)}));
        }
    } catch (const PlayerFault& fault) {
        link.send(wire::encode(Delivery{.fault = fault.kind, .cause = fault.what()}));
    }
}

}  // namespace

Budget Budget::under(const Limits& limits, const Position& position) {
    taikai_turn turn{};
    GameClock(limits).write_budget(turn, position.empties());
    return {turn.time_us, turn.clock_us, turn.increment_us, turn.node_limit};
}

void AiProcess::start() {
    if (job_ && !job_->finished()) return;
    job_.emplace([this](JobLink& link) { serve_orders(entrant_, link); },
                 JobOptions{.output = JobOptions::Output::standard_error});
    game_is_new_ = true;
    await_reply(entrant_.spec.limits.start_timeout);
}

void AiProcess::new_game(std::uint64_t seed) {
    seed_ = seed;
    game_is_new_ = true;
}

MoveReply AiProcess::ask(const MoveRequest& request) {
    start();
    Order order{.request = request};
    if (std::exchange(game_is_new_, false)) order.new_game = seed_;
    job_->send(wire::encode(order));
    return await_reply(request.patience);
}

MoveReply AiProcess::await_reply(std::optional<Micros> patience) {
    const std::optional<std::string> message = job_->receive(patience ? Clock::now() + *patience : never);
    if (!message) {
        job_.reset();
        throw PlayerFault(FaultKind::timeout, "gave no answer in " + duration_text(patience.value_or(Micros{})), true);
    }
    auto delivery = wire::decode<Delivery>(*message);
    if (!delivery.fault) return std::move(delivery.reply);
    job_.reset();
    throw PlayerFault(*delivery.fault, delivery.cause);
}

std::string any_move_text(const Position& game, Move move) {
    const Move count = game.visit([]<class G>(const G&) { return G::move_count; });
    return move >= 0 && move < count ? game.move_text(move) : "number " + std::to_string(move);
}

std::uint64_t fresh_seed() {
    constexpr std::uint64_t short_enough_to_type = 1'000'000'000;
    return std::random_device()() % short_enough_to_type;
}

}  // namespace taikai

#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/players/gtp.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/turn_buffer.hpp>

#include "quote.hpp"

namespace taikai {
namespace {

const char* gtp_colour(const Position& position) { return position.side() == 0 ? "black" : "white"; }

class GtpPlayer final : public Player {
public:
    explicit GtpPlayer(const Entrant& entrant)
        : process_(entrant), send_passes_(entrant.spec.send_passes), engine_line_(entrant.game) {
        command(fmt::format("boardsize {}", entrant.game.rules().width));  // some know only their own size
        demand("clear_board");
    }
    ~GtpPlayer() override { process_.try_write("quit\n"); }

    void new_game(std::uint64_t /*seed*/) override { stale_ = true; }

    Move choose(const taikai_turn& turn, Micros patience) override {
        process_.allow(patience);
        catch_up(turn);
        if (turn.time_us > 0) tell_time(turn);
        const Move move =
            parse_gtp_move(demand(fmt::format("genmove {}", gtp_colour(engine_line_.position))), engine_line_.start);
        if (engine_line_.position.is_legal(move)) engine_line_.play(move);
        return move;
    }

    std::optional<std::vector<double>> numbers(Numbers /*which*/, const taikai_turn& /*turn*/,
                                               Micros /*patience*/) override {
        return std::nullopt;
    }
    const std::vector<std::string>& counter_names() const override { return no_counters_; }

private:
    GtpReply command(const std::string& text) {
        process_.write_line(text);
        return parse_gtp_reply(process_.read_line());
    }

    std::string demand(const std::string& text) {
        const GtpReply reply = command(text);
        if (!reply.success)
            throw PlayerFault(FaultKind::error, fmt::format("refused '{}': {}", text, quoted_output(reply.text)));
        return reply.text;
    }

    void catch_up(const taikai_turn& turn) {
        const std::span<const Move> history = history_of(turn);
        const std::vector<Move>& known = engine_line_.moves;
        if (std::exchange(stale_, false) || std::ranges::mismatch(known, history).in1 != known.end()) {
            demand("clear_board");
            engine_line_ = Line(engine_line_.start.start());
        }
        const Position& position = engine_line_.position;
        for (const Move move : history.subspan(known.size())) {
            if (!position.is_legal(move)) break;
            if (send_passes_ || move != position.rules().pass)
                demand(fmt::format("play {} {}", gtp_colour(position), position.move_text(move)));
            engine_line_.play(move);
        }
        if (position != position_of(turn, position))
            throw PlayerFault(FaultKind::error, "GTP cannot set up a board; give the position as a list of moves");
    }

    // GTP counts whole seconds, and many engines refuse or ignore these commands.
    void tell_time(const taikai_turn& turn) {
        const bool has_clock = turn.clock_us > 0;
        const std::int64_t seconds = std::max<std::int64_t>((has_clock ? turn.clock_us : turn.time_us) / 1'000'000, 1);
        if (!std::exchange(told_time_, true))
            command(has_clock ? fmt::format("time_settings {} 0 0", seconds)
                              : fmt::format("time_settings 0 {} 1", seconds));
        command(fmt::format("time_left {} {} {}", gtp_colour(engine_line_.position), seconds, has_clock ? 0 : 1));
    }

    PlayerProcess process_;
    bool send_passes_;
    Line engine_line_;  // the game as the engine knows it
    bool stale_ = false;
    bool told_time_ = false;
    std::vector<std::string> no_counters_;
};

}  // namespace

GtpReply parse_gtp_reply(std::string_view line) {
    if (!line.starts_with('=') && !line.starts_with('?'))
        throw PlayerFault(FaultKind::error,
                          fmt::format("wrote {}, but a GTP reply starts with = or ?", quoted_output(line)));
    return {line.front() == '=', std::string(trimmed(line.substr(1)))};
}

Move parse_gtp_move(std::string_view text, const Position& game) {
    if (const std::optional<Move> move = find_move(game, text)) return *move;
    if (lower_case(text) == "resign") throw PlayerFault(FaultKind::error, "resigned");
    throw PlayerFault(FaultKind::illegal,
                      fmt::format("played {}, which is not a move in {}", quoted_output(text), game.game()));
}

std::unique_ptr<Player> start_gtp_engine(const Entrant& entrant) { return std::make_unique<GtpPlayer>(entrant); }

}  // namespace taikai

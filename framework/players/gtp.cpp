#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/players/gtp.hpp>
#include <taikai/players/gtp_game.hpp>
#include <taikai/players/kinds.hpp>
#include <taikai/players/printed_work.hpp>
#include <taikai/players/turn_buffer.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

class GtpPlayer final : public Player {
public:
    explicit GtpPlayer(const Entrant& entrant)
        : engine_(entrant),
          send_passes_(entrant.spec.send_passes),
          send_time_(entrant.spec.send_time),
          engine_line_(entrant.game) {
        // First, since a line such as set_game decides what the other commands mean.
        send_init_lines(entrant.spec, [&](const std::string& line) { engine_.demand(line); });
        if (entrant.game.plugin_game() != nullptr) settle_gtp_game(engine_, entrant);
        else engine_.ask(fmt::format("boardsize {}", entrant.game.rules().width));  // some know only their own size
        engine_.demand("clear_board");
    }

    void new_game(std::uint64_t /*seed*/) override { stale_ = true; }

    Move choose(const taikai_turn& turn, Micros patience) override {
        engine_.process().allow(patience);
        catch_up(turn);
        if (send_time_ && turn.time_us > 0) tell_time(turn);
        const std::string reply = engine_.demand(fmt::format("genmove {}", gtp_colour(engine_line_.position)));
        const Move move = parse_gtp_move(reply, engine_line_.position);
        read_printed_work(engine_.process().recent_output(), *turn.work);
        if (engine_line_.position.is_legal(move)) engine_line_.play(move);
        return move;
    }

    const std::vector<std::string>& counter_names() const override { return no_counters_; }
    PlayerProcess* own_process() override { return &engine_.process(); }

private:
    void catch_up(const taikai_turn& turn) {
        const std::span<const Move> history = history_of(turn);
        const std::vector<Move>& known = engine_line_.moves;
        if (std::exchange(stale_, false) || std::ranges::mismatch(known, history).in1 != known.end()) {
            engine_.demand("clear_board");
            engine_line_ = Line(engine_line_.start.start());
        }
        const Position& position = engine_line_.position;
        for (const Move move : history.subspan(known.size())) {
            if (!position.is_legal(move)) break;
            if (send_passes_ || move != position.rules().pass)
                engine_.demand(fmt::format("play {} {}", gtp_colour(position), position.move_text(move)));
            engine_line_.play(move);
        }
        if (position != position_of(turn, position))
            throw PlayerFault(FaultKind::error, "GTP cannot set up a board; give the position as a list of moves");
    }

    // Many engines refuse or ignore these commands.
    void tell_time(const taikai_turn& turn) {
        const bool has_clock = turn.clock_us > 0;
        const std::int64_t seconds = gtp_time(Micros(has_clock ? turn.clock_us : turn.time_us)).count();
        if (!std::exchange(told_time_, true))
            engine_.ask(has_clock ? fmt::format("time_settings {} 0 0", seconds)
                                  : fmt::format("time_settings 0 {} 1", seconds));
        engine_.ask(fmt::format("time_left {} {} {}", gtp_colour(engine_line_.position), seconds, has_clock ? 0 : 1));
    }

    GtpLink engine_;
    bool send_passes_;
    bool send_time_;
    Line engine_line_;  // the game as the engine knows it
    bool stale_ = false;
    bool told_time_ = false;
    std::vector<std::string> no_counters_;
};

}  // namespace

Move parse_gtp_move(std::string_view text, const Position& game) {
    if (const std::optional<Move> move = find_move(game, text)) return *move;
    if (lower_case(text) == "resign") throw PlayerFault(FaultKind::error, "resigned");
    throw no_such_move(text, game);
}

std::unique_ptr<Player> start_gtp_engine(const Entrant& entrant) { return std::make_unique<GtpPlayer>(entrant); }

}  // namespace taikai

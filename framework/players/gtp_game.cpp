#include "gtp_game.hpp"

#include <taikai/rules/loaded_game.hpp>
#include <taikai/sdk/random.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

[[noreturn]] void refuse_engine(const std::string& cause) { throw PlayerFault(FaultKind::error, cause); }

// True if the engine names the very game, parameters and all.
bool confirms_game(GtpLink& engine, const Position& game) {
    const GtpReply named = engine.ask(gtp_game_command);
    if (!named.success || named.text.empty()) return false;
    if (named.text == game.game()) return true;
    refuse_engine(fmt::format("it plays {}, not {}", quoted_output(named.text), game.game()));
}

void check_first_listed_game(GtpLink& engine, const Position& game) {
    const GtpReply listed = engine.ask("list_games");
    if (!listed.success || listed.text.empty()) return;
    for (const std::string_view name : {game.title(), std::string_view(loaded_game(game)->source.name)})
        if (lower_case(listed.text).find(lower_case(name)) != std::string::npos) return;
    refuse_engine(fmt::format("it plays {}, not {}; if it can do both, give it the command that chooses as `init`",
                              quoted_output(listed.text), game.title()));
}

void refuse_untold_settings(const Position& game) {
    const GameDescription& board = game.description();
    for (const Setting& setting : loaded_game(game)->source.settings) {
        if (!setting.given || setting.number == board.width || setting.number == board.height) continue;
        refuse_engine(fmt::format("GTP cannot tell it of {}={}; give it the commands that set that up as `init`",
                                  setting.name, setting.text.value_or("")));
    }
}

// An engine for another game, or one whose letters skip I as in Go, refuses some move of a whole game.
void check_trial_game(GtpLink& engine, const Entrant& entrant) {
    Random random;
    for (Line line(entrant.game); !line.position.is_over();) {
        const Position& position = line.position;
        const Move move = random.pick(position.moves());
        const std::string command = fmt::format("play {} {}", gtp_colour(position), position.legal_move_text(move));
        if (entrant.spec.send_passes || !position.must_pass()) {
            if (const GtpReply reply = engine.ask(command); !reply.success)
                refuse_engine(
                    fmt::format("it answers '{}' in a trial game of {} with {}, so its rules or its names "
                                "for cells differ; the letters must skip nothing",
                                command, position.game(), quoted_output(reply.text)));
        }
        line.play(move);
    }
}

}  // namespace

std::optional<std::string> gtp_objection(const Position& game) {
    const GameDescription& description = game.description();
    const char* cause = nullptr;
    if (description.move_target == MoveTarget::code) cause = "its moves are not single cells or columns";
    else if (!description.alternates) cause = "it does not declare that the sides alternate";
    if (cause == nullptr) return std::nullopt;
    return fmt::format("GTP cannot carry {}, since {}; use jsonl", game.game(), cause);
}

void settle_gtp_game(GtpLink& engine, const Entrant& entrant) {
    const Position& game = entrant.game;
    const GameDescription& board = game.description();
    if (!confirms_game(engine, game) && entrant.spec.init.empty()) {
        check_first_listed_game(engine, game);
        refuse_untold_settings(game);
    }
    engine.demand(board.width == board.height ? fmt::format("boardsize {}", board.width)
                                              : fmt::format("boardsize {} {}", board.width, board.height));
    engine.demand("clear_board");
    check_trial_game(engine, entrant);
}

}  // namespace taikai

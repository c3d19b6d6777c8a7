// Games in other programs' formats. Black is the first player in all three.
#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/ggf.hpp>
#include <taikai/input/known_games.hpp>
#include <taikai/input/typed.hpp>
#include <taikai/report/export.hpp>

namespace taikai {
namespace {

// Its names are on one line, but not yet escaped.
struct FiledGame {
    std::string event;
    std::string black;
    std::string white;
    const GameRecord& record;

    const Position& start() const { return record.line.start; }
    bool is_lost_on_time() const { return record.fault && record.fault->kind == FaultKind::timeout; }
    // A forfeit is lost by as much as a game can be.
    int blacks_lead() const {
        if (record.fault) return record.fault->seat == 0 ? -start().max_score() : start().max_score();
        const Position& end = record.line.position;
        return end.side() == 0 ? end.final_score() : -end.final_score();
    }
    // Calls action(position, move, its record or null).
    void for_each_move(const auto& action) const {
        Position position = start();
        for (std::size_t ply = 0; ply < record.line.moves.size(); position.play(record.line.moves[ply++]))
            action(position, record.line.moves[ply], record_at(record.records, ply));
    }
};

char colour_of(const Position& position) { return position.side() == 0 ? 'B' : 'W'; }

// As in "+1.5/8 0.012s", which chess programs write.
std::string remark_of(const MoveRecord& record) {
    std::string text = record.value ? fmt::format("{:+}", static_cast<float>(*record.value)) : "";
    if (record.depth) text += fmt::format("/{}", *record.depth);
    return fmt::format("{}{}{:.6f}s", text, text.empty() ? "" : " ", record.seconds);
}

std::string as_ggf(const FiledGame& game) {
    // GGF has no escapes.
    const auto value = [](const std::string& text) { return replaced(text, {{"[", "("}, {"]", ")"}}); };
    const char* ending = game.is_lost_on_time() ? ":t" : game.record.fault ? ":r" : "";
    std::string text =
        fmt::format("(;GM[Othello]PC[{}]PB[{}]PW[{}]RE[{:+}.000{}]{}", value(game.event), value(game.black),
                    value(game.white), game.blacks_lead(), ending, ggf_start(game.start()));
    game.for_each_move([&](const Position& position, Move move, const MoveRecord* record) {
        text += fmt::format("{}[{}", colour_of(position), ggf_move(position, move));
        // An evaluation is in the mover's own units, and readers keep a move short.
        const bool has_value = record != nullptr && record->value && std::abs(*record->value) < 1e9;
        if (record != nullptr)
            text += fmt::format("/{}/{:.3f}", has_value ? fmt::format("{:.2f}", *record->value) : "", record->seconds);
        text += ']';
    });
    return text + ";)\n";
}

std::string pgn_result(const FiledGame& game) {
    const GameDescription& rules = game.start().description();
    if (rules.fills_cells && rules.score_is_margin())
        return fmt::format("{}-{}", (rules.cells() + game.blacks_lead()) / 2, (rules.cells() - game.blacks_lead()) / 2);
    return std::array{"1-0", "1/2-1/2", "0-1"}.at(static_cast<std::size_t>(game.record.outcome));
}

std::string pgn_tags(const FiledGame& game) {
    std::string text;
    const auto tag = [&](std::string_view name, std::string_view value) {
        text += fmt::format("[{} \"{}\"]\n", name, replaced(value, {{"\\", "\\\\"}, {"\"", "\\\""}}));
    };
    const Position& start = game.start();
    const KnownGame& known = *known_game(start);
    tag("Event", game.event);
    tag("Site", "?");
    tag("Date", "????.??.??");
    tag("Round", std::to_string(game.record.index));
    tag("Black", game.black);
    tag("White", game.white);
    tag("Result", pgn_result(game));
    if (known.pdn_number != 0) tag("GameType", std::to_string(known.pdn_number));
    else tag("Variant", known.title);
    if (known.name != start.game()) tag("Size", std::to_string(start.description().width));
    if (game.record.line.starts_from_board()) tag("FEN", fen_text(start));
    if (game.record.fault) tag("Termination", game.is_lost_on_time() ? "time forfeit" : "rules infraction");
    return text;
}

// Passes are left out, as readers expect, so the moves are numbered two by two whoever makes them.
std::string as_pgn(const FiledGame& game) {
    constexpr std::size_t longest_line = 79;
    std::string text = pgn_tags(game) + '\n';
    std::size_t line_begins = text.size();
    const auto add = [&](const std::string& word) {
        const bool fits = text.size() - line_begins + 1 + word.size() <= longest_line;
        if (text.size() > line_begins) text += fits ? ' ' : '\n';
        if (text.back() == '\n') line_begins = text.size();
        text += word;
    };
    auto written = static_cast<std::size_t>(game.start().side());
    if (written == 1) add("1...");
    game.for_each_move([&](const Position& position, Move move, const MoveRecord* record) {
        if (move == position.rules().pass) return;
        const std::string number = written % 2 == 0 ? fmt::format("{}. ", written / 2 + 1) : "";
        add(number + capitalised(position.move_text(move)));
        if (record != nullptr) add('{' + remark_of(*record) + '}');
        ++written;
    });
    add(pgn_result(game));
    return text + "\n\n";
}

std::string sgf_point(const Position& game, int cell) {
    const GameDescription& board = game.description();
    if (known_game(game)->sgf_names_cells) return board.cell_name(cell);
    return {static_cast<char>('a' + cell % board.width), static_cast<char>('a' + cell / board.width)};
}

std::string sgf_result(const FiledGame& game) {
    const int lead = game.blacks_lead();
    if (lead == 0) return "0";
    const std::string winner = lead > 0 ? "B+" : "W+";
    if (game.record.fault) return winner + (game.is_lost_on_time() ? 'T' : 'F');
    return game.start().description().score_is_margin() ? winner + std::to_string(std::abs(lead)) : winner;
}

// An SGF board starts empty, so even the usual first pieces are set up.
std::string sgf_setup(const Position& start) {
    std::array<std::string, 2> pieces;
    for (int cell = 0; cell < start.cells(); ++cell)
        if (const int owner = start.owner(cell); owner != nobody)
            pieces[owner == 0 ? 0 : 1] += '[' + sgf_point(start, cell) + ']';
    if (pieces[0].empty() && pieces[1].empty()) return "";
    return fmt::format("{}{}{}{}PL[{}]", pieces[0].empty() ? "" : "AB", pieces[0], pieces[1].empty() ? "" : "AW",
                       pieces[1], colour_of(start));
}

std::string as_sgf(const FiledGame& game) {
    const auto value = [](const std::string& text) { return replaced(text, {{"\\", "\\\\"}, {"]", "\\]"}}); };
    const Position& start = game.start();
    std::string text =
        fmt::format("(;FF[4]CA[UTF-8]GM[{}]AP[Taikai:{}]SZ[{}]EV[{}]RO[{}]PB[{}]PW[{}]RE[{}]{}\n",
                    known_game(start)->sgf_number, TAIKAI_VERSION, start.description().width, value(game.event),
                    game.record.index, value(game.black), value(game.white), sgf_result(game), sgf_setup(start));
    game.for_each_move([&](const Position& position, Move move, const MoveRecord* record) {
        text +=
            fmt::format(";{}[{}]", colour_of(position), move == position.rules().pass ? "" : sgf_point(position, move));
        if (record != nullptr) text += "C[" + remark_of(*record) + ']';
    });
    return text + ")\n";
}

}  // namespace

std::uint64_t export_game_files(const Results& results, const GameFilter& filter, ExportFormat format,
                                std::ostream& out) {
    const RunInfo& info = results.info();
    const Standard standard = format == ExportFormat::ggf   ? Standard::ggf
                              : format == ExportFormat::pgn ? Standard::pgn
                                                            : Standard::sgf;
    if (const auto objection = objection_of(standard, info.game))
        throw InputError("--format", *objection + "; jsonl and csv hold any game");
    const auto write = standard == Standard::ggf ? as_ggf : standard == Standard::pgn ? as_pgn : as_sgf;
    // Readers keep a value in a buffer of some 250 bytes.
    const auto short_text = [](const std::string& text) { return valid_utf8(printable(text).substr(0, 120)); };
    return for_each_matching_game(results, filter, [&](const Pair& pair, const GameRecord& game) {
        const auto [first, second] = pair.seats(game.index);
        out << write(
            {short_text(info.name), short_text(info.players[first].name), short_text(info.players[second].name), game});
        return out.good();
    });
}

}  // namespace taikai

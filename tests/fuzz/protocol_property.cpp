#include <cmath>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/players/gtp.hpp>
#include <taikai/players/gtp_link.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/players/nboard.hpp>
#include <taikai/players/piskvork.hpp>
#include <taikai/players/printed_work.hpp>

#include "properties.hpp"

namespace taikai::fuzz {
namespace {

void check_move(Move move, const Position& game) {
    const Move count = game.visit([]<class G>(const G&) { return G::move_count; });
    require(move >= 0 && move < count, "a move belongs to the game");
}

void check_work(const taikai_work& work) {
    require(std::isfinite(work.value) && std::max(work.nodes, work.depth) <= 1ULL << 53, "numbers are in range");
}

void check_reply(const JsonlReply& reply, const Position& game) {
    check_move(reply.move, game);
    check_work(reply.work);
    for (const auto& [name, count] : reply.counters)
        require(valid_utf8(name) == name && count <= 1ULL << 53, "a counter has a name and a count");
    for (const auto& numbers : {reply.scores, reply.probabilities}) {
        require(!numbers || numbers->size() == game.moves().size(), "a number for each legal move");
        require(!numbers || std::ranges::none_of(*numbers, [](double x) { return std::isinf(x); }), "no infinity");
    }
}

// Any exception but a PlayerFault would end the tournament instead of one game.
template <class Parser>
bool accepts(Parser parser) {
    constexpr std::size_t longest_message = 2000;
    try {
        parser();
        return true;
    } catch (const PlayerFault& fault) {
        const std::string cause = fault.what();
        require(cause.size() < longest_message && valid_utf8(cause) == cause, "a fault is short text");
        require(!cause.empty(), "a fault has a cause");
        return false;
    }
}

bool accepts_nboard(std::string_view input) {
    NboardThinking thinking(Othello{});
    std::optional<Move> move;
    const bool is_sound = accepts([&] {
        for (const std::string& line : split(input, '\n')) move = move ? move : thinking.read(line);
    });
    if (move) check_move(*move, Othello{});
    check_work(thinking.work());
    return is_sound && move;
}

}  // namespace

bool check_protocol(std::string_view input) {
    bool accepted = accepts([&] { parse_jsonl_ready(input); });
    const std::optional<GtpReply> reply = parse_gtp_reply(input);
    for (const Position& game : all_games()) {
        accepted |= accepts([&] { check_reply(parse_jsonl_reply(input, game), game); });
        if (reply) accepted |= accepts([&] { check_move(parse_gtp_move(reply->text, game), game); });
    }
    accepted |= accepts_nboard(input);
    taikai_work work{};
    read_printed_work(input, work);
    check_work(work);
    for (const std::string& line : split(input, '\n')) {
        const Move cell = parse_piskvork_cell(line, Othello{}).value_or(no_move);
        require(cell >= no_move && cell < 64, "a cell is on the board");
    }
    return accepted;
}

}  // namespace taikai::fuzz

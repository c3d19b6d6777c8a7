#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/engine/serve.hpp>
#include <taikai/engine/served_ai.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/known_games.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/players/piskvork.hpp>
#include <taikai/players/printed_work.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

class PiskvorkServer {
public:
    PiskvorkServer(const Entrant& entrant, std::uint64_t seed, const OpenGame& open_game, std::istream& in)
        : entered_(entrant), open_game_(open_game), in_(in), seeds_(seed), rule_(piskvork_rule(entrant.game)) {}

    // Empty for a command that has no answer. Throws InputError or PlayerFault for one that fails.
    std::string answer(std::string_view text) {
        const std::size_t gap = std::min(text.find_first_of(" \t"), text.size());
        const std::string command = lower_case(text.substr(0, gap));
        const std::string_view rest = trimmed(text.substr(gap));
        if (command == "info") return take_info(words(lower_case(rest)));
        if (command == "about") return about();
        if (command == "start") return start(rest);
        if (command == "rectstart") return start_rectangle(split(rest, ','));
        if (command == "restart") return start(std::to_string(game().description().width));
        if (command == "begin") return begin();
        if (command == "turn") return reply_to(rest);
        if (command == "board") return read_board();
        if (command == "takeback") return take_back(rest);
        return "UNKNOWN command " + in_quotes(command);
    }

private:
    const Position& game() const {
        if (!ai_) throw InputError("", "START must come first");
        return ai_->entrant().game;
    }

    std::string about() const {
        std::string name = printable(entered_.spec.name);
        std::ranges::replace(name, '"', '\'');
        return fmt::format(R"(name="Taikai {}", version="{}")", name, TAIKAI_VERSION);
    }

    // The controller says which size and rule it is, whatever --game said.
    void open_board(int size) {
        if (ai_ && game().description().width == size && piskvork_rule(game()) == rule_) return;
        const std::optional<std::string> name = piskvork_game(entered_.game, size, rule_);
        if (!name) throw InputError("", fmt::format("it knows the rules 0 and 1, but not {}", rule_));
        Entrant entrant = entered_;
        entrant.game = open_game_(*name);
        ai_.emplace(entrant, RemotePlayer::Output::shown);
        ai_->new_game(next_game_seed(seeds_));
        ai_->start();
    }

    std::string start(std::string_view size) {
        open_board(static_cast<int>(parse_integer(size, "the size", 1, 100)));
        stones_.clear();
        if (ai_) ai_->new_game(next_game_seed(seeds_));
        return "OK";
    }

    std::string start_rectangle(const std::vector<std::string>& sizes) {
        if (sizes.size() != 2 || trimmed(sizes[0]) != trimmed(sizes[1]))
            throw InputError("", "the board must be square");
        return start(trimmed(sizes[0]));
    }

    // It must not be answered, so a rule that is not known is refused with the next move.
    std::string take_info(const std::vector<std::string>& info) {
        if (info.size() < 2) return "";
        std::string_view digits = info[1];
        const auto number =
            static_cast<std::int64_t>(std::min<std::uint64_t>(as_count(take_number(digits).value_or(0)), INT32_MAX));
        const Micros time = std::chrono::milliseconds(std::max<std::int64_t>(number, 1));
        if (info[0] == "rule") rule_ = static_cast<int>(number);
        // The controller's clock also runs while the answer travels.
        if (info[0] == "timeout_turn") told_.move_time = time * 9 / 10;
        if (info[0] == "time_increment") told_.increment = std::chrono::milliseconds(number);
        if (info[0] == "timeout_match") has_endless_clock_ = number == 0;
        if (info[0] == "timeout_match" || info[0] == "time_left")
            told_.clock = has_endless_clock_ || number == endless_piskvork_time ? std::nullopt : std::optional(time);
        if (info[0] == "max_node") told_.nodes = number > 0 ? std::optional<std::uint64_t>(number) : std::nullopt;
        return "";
    }

    Move cell_in(std::string_view text) const {
        const Move cell = parse_piskvork_cell(text, game()).value_or(no_move);
        if (cell == no_move) throw InputError("", in_quotes(text) + " is no cell of this board");
        return cell;
    }

    std::string begin() {
        stones_.clear();
        return move();
    }

    std::string reply_to(std::string_view cell) {
        std::vector<Move> stones = stones_;
        stones.push_back(cell_in(cell));
        line_of(stones);
        stones_ = std::move(stones);
        return move();
    }

    // The stones may come in any order, so the two sides' are put in turns.
    std::string read_board() {
        std::vector<std::string> rows;
        while (const std::optional<std::string> row = next_input_line(in_)) {
            if (lower_case(*row) == "done") break;
            if (!row->empty() && std::ssize(rows) <= TAIKAI_MAX_MOVES) rows.push_back(*row);
        }
        std::array<std::vector<Move>, 2> by_owner;  // its own, and the opponent's
        for (const std::string& row : rows) {
            const std::string_view owner = trimmed(std::string_view(row).substr(row.rfind(',') + 1));
            if (owner != "1" && owner != "2")
                throw InputError("", "expected x,y,1 or x,y,2, but found " + in_quotes(row));
            by_owner[owner == "1" ? 0 : 1].push_back(cell_in(row.substr(0, row.rfind(','))));
        }
        const auto& [own, theirs] = by_owner;
        if (theirs.size() != own.size() && theirs.size() != own.size() + 1)
            throw InputError("", "the opponent must have as many stones as this side, or one more");
        const std::size_t first = theirs.size() - own.size();
        stones_.clear();
        for (std::size_t ply = 0; ply < rows.size(); ++ply) stones_.push_back(by_owner[(first + ply) % 2][ply / 2]);
        return move();
    }

    std::string take_back(std::string_view cell) {
        if (stones_.empty() || stones_.back() != cell_in(cell))
            throw InputError("", "only the last move can be taken back");
        stones_.pop_back();
        return "OK";
    }

    Line line_of(const std::vector<Move>& stones) const {
        Line line(game());
        for (const Move stone : stones) {
            if (line.position.is_over()) break;
            if (!line.position.is_legal(stone)) throw InputError("", piskvork_cell(game(), stone) + " is taken");
            line.play(stone);
        }
        return line;
    }

    std::string move() {
        open_board(game().description().width);
        const Line line = line_of(stones_);
        if (!ai_ || line.position.is_over()) throw InputError("", "the game is over");
        Question question = Question::at(line, entered_.spec.limits);
        question.patience = endless_patience;
        tighten_time(question.budget, GameClock(told_).budget(line.position.likely_plies_left()));
        if (told_.nodes)
            question.budget.nodes = std::min(*told_.nodes, entered_.spec.limits.nodes.value_or(UINT64_MAX));
        const Answer answer = ai_->ask(question);
        stones_.push_back(answer.move);
        return message_of(answer) + piskvork_cell(game(), answer.move);
    }

    static std::string message_of(const Answer& answer) {
        std::string text;
        if (answer.work.depth > 0) text += fmt::format(" depth {}", answer.work.depth);
        if (answer.value()) text += fmt::format(" ev {}", answer.work.value);
        if (answer.work.nodes > 0) text += fmt::format(" nodes {}", answer.work.nodes);
        if (answer.work.playouts > 0) text += fmt::format(" playouts {}", answer.work.playouts);
        return text.empty() ? "" : "MESSAGE" + text + '\n';
    }

    const Entrant& entered_;
    const OpenGame& open_game_;
    std::istream& in_;
    Random seeds_;
    int rule_;
    std::optional<RemotePlayer> ai_;
    std::vector<Move> stones_;  // in the order of play
    Limits told_;
    bool has_endless_clock_ = false;
};

}  // namespace

void serve_piskvork(const Entrant& entrant, std::uint64_t seed, const OpenGame& open_game, std::istream& in,
                    std::ostream& out) {
    PiskvorkServer server(entrant, seed, open_game, in);
    while (const std::optional<std::string> line = next_input_line(in)) {
        if (lower_case(*line) == "end") return;
        try {
            if (const std::string reply = line->empty() ? "" : server.answer(*line); !reply.empty())
                out << reply << '\n';
        } catch (const InputError& error) {
            out << "ERROR " << printable(error.what()) << '\n';
        } catch (const PlayerFault& fault) {
            end_on_plugin_crash(entrant, fault);
            out << "ERROR " << printable(fault.what()) << '\n';
        }
        if (!out.flush()) return;
    }
}

}  // namespace taikai

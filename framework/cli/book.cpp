#include <iostream>
#include <ranges>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/players/roles.hpp>
#include <taikai/print/commands.hpp>
#include <taikai/process/signals.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {
namespace {

Entrant read_judge(const Arguments& arguments, const Position& game) {
    std::vector<Entrant> entrants;
    if (arguments.has("ai")) entrants = read_entrants(arguments, game);
    else if (std::optional<Entrant> usual = usual_judge(game, read_catalog(arguments))) entrants = {*usual};
    else throw InputError("--ai", "no bundled AI can judge this game, so give one");
    apply_limit_flags(arguments, entrants);
    return entrants.front();
}

BookRequest read_book_request(const Arguments& arguments) {
    constexpr std::int64_t most_openings = 1'000'000;
    const Position game = read_game(arguments);
    BookRequest request{.count = static_cast<std::size_t>(read_integer(arguments, "count", 100, 1, most_openings)),
                        .seed = read_seed(arguments)};
    const int longest = game.survey().longest_opening;
    if (arguments.has("positions")) request.file = read_positions_option(arguments);
    else
        request.plies = static_cast<int>(
            read_integer(arguments, "plies", std::min(game.survey().opening_plies, longest), 1, longest));
    if (arguments.has("within")) request.within = parse_real(arguments.required("within"), "--within");
    if (request.within.value_or(0) < 0)
        throw InputError("--within", "it is a distance from level, so it cannot be below 0");
    request.judge = read_judge(arguments, game);
    return request;
}

std::string shortage_of(const BookRequest& request, const Book& book) {
    std::string text =
        fmt::format("only {} of the {} were found among {} that differ", with_commas(book.openings.size()),
                    counted(request.count, "opening"), with_commas(book.judged));
    if (book.nearest_miss)
        return text + fmt::format("; the next best is {:.4g} from level, so try a wider --within", *book.nearest_miss);
    return text + "; try more --plies";
}

int book_command(const Arguments& arguments) {
    const std::optional<OutputFormat> format =
        arguments.has("format") ? std::optional(read_format(arguments)) : std::nullopt;
    const BookRequest request = read_book_request(arguments);
    ProgressLine progress;
    catch_interrupts();
    const Book book = make_book(request, read_threads(arguments), [&](const Book& so_far) {
        progress.show(request.within ? quotient(so_far.openings.size(), request.count) : std::nullopt,
                      counted(so_far.judged, "opening") + " judged");
    });
    progress.clear();
    print_book(std::cout, book, format);
    warn_of_all(book.warnings);
    if (const int status = unanswered_status(book.unanswered); status != 0) return status;
    if (book.openings.size() < request.count) throw std::runtime_error(shortage_of(request, book));
    const double widest = std::ranges::max(
        book.openings | std::views::transform([](const BookOpening& each) { return std::abs(each.value); }));
    std::cerr << fmt::format("{} values these {} of {} within {:.4g} of level.\n", printable(request.judge.spec.name),
                             with_commas(book.openings.size()), counted(book.judged, "opening"), widest);
    return 0;
}

const CommandEntry book_entry({
    .name = "book",
    .group = Group::authors,
    .summary = "Print different openings that an AI finds level",
    .options = {option::game(),
                {"count", "N", "how many; default 100"},
                {"plies", "P", "their length; default: that of a tournament's openings"},
                {"ai", "A", "who values them; default: a tree search by random games, from -1 to +1"},
                {"within", "V", "of level, on that AI's scale; default: the most level quarter"},
                {"positions", "FILE", "pick from these games, and not from random play"},
                option::config,
                option::seed,
                {"move-time", "TIME", "the AI's budget of time for each"},
                {"nodes", "N", "its budget of nodes"},
                option::timeout,
                option::threads,
                option::plugin_path,
                {"format", "F", "with the values: table, json, csv or markdown; default: only the moves"}},
    .examples = {"taikai book --game othello --count 100 --plies 8",
                 "taikai book --game connect4 --count 20 --plies 6 --ai alphabeta:depth=6 --within 10"},
    .run = book_command,
});

}  // namespace
}  // namespace taikai::cli

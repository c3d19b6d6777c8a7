#include <algorithm>
#include <ranges>

#include <taikai/report/game_filter.hpp>
#include <taikai/report/telling_losses.hpp>

namespace taikai {
namespace {

constexpr std::size_t most_losses = 50;
// For each opponent, so that a rare loss among millions of games costs no time.
constexpr std::size_t most_games_read = 200'000;

void add_losses(std::vector<Loss>& losses, const Results& results, std::size_t player, std::size_t opponent) {
    const GameFilter is_loss{{player}, ResultFilter::loss};
    std::size_t games_read = 0;
    results.for_each_game(pair_of(player, opponent), 0, [&](const Pair& pair, const GameRecord& game) {
        if (is_loss.matches(pair, game)) losses.push_back({pair, game});
        return losses.size() < most_losses && (losses.empty() || ++games_read < most_games_read);
    });
}

}  // namespace

std::vector<Loss> telling_losses(const Results& results, const Summary& summary, std::size_t player) {
    const auto forfeit = std::ranges::find(summary.forfeits, player, &Forfeit::player);
    if (forfeit != summary.forfeits.end()) return {{pair_of(forfeit->seats[0], forfeit->seats[1]), forfeit->game}};

    // Against the weakest opponents, a game stays open for longest.
    std::vector<Loss> losses;
    for (const std::size_t opponent : std::views::reverse(summary.standings)) {
        const std::optional<PairSummary> met = summary.find_pair(player, opponent);
        if (met && met->record().losses > 0 && losses.size() < most_losses)
            add_losses(losses, results, player, opponent);
    }
    // A narrow loss was most likely decided late, where a game can be solved.
    std::ranges::stable_sort(losses, {},
                             [](const Loss& loss) { return std::abs(loss.game.line.position.final_score()); });
    return losses;
}

std::vector<Loss> losses_on_the_board(const Results& results, const Summary& summary, std::size_t player,
                                      std::size_t most) {
    std::multimap<std::size_t, Loss> by_turn;
    for (const std::size_t opponent : std::views::reverse(summary.standings)) {
        const std::optional<PairSummary> met = summary.find_pair(player, opponent);
        if (!met || met->record().losses == 0 || by_turn.count(0) == most) continue;
        std::vector<Loss> against_one;
        add_losses(against_one, results, player, opponent);
        std::erase_if(against_one, [](const Loss& loss) { return loss.game.fault.has_value(); });
        for (std::size_t turn = 0; turn < against_one.size(); ++turn) by_turn.emplace(turn, against_one[turn]);
    }
    std::vector<Loss> losses;
    for (const auto& [turn, loss] : by_turn) {
        const auto is_same_game = [&line = loss.game.line](const Loss& other) { return other.game.line == line; };
        if (losses.size() < most && std::ranges::none_of(losses, is_same_game)) losses.push_back(loss);
    }
    return losses;
}

}  // namespace taikai

#include "cross_check.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/analysis/perfect.hpp>

namespace taikai {
namespace {

bool searched_to_the_end(const CompareRow& row) { return (row.flags & TAIKAI_TO_END) != 0; }

// Otherwise only its sign means anything: a proof under a depth limit, or a win scored as 1, for example.
bool gives_exact_score(const Contender& contender, const CompareRow& row) {
    if (!row.solved()) return false;
    if (contender.scores_like_files) return true;
    const double value = *row.value;
    // A final disc difference is always even.
    return contender.entrant.game.is<Othello>() && searched_to_the_end(row) && row.effort.playouts == 0 &&
           std::abs(value) <= Othello::max_score && std::fmod(value, 2) == 0;
}

bool has_own_evaluation(const Entrant& entrant) {
    const auto eval = std::ranges::find(entrant.ai.params, "eval", &ParamInfo::name);
    return eval == entrant.ai.params.end() || std::ranges::count(eval->choices, "own") > 0;
}

// All that decides the value of an exact search. Searches with the same recipe must agree.
std::string value_recipe(const Entrant& entrant, const CompareRow& row) {
    constexpr std::array<std::string_view, 9> only_speed{"algorithm", "depth", "deepening", "table", "table_size",
                                                         "symmetry",  "order", "window",    "ties"};
    const Setting* const scoring = entrant.setting("scoring");
    if (searched_to_the_end(row) && scoring != nullptr) return "end " + scoring->text.value_or("");
    // An evaluation's name means something only within its library.
    std::string recipe = fmt::format("{} {} {}", searched_to_the_end(row) ? 0 : row.effort.depth_sum,
                                     entrant.ai.file.native(), has_own_evaluation(entrant) ? entrant.ai.name : "");
    for (const Setting& setting : entrant.settings)
        if (std::ranges::count(only_speed, setting.name) == 0)
            recipe += fmt::format("\n{}={}", setting.name, setting.text.value_or(""));
    return recipe;
}

}  // namespace

void check_stated_answer(const ComparePlan& plan, CompareRow& row) {
    const FilePosition& stated = plan.positions[row.position].stated;
    if (!stated.score) return;
    const bool exactly = gives_exact_score(plan.contenders[row.contender], row);
    if (row.solved()) {
        row.checked = true;
        if (exactly ? *row.value != *stated.score : sign_of(*row.value) != sign_of(*stated.score)) {
            row.mismatch = fmt::format("its value is {}, but the file states {}", *row.value, *stated.score);
            return;
        }
    }
    const auto played = std::ranges::find(stated.move_scores, row.move, &std::pair<Move, int>::first);
    if (played == stated.move_scores.end()) return;
    row.checked = true;
    const bool claims_only_outcome = row.solved() && !exactly;
    if (claims_only_outcome ? sign_of(played->second) < sign_of(*stated.score) : played->second < *stated.score) {
        row.mismatch = fmt::format("its move {} scores {}, but the file states {} for the best",
                                   plan.game.move_text(row.move), played->second, *stated.score);
    }
}

std::vector<std::string> disagreements(const ComparePlan& plan, std::span<const CompareRow> rows) {
    std::vector<std::string> warnings;
    const auto warn = [&](const CompareRow& one, const CompareRow& other, std::string_view why) {
        warnings.push_back(fmt::format("{} and {} disagree on the value of position {} ({}): {} and {}, though {}",
                                       plan.contenders[one.contender].label(), plan.contenders[other.contender].label(),
                                       one.position + 1, plan.positions[one.position].text, *one.value, *other.value,
                                       why));
    };
    std::map<std::string, const CompareRow*> first_by_recipe;
    const CompareRow* first_solved = nullptr;
    for (const CompareRow& row : rows) {
        if (row.solved() && first_solved == nullptr) first_solved = &row;
        const CompareRow* same = &row;
        if (row.value && (row.flags & TAIKAI_MINIMAX) != 0)
            same =
                first_by_recipe.emplace(value_recipe(plan.contenders[row.contender].entrant, row), &row).first->second;
        if (same != &row && same->value != row.value)
            warn(*same, row, "both are exact searches of the same depth and evaluation");
        else if (row.solved() && sign_of(*row.value) != sign_of(*first_solved->value))
            warn(*first_solved, row, "both claim to have solved it");
    }
    return warnings;
}

}  // namespace taikai

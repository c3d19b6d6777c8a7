#include "cross_check.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/players/roles.hpp>

namespace taikai {
namespace {

bool searched_to_the_end(const CompareRow& row) { return (row.flags & TAIKAI_TO_END) != 0; }

// Otherwise only its sign means anything: a proof under a depth limit, or a win scored as 1, for example.
bool gives_exact_score(const Contender& contender, const CompareRow& row) {
    if (!row.solved()) return false;
    if (contender.entrant.ai.has_flag(TAIKAI_SOLVER)) return true;
    const Position& game = contender.entrant.game;
    const GameDescription& description = game.description();
    if (!description.score_is_margin() || !searched_to_the_end(row) || row.effort.playouts != 0) return false;
    return std::abs(*row.value) <= game.max_score() && std::fmod(*row.value, description.score_step) == 0;
}

bool shares_evaluations(const AiInfo& ai) {
    return std::ranges::any_of(
        ai.params, [&](const ParamInfo& param) { return param_role(ai, param.name) == TAIKAI_ROLE_SHARED_EVALUATION; });
}

// All that decides the value of an exact search. Searches with the same key must agree.
std::string value_key(const Entrant& entrant, const CompareRow& row) {
    const AiInfo& ai = entrant.ai;
    const Setting* const scoring = setting_with_role(entrant, TAIKAI_ROLE_SCORING);
    if (searched_to_the_end(row) && scoring != nullptr) return "end " + scoring->text.value_or("");
    // An evaluation's name means something only within its library.
    std::string key = fmt::format("{} {} {}", searched_to_the_end(row) ? 0 : row.effort.depth_sum, ai.file.native(),
                                  shares_evaluations(ai) ? "" : ai.name);
    for (const Setting& setting : entrant.settings) {
        const std::uint32_t role = param_role(ai, setting.name);
        // The depth that was reached stands for the one that was set.
        if (role != TAIKAI_ROLE_EFFORT && role != TAIKAI_ROLE_DEPTH)
            key += fmt::format("\n{}={}", setting.name, setting.text.value_or(""));
    }
    return key;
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
                                   stated.line.position.move_text(row.move), played->second, *stated.score);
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
    std::map<std::string, const CompareRow*> first_by_key;
    const CompareRow* first_solved = nullptr;
    for (const CompareRow& row : rows) {
        if (row.solved() && first_solved == nullptr) first_solved = &row;
        const CompareRow* same = &row;
        if (row.value && (row.flags & TAIKAI_MINIMAX) != 0) {
            const std::string key = value_key(plan.contenders[row.contender].entrant, row);
            same = first_by_key.emplace(key, &row).first->second;
        }
        if (same != &row && same->value != row.value)
            warn(*same, row, "both are exact searches of the same depth and evaluation");
        else if (row.solved() && sign_of(*row.value) != sign_of(*first_solved->value))
            warn(*first_solved, row, "both claim to have solved it");
    }
    return warnings;
}

}  // namespace taikai

#include <cmath>

#include <taikai/base/json.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/players/jsonl_steps.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

// In the order of their numbers, and of their bits.
constexpr std::array<std::string_view, 5> phase_names{"round", "enter", "child", "update", "done"};
constexpr std::array<std::string_view, 6> step_flag_names{"leaf",     "table_hit", "cutoff",
                                                          "research", "reduced",   "guessed"};

[[noreturn]] void refuse_step(const nlohmann::json& told, const std::string& cause) {
    throw PlayerFault(FaultKind::error,
                      fmt::format("its trace is malformed: in {}, {}", quoted_output(json_text(told)), cause));
}

// JSON has no infinity.
nlohmann::json step_number_json(double number) {
    if (std::isinf(number)) return number > 0 ? "inf" : "-inf";
    return number;
}

double step_number(const nlohmann::json& told, const char* name, double missing) {
    const nlohmann::json* value = find_field(told, name);
    if (value == nullptr) return missing;
    if (*value == "inf" || *value == "-inf") return *value == "inf" ? HUGE_VAL : -HUGE_VAL;
    if (!value->is_number()) refuse_step(told, fmt::format(R"('{}' must be a number, "inf" or "-inf")", name));
    return value->get<double>();
}

std::int32_t step_count(const nlohmann::json& told, const char* name, std::int32_t missing) {
    const double number = step_number(told, name, missing);
    if (number < -1 || number > int{TAIKAI_MAX_GAME_PLIES})
        refuse_step(told, fmt::format("'{}' is out of range", name));
    return static_cast<std::int32_t>(number);
}

std::uint32_t step_phase(const nlohmann::json& told) {
    const nlohmann::json* phase = find_field(told, "phase");
    for (std::uint32_t number = 0; phase != nullptr && number < phase_names.size(); ++number)
        if (*phase == phase_names[number]) return number;
    refuse_step(told, fmt::format("'phase' must be one of {}", fmt::join(phase_names, ", ")));
}

// The move of an `enter` is made in the node above.
bool enters_child(const taikai_step& step) { return step.phase == TAIKAI_STEP_ENTER && step.ply > 0; }

void descend(std::vector<Position>& path, const taikai_step& step) {
    path.resize(step.ply);
    path.push_back(path.back().after(step.move));
}

}  // namespace

std::string StepWriter::json_of(const taikai_step& step) {
    nlohmann::json told{{"phase", phase_names.at(step.phase)},
                        {"ply", step.ply},
                        {"depth", step.depth},
                        {"alpha", step_number_json(step.alpha)},
                        {"beta", step_number_json(step.beta)},
                        {"value", step_number_json(step.value)}};
    for (std::size_t bit = 0; bit < step_flag_names.size(); ++bit)
        if ((step.flags >> bit & 1U) != 0) told[std::string(step_flag_names[bit])] = true;
    if (step.move != no_move) told["move"] = path_.at(step.ply - (enters_child(step) ? 1 : 0)).move_text(step.move);
    if (enters_child(step)) descend(path_, step);
    return json_text(told);
}

taikai_step StepReader::read(const nlohmann::json& told) {
    if (!told.is_object()) refuse_step(told, "a step must be an object");
    taikai_step step{.size = sizeof(taikai_step),
                     .phase = step_phase(told),
                     .ply = static_cast<std::uint32_t>(step_count(told, "ply", 0)),
                     .depth = step_count(told, "depth", -1),
                     .move = no_move,
                     .alpha = step_number(told, "alpha", -HUGE_VAL),
                     .beta = step_number(told, "beta", HUGE_VAL),
                     .value = step_number(told, "value", 0)};
    for (std::size_t bit = 0; bit < step_flag_names.size(); ++bit) {
        const nlohmann::json* flag = find_field(told, std::string(step_flag_names[bit]));
        if (flag != nullptr && *flag == true) step.flags |= 1U << bit;
    }
    const std::size_t movers_ply = step.ply - (enters_child(step) ? 1 : 0);
    if (movers_ply >= path_.size()) refuse_step(told, "no node has been entered at that 'ply'");
    const nlohmann::json* name = find_field(told, "move");
    if (name == nullptr && !enters_child(step)) return step;

    const Position& position = path_[movers_ply];
    if (name != nullptr && name->is_string()) step.move = move_called(position, name->get_ref<const std::string&>());
    if (!position.is_legal(step.move)) refuse_step(told, "'move' must name a move that is legal there");
    if (enters_child(step)) descend(path_, step);
    return step;
}

}  // namespace taikai

#include <cmath>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/tuning/tuned_params.hpp>

namespace taikai {
namespace {

ParamText as_param_text(const TunedParam& param, double value, const std::string& place = "tune") {
    return {param.name, param.is_integer ? fmt::format("{:.0f}", value) : fmt::format("{}", value), place};
}

// Null for an engine's, which declares none.
const ParamInfo* declaration_of(const TunedParamSpec& spec, const Entrant& player) {
    if (player.is_engine()) return nullptr;
    std::vector<std::string> names;
    for (const ParamInfo& param : player.ai.params) {
        const bool is_number = param.type == TAIKAI_PARAM_INTEGER || param.type == TAIKAI_PARAM_REAL;
        if (is_number) names.push_back(param.name);
        if (lower_case(param.name) != lower_case(spec.name)) continue;
        if (is_number || param.type == TAIKAI_PARAM_TEXT) return &param;
        throw InputError(spec.place, fmt::format("{} takes {}, and only numbers can be tuned; try `sweep`", param.name,
                                                 param.accepts()));
    }
    throw InputError(spec.place, fmt::format("{} has no parameter {}{}", player.ai.name, in_quotes(spec.name),
                                             names.empty() ? "; it takes no number" : suggestion(spec.name, names)));
}

std::optional<double> present_value(const std::string& name, const Entrant& player) {
    const auto found = std::ranges::find(player.settings, name, &Setting::name);
    try {
        return found != player.settings.end() && found->text ? std::optional(parse_real(*found->text, ""))
                                                             : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;  // a word, such as `end`
    }
}

void settle_range(TunedParam& param, const TunedParamSpec& spec, const ParamInfo* declared) {
    const bool declares_range = declared != nullptr && declared->min != declared->max;
    if (!(spec.min && spec.max) && !declares_range)
        throw InputError(spec.place, in_quotes(spec.name) + " needs a range, such as {min: 0, max: 100}");
    param.min = spec.min.value_or(declares_range ? declared->min : 0);
    param.max = spec.max.value_or(declares_range ? declared->max : 0);
    if (param.min >= param.max)
        throw InputError(spec.place, fmt::format("its min ({}) must be below its max ({})", param.min, param.max));
    if (std::max(-param.min, param.max) > 1e15 || param.max - param.min < 1e-12)
        throw InputError(spec.place, "its range must be wider than 1e-12, and lie within 1e15 of 0");
}

bool is_whole(const TunedParam& param, const TunedParamSpec& spec, const ParamInfo* declared) {
    if (declared != nullptr && declared->type == TAIKAI_PARAM_INTEGER) {
        if (spec.is_integer == false) throw InputError(spec.place, param.name + " takes only integers");
        return true;
    }
    if (declared != nullptr && declared->type == TAIKAI_PARAM_REAL) return spec.is_integer.value_or(false);
    // From 0 to 1 hardly means two values.
    const bool looks_whole =
        spec.has_only_whole_numbers && param.max - param.min > 2 && param.start == std::round(param.start);
    return spec.is_integer.value_or(looks_whole);
}

TunedParam settle_param(const TunedParamSpec& spec, const Entrant& player) {
    const ParamInfo* declared = declaration_of(spec, player);
    TunedParam param{.name = declared != nullptr ? declared->name : spec.name};
    settle_range(param, spec, declared);
    const std::optional<double> start = spec.start ? spec.start : present_value(param.name, player);
    param.start = start.value_or(param.min);
    param.is_integer = is_whole(param, spec, declared);
    if (!start) param.start = param.is_integer ? std::round((param.min + param.max) / 2) : (param.min + param.max) / 2;
    if (param.start < param.min || param.start > param.max) {
        throw InputError(spec.place, fmt::format("its {} ({}) lies outside its range, from {} to {}{}",
                                                 spec.start ? "start" : "present value", param.start, param.min,
                                                 param.max, spec.start ? "" : "; give a `start`"));
    }
    param.step = spec.step.value_or(std::max((param.max - param.min) / 10, param.is_integer ? 0.5 : 0));
    if (param.step <= 0 || param.step > param.max - param.min)
        throw InputError(spec.place, "its step must be above 0, and no wider than its range");
    for (const double value : {param.min, param.max, param.start}) {
        if (param.is_integer && value != std::round(value))
            throw InputError(spec.place,
                             fmt::format("{} is tuned in whole numbers, and {} is none", param.name, value));
        with_settings(player, {as_param_text(param, value, spec.place)});
    }
    return param;
}

}  // namespace

std::vector<TunedParam> settle_params(const std::vector<TunedParamSpec>& specs, const Entrant& player) {
    std::vector<TunedParam> params;
    for (const TunedParamSpec& spec : specs) {
        TunedParam param = settle_param(spec, player);
        if (std::ranges::count(params, param.name, &TunedParam::name) > 0)
            throw InputError(spec.place, "the parameter " + in_quotes(param.name) + " is given twice");
        params.push_back(std::move(param));
    }
    return params;
}

std::vector<ParamText> as_param_texts(const std::vector<TunedParam>& params, const ParamValues& values) {
    std::vector<ParamText> texts;
    texts.reserve(params.size());
    for (std::size_t index = 0; index < params.size(); ++index)
        texts.push_back(as_param_text(params[index], values[index]));
    return texts;
}

ParamValues start_values(const std::vector<TunedParam>& params) {
    ParamValues values(params.size());
    std::ranges::transform(params, values.begin(), &TunedParam::start);
    return values;
}

}  // namespace taikai

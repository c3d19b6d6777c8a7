#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/engine_params.hpp>
#include <taikai/sdk/implied_roles.hpp>

namespace taikai {
namespace {

bool mentions_param(const PlayerSpec& spec, const std::string& param) {
    const auto mentions = [&](const std::string& text) { return text.find('{' + param + '}') != std::string::npos; };
    return std::any_of(spec.command.begin() + 1, spec.command.end(), mentions) ||
           std::ranges::any_of(spec.init, mentions);
}

}  // namespace

bool has_place_for(const PlayerSpec& spec, const std::string& param) {
    if (spec.protocol == Protocol::jsonl) return true;
    return mentions_param(spec, param) || (spec.protocol == Protocol::nboard && param == implied::depth_name);
}

void check_engine_params(const PlayerSpec& spec) {
    if (spec.protocol == Protocol::jsonl) return;
    for (const ParamText& param : spec.params) {
        if (printable(param.value) != param.value)
            throw InputError(param.place,
                             "this value would become part of a line, so it cannot hold a control character");
        if (has_place_for(spec, param.name)) continue;
        throw InputError(param.place, fmt::format("{} cannot carry parameters; write {{{}}} where this one belongs in "
                                                  "`command` or `init`",
                                                  protocol_title(spec.protocol), param.name));
    }
}

PlayerSpec with_params_filled_in(PlayerSpec spec) {
    if (spec.protocol == Protocol::jsonl) return spec;
    std::map<std::string, std::string> values;
    for (const ParamText& param : spec.params) {
        values['{' + param.name + '}'] = param.value;
        // Last, so that it counts rather than a depth in `init`.
        if (!mentions_param(spec, param.name)) spec.init.push_back("set depth " + param.value);
    }
    for (std::string& word : spec.command) word = replaced(word, values);
    for (std::string& line : spec.init) line = replaced(line, values);
    return spec;
}

}  // namespace taikai

#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/players/entrant.hpp>

namespace taikai {
namespace {

std::string size_text(double bytes) {
    for (const auto& [shift, unit] : {std::pair{30, "GiB"}, {20, "MiB"}, {10, "KiB"}}) {
        const auto whole = static_cast<std::uint64_t>(bytes);
        if (whole > 0 && whole % (1U << shift) == 0) return fmt::format("{}{}", whole >> shift, unit);
    }
    return fmt::format("{:.0f}", bytes);
}

const std::string* find_choice(const ParamInfo& param, std::string_view text) {
    const auto found = std::ranges::find(param.choices, lower_case(trimmed(text)), lower_case);
    return found == param.choices.end() ? nullptr : &*found;
}

InputError refusal(const ParamInfo& param, const ParamText& value) {
    return {value.place, fmt::format("{} takes {}, not '{}'", param.name, param.accepts(), value.value)};
}

std::string read_choices(const ParamInfo& param, const ParamText& value) {
    std::vector<std::string> parts{value.value};
    if (param.type == TAIKAI_PARAM_CHOICES) parts = split(value.value, '+');
    for (std::string& part : parts) {
        const std::string* choice = find_choice(param, part);
        if (choice == nullptr)
            throw InputError(value.place,
                             fmt::format("unknown {} '{}'{}", param.name, part, suggestion(part, param.choices)));
        part = *choice;
    }
    return fmt::format("{}", fmt::join(parts, "+"));
}

double read_number(const ParamInfo& param, const ParamText& value) {
    constexpr std::int64_t exact_in_double = std::int64_t{1} << 53;
    double number = 0;
    try {
        if (param.type == TAIKAI_PARAM_BOOLEAN) number = parse_boolean(value.value, "") ? 1 : 0;
        else if (param.type == TAIKAI_PARAM_REAL) number = parse_real(value.value, "");
        else if (param.type == TAIKAI_PARAM_BYTES) number = static_cast<double>(parse_bytes(value.value, ""));
        else number = static_cast<double>(parse_integer(value.value, "", -exact_in_double, exact_in_double));
    } catch (const InputError&) {
        throw refusal(param, value);
    }
    if (param.min != param.max && (number < param.min || number > param.max)) throw refusal(param, value);
    return number;
}

Setting read_setting(const ParamInfo& param, const ParamText& value, const std::filesystem::path& directory) {
    Setting setting{.name = param.name, .text = value.value};
    if (param.type == TAIKAI_PARAM_CHOICE || param.type == TAIKAI_PARAM_CHOICES) {
        setting.text = read_choices(param, value);
    } else if (param.type == TAIKAI_PARAM_FILE) {
        setting.text = std::filesystem::absolute(directory / value.value).lexically_normal();
        if (value.value.empty() || !std::filesystem::exists(*setting.text))
            throw InputError(value.place,
                             fmt::format("{}: there is no file {}", param.name, shown_path(*setting.text)));
    } else if (const std::string* word = find_choice(param, value.value)) {
        setting.text = *word;
    } else if (param.type != TAIKAI_PARAM_TEXT) {
        setting.number = read_number(param, value);
        if (param.type == TAIKAI_PARAM_BOOLEAN) setting.text = setting.number != 0 ? "true" : "false";
        else setting.text = fmt::format("{}", setting.number);
    }
    return setting;
}

}  // namespace

std::string ParamInfo::accepts() const {
    const std::string range = min == max ? "" : fmt::format(" from {} to {}", min, max);
    const std::string listed = fmt::format("{}", fmt::join(choices, ", "));
    switch (type) {
        case TAIKAI_PARAM_INTEGER: return "an integer" + range + (choices.empty() ? "" : ", or " + listed);
        case TAIKAI_PARAM_REAL: return "a number" + range;
        case TAIKAI_PARAM_BOOLEAN: return "true or false";
        case TAIKAI_PARAM_CHOICE: return "one of " + listed;
        case TAIKAI_PARAM_CHOICES: return "any of " + listed + ", joined by +";
        case TAIKAI_PARAM_BYTES:
            return min == max ? "a size" : "a size from " + size_text(min) + " to " + size_text(max);
        case TAIKAI_PARAM_FILE: return "a file";
        default: return "text";
    }
}

std::vector<Setting> resolve_settings(const PlayerSpec& spec, const AiInfo& ai) {
    std::vector<Setting> settings;
    if (!spec.command.empty()) {
        for (const ParamText& param : spec.params)
            settings.push_back({.name = param.name, .text = param.value, .given = true});
        return settings;
    }
    std::vector<std::string> names;
    for (const ParamInfo& param : ai.params) {
        names.push_back(param.name);
        settings.push_back({.name = param.name});
    }
    for (const ParamText& value : spec.params) {
        const auto found = std::ranges::find(names, lower_case(value.name), lower_case);
        if (found == names.end()) {
            throw InputError(value.place,
                             fmt::format("{} has no parameter '{}'{}", ai.name, value.name,
                                         names.empty() ? "; it takes none" : suggestion(value.name, names)));
        }
        const auto index = static_cast<std::size_t>(found - names.begin());
        if (settings[index].given) throw InputError(value.place, fmt::format("{} is set twice", *found));
        settings[index] = read_setting(ai.params[index], value, spec.directory);
        settings[index].given = true;
    }
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const ParamInfo& param = ai.params[i];
        if (settings[i].given || !param.default_value) continue;
        const std::string place = shown_path(ai.file) + ": a default of " + ai.name;
        settings[i] = read_setting(param, {param.name, *param.default_value, place}, spec.directory);
    }
    return settings;
}

}  // namespace taikai

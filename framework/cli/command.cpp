#include "command.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include <taikai/base/error.hpp>

namespace taikai::cli {
namespace {

std::vector<Command>& registered_commands() {
    static std::vector<Command> commands;
    return commands;
}

}  // namespace

CommandEntry::CommandEntry(Command command) {
    std::vector<Command>& commands = registered_commands();
    commands.push_back(std::move(command));
    // `run` leads, as it is the one that a newcomer wants.
    std::ranges::sort(commands, {}, [](const Command& c) { return std::tuple(c.group, c.name != "run", c.name); });
}

const std::vector<Command>& all_commands() { return registered_commands(); }

std::optional<OptionText> Arguments::with_place(const std::string& option) const {
    return has(option) ? std::optional(options_.at(option).front()) : std::nullopt;
}

std::optional<std::string> Arguments::find(const std::string& option) const {
    return has(option) ? std::optional(required(option)) : std::nullopt;
}

std::vector<std::string> Arguments::all(const std::string& option) const {
    std::vector<std::string> values;
    if (has(option)) std::ranges::transform(options_.at(option), std::back_inserter(values), &OptionText::value);
    return values;
}

const std::string& Arguments::required(const std::string& option) const {
    if (!has(option)) throw InputError("", fmt::format("{0} needs --{1}; see `taikai {0} --help`", command_, option));
    return options_.at(option).front().value;
}

const std::string& Arguments::required_operand(const std::string& what) const {
    if (!operand_) throw InputError("", fmt::format("{0} needs {1}; see `taikai {0} --help`", command_, what));
    return *operand_;
}

}  // namespace taikai::cli

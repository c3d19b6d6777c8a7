#include <algorithm>
#include <array>
#include <ostream>

#include <fmt/format.h>

#include "command.hpp"

namespace taikai::cli {

void print_overview(std::ostream& out) {
    constexpr std::array headings{"Tournaments", "Studying AIs", "Writing an AI"};
    out << "Taikai plays tournaments between game AIs and shows how much search each one paid.\n\n"
           "Usage: taikai COMMAND [OPTIONS]\n";
    for (std::size_t group = 0; group < headings.size(); ++group) {
        out << '\n' << headings[group] << ":\n";
        for (const Command& command : all_commands())
            if (command.group == static_cast<Group>(group))
                out << fmt::format("  {:<9}{}\n", command.name, command.summary);
    }
    out << "\nTry:  taikai run --game othello --ai random --ai alphabeta\n"
           "`taikai COMMAND --help` lists a command's options.\n";
}

void print_command_help(std::ostream& out, const Command& command) {
    out << fmt::format("{}\n\nUsage: taikai {} {}{}[OPTIONS]\n\n", command.summary, command.name, command.operand,
                       command.operand.empty() ? "" : " ");
    std::size_t width = 0;
    for (const Option& option : command.options) width = std::max(width, option.name.size() + option.value.size() + 1);
    for (const Option& option : command.options)
        out << fmt::format("  --{:<{}}  {}\n", option.name + " " + option.value, width, option.help);
    if (!command.examples.empty()) out << "\nExamples:\n";
    for (const std::string& example : command.examples) out << "  " << example << '\n';
}

}  // namespace taikai::cli

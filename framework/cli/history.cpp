#include <iostream>

#include <taikai/print/commands.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

int history_command(const Arguments& arguments) {
    const std::optional<OutputFormat> format = read_format_or_page(arguments);
    const History history = read_history(arguments.required_operand("a results folder"));
    if (format) print_history(std::cout, history, *format);
    else write_history_page(std::cout, history);
    return 0;
}

const CommandEntry history_entry({
    .name = "history",
    .group = Group::tournaments,
    .operand = "DIR",
    .summary = "Show a folder's runs, and rate each version of its players",
    .options = {option::format_or_page},
    .examples = {"taikai history reports/othello"},
    .run = history_command,
});

}  // namespace
}  // namespace taikai::cli

#include <algorithm>
#include <csignal>
#include <iostream>

#include <boost/program_options.hpp>
#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/plugin_server.hpp>

#include "command.hpp"

namespace taikai::cli {
namespace {

namespace po = boost::program_options;

const Command& find_command(const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : all_commands()) {
        if (command.name == name) return command;
        if (command.group != Group::hidden) names.push_back(command.name);
    }
    throw InputError("", fmt::format("unknown command '{}'{}", name, suggestion(name, names)));
}

std::vector<po::option> tokenise(const Command& command, const std::vector<std::string>& typed) {
    po::options_description described;
    std::vector<std::string> names;
    for (const Option& option : command.options) {
        if (option.value.empty()) described.add_options()(option.name.c_str(), "");
        else described.add_options()(option.name.c_str(), po::value<std::string>(), "");
        names.push_back("--" + option.name);
    }
    try {
        // No abbreviations, which a later flag could make ambiguous.
        const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
        return po::command_line_parser(typed).options(described).style(style).run().options;
    } catch (const po::unknown_option& error) {
        const std::string name = split(error.get_option_name(), '=').front();
        throw InputError("", fmt::format("{} has no option {}{}", command.name, name, suggestion(name, names)));
    } catch (const po::error& error) {
        throw InputError("", error.what());
    }
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& typed) {
    std::map<std::string, std::vector<OptionText>> options;
    std::optional<std::string> operand;
    for (const po::option& token : tokenise(command, typed)) {
        const std::string value = token.value.empty() ? "" : token.value.front();
        if (token.position_key >= 0) {
            if (operand || command.operand.empty())
                throw InputError("", fmt::format("unexpected '{}'; see `taikai {} --help`", value, command.name));
            operand = value;
            continue;
        }
        const Option& option = *std::ranges::find(command.options, token.string_key, &Option::name);
        // Only a real flag, since a board may start with dashes too.
        const auto value_names = [&](const Option& other) {
            return value.substr(0, value.find('=')) == "--" + other.name;
        };
        if (token.original_tokens.size() > 1 && std::ranges::any_of(command.options, value_names))
            throw InputError("--" + option.name, "it needs a value before " + value);
        if (options.contains(option.name) && !option.repeats) throw InputError("--" + option.name, "it is given twice");
        options[option.name].push_back({value, "--" + option.name});
    }
    return {command.name, std::move(options), std::move(operand)};
}

int dispatch(std::vector<std::string> typed) {
    if (typed.empty()) {
        print_overview(std::cerr);
        return 2;
    }
    const std::string name = typed.front();
    typed.erase(typed.begin());
    const auto asks_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    if (name == "--version") std::cout << "taikai " TAIKAI_VERSION "\n";
    else if ((name == "help" || asks_help(name)) && typed.empty()) print_overview(std::cout);
    else if (name == "help" || asks_help(name)) print_command_help(std::cout, find_command(typed.front()));
    else if (std::ranges::any_of(typed, asks_help)) print_command_help(std::cout, find_command(name));
    else return find_command(name).run(parse_arguments(find_command(name), typed));
    return 0;
}

int complain(const std::exception& error, int status) {
    std::cout.flush();
    std::cerr << "error: " << printable_lines(error.what()) << '\n';
    return status;
}

}  // namespace
}  // namespace taikai::cli

int main(int count, char** arguments) {
    using namespace taikai;
    try {
        if (count == 2 && std::string_view(arguments[1]) == plugin_server_argument) return serve_plugin();
        std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is then an error that can be explained
        const int status = cli::dispatch({arguments + 1, arguments + count});
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return status;
    } catch (const Interrupted&) {
        std::cerr << "Interrupted.\n";
        return 130;
    } catch (const InputError& error) {
        return cli::complain(error, 2);
    } catch (const std::exception& error) {
        return cli::complain(error, 1);
    }
}

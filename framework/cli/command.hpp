// A command is one file that defines a `const CommandEntry`. It parses, calls, and prints.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <taikai/config/compare_config.hpp>

namespace taikai::cli {

struct Option {
    std::string name;   // without dashes
    std::string value;  // a placeholder such as "N"; empty for a switch
    std::string help;
    bool repeats = false;
};

class Arguments {
public:
    Arguments(std::string command, std::map<std::string, std::vector<OptionText>> options,
              std::optional<std::string> operand)
        : command_(std::move(command)), options_(std::move(options)), operand_(std::move(operand)) {}

    // For an option that was not typed.
    void set_from_config(const std::string& option, const OptionText& text) { options_.try_emplace(option, 1, text); }

    bool has(const std::string& option) const { return options_.contains(option); }
    std::optional<OptionText> with_place(const std::string& option) const;
    std::optional<std::string> find(const std::string& option) const;
    std::vector<std::string> all(const std::string& option) const;
    // These two throw InputError if it is missing.
    const std::string& required(const std::string& option) const;
    const std::string& required_operand(const std::string& what) const;
    const std::optional<std::string>& operand() const { return operand_; }

private:
    std::string command_;
    std::map<std::string, std::vector<OptionText>> options_;
    std::optional<std::string> operand_;
};

// The groups of `taikai --help`, in order.
enum class Group : std::uint8_t { tournaments, analysis, authors, hidden };

struct Command {
    std::string name;
    Group group;
    std::string operand;  // such as "DIR" or "[CONFIG]"; empty if it takes none
    std::string summary;  // one short line
    std::vector<Option> options;
    std::vector<std::string> examples;  // whole command lines
    int (*run)(const Arguments&);       // returns the exit status; see base/error.hpp
};

struct CommandEntry {
    explicit CommandEntry(Command command);
};

const std::vector<Command>& all_commands();
void print_overview(std::ostream& out);
void print_command_help(std::ostream& out, const Command& command);

}  // namespace taikai::cli

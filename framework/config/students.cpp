// Turns the key `submissions` into players.
#include <fmt/format.h>

#include <taikai/config/parts.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/intake/build.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using intake::Submission;

// Nobody reads a student's code before it runs, so a leak or an endless loop must cost little.
Limits limits_for_students(Limits limits) {
    constexpr Limits::Time usual_timeout = std::chrono::seconds(10);
    if (!limits.memory) limits.memory = std::uint64_t{1} << 30;
    if (!limits.timeout && !limits.timed()) limits.timeout = usual_timeout;
    return limits;
}

// Left to itself, Java sizes its heap and its threads by the machine, and not by the limits.
std::vector<std::string> java_run_command(const PlayerSpec& player, const fs::path& classes) {
    std::vector<std::string> command{"java", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=1", "-XX:-UsePerfData",
                                     "-Xms16m"};
    const std::uint64_t heap_mebibytes = std::max<std::uint64_t>((player.limits.memory.value() >> 20) / 2, 16);
    command.push_back(fmt::format("-Xmx{}m", heap_mebibytes));
    command.insert(command.end(), {"-cp", classes, player.submission->program.main_class});
    return command;
}

// Paths in the command are relative, so that the config's folder can move and keep its games.
void set_program(PlayerSpec& player) {
    const Submission& submission = *player.submission;
    const intake::Program& program = submission.program;
    if (submission.setback) {
        player.plugin = submission.source;  // never opened: resolving it gives the setback
        return;
    }
    const fs::path entry = submission.folder / program.entry;
    player.cwd = submission.build ? submission.folder : entry.parent_path();
    if (!submission.build) {
        player.command = {program.language == intake::Language::python ? "python3" : "node", "." / entry.filename()};
        if (program.is_function && std::ranges::count(player.params, "function", &ParamText::name) == 0)
            add_param(player, {"function", "choose", player.place});
        return;
    }
    const fs::path built = intake::built_file(submission);
    if (program.is_plugin) player.plugin = built;
    else if (program.language == intake::Language::java)
        player.command = java_run_command(player, built.lexically_relative(player.cwd));
    else player.command = {built.lexically_relative(player.cwd)};
}

std::vector<Submission> chosen_students(const intake::Class& taken, const yaml::Node* student) {
    if (student == nullptr) return taken.submissions;
    yaml::Names names;
    for (const auto known_by : {&Submission::player_name, &Submission::id})
        for (const Submission& submission : taken.submissions)
            if (submission.*known_by == student->any_text()) return {submission};
    for (const Submission& submission : taken.submissions) names.push_back(submission.player_name);
    throw student->error(unknown_name("student", student->scalar, names));
}

}  // namespace

std::vector<DraftPlayer> read_students(const yaml::Node& item, const PlayerSpec& shared) {
    const yaml::Node& source = *item.find("submissions");
    const yaml::Node* main = item.find("main");
    const yaml::Node* student = item.find("student");
    const yaml::Node* name = item.find("name");
    if (name != nullptr && student == nullptr)
        throw InputError(name->key_place, "each player is named after its student; 'name' goes only with 'student'");
    const intake::Class& taken = intake::take_in_class(
        source.path(shared.directory), main != nullptr ? main->filled_text() : "", shared.directory, source.place);

    std::vector<DraftPlayer> players;
    for (Submission& submission : chosen_students(taken, student)) {
        PlayerSpec player = shared;
        if (name == nullptr) player.name = submission.player_name;
        player.limits = limits_for_students(shared.limits);
        intake::plan_build(submission, player.limits.build_timeout, player.sandbox);
        player.submission = std::make_shared<const Submission>(std::move(submission));
        set_program(player);
        players.push_back({.spec = std::move(player), .named = name != nullptr, .matched = true});
    }
    if (student == nullptr) players.front().warnings = taken.warnings;
    return players;
}

}  // namespace taikai

// One student's entry to a contest: who it is from, what program it holds, and where its copy lies.
#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace taikai::intake {

enum class Language : std::uint8_t { python, javascript, java, c, cpp };
inline constexpr std::array language_names{"Python", "JavaScript", "Java", "C", "C++"};

// The words of the column `status` in the grades.
namespace status {
inline constexpr const char* played = "played";
inline constexpr const char* missing = "missing";
inline constexpr const char* ambiguous = "ambiguous";
inline constexpr const char* refused = "refused";
inline constexpr const char* no_compiler = "no compiler";
inline constexpr const char* build_failed = "build failed";
inline constexpr const char* start_failed = "start failed";
}  // namespace status

// Why a student is left out.
struct Setback {
    std::string status;
    std::string reason;
};

// Paths count from the student's folder.
struct Program {
    Language language = Language::python;
    std::string entry;
    std::vector<std::string> sources{};  // to compile
    std::vector<std::string> header_folders{};
    std::string main_class{};
    bool is_plugin = false;
    bool is_function = false;  // a Python file that only defines choose()
};

struct BuildPlan {
    std::vector<std::string> command;  // without its output, which goes to a draft of `folder`
    std::filesystem::path folder;      // named by all that decides the build
    std::chrono::microseconds timeout{};
    bool is_sandboxed = true;
};

struct Submission {
    std::string id;
    std::string name;
    std::string player_name;       // with the ID, if another student has that name
    std::filesystem::path source;  // the class's folder or archive
    std::string main_name;         // as the config gives it

    std::optional<Setback> setback{};  // if it is set, the rest are not
    std::filesystem::path folder{};    // named by its contents
    Program program{};
    std::optional<BuildPlan> build{};
};

struct Class {
    std::vector<Submission> submissions;  // by lot, so that a place in the list tells nothing of a name
    std::vector<std::string> warnings;
};

// Unpacks each student's files under `directory`/.taikai, once in a process. Throws InputError at `place`.
const Class& take_in_class(const std::filesystem::path& source, const std::string& main_name,
                           const std::filesystem::path& directory, const std::string& place);

inline constexpr const char* cache_name = ".taikai";

}  // namespace taikai::intake

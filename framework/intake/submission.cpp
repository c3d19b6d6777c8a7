#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/intake/archive.hpp>
#include <taikai/intake/program.hpp>
#include <taikai/intake/roster.hpp>
#include <taikai/intake/student_files.hpp>

namespace taikai::intake {
namespace {

namespace fs = std::filesystem;

std::string some_of(std::vector<std::string> names) {
    constexpr std::size_t most_named = 8;
    const std::size_t more = names.size() - std::min(names.size(), most_named);
    names.resize(names.size() - more);
    for (std::string& name : names) name = in_quotes(name);
    if (more > 0) names.push_back(with_commas(more) + " more");
    return fmt::to_string(fmt::join(names, ", "));
}

Setback nothing_to_run(const FileSet& files) {
    std::vector<std::string> names;
    for (const auto& [path, file] : files) names.push_back(path);
    if (names.empty()) return {status::missing, "no file was handed in"};
    return {status::missing, "there is no program in Python, JavaScript, Java, C or C++ among " + some_of(names)};
}

// Archives are opened only while no program is in sight, since one beside a program may be its data.
std::vector<std::string> unpack_until_found(FileSet& files, const std::string& main_name) {
    constexpr int deepest_archive = 3;
    Allowance allowance(most_student_bytes, most_student_files);
    for (int depth = 0;; ++depth) {
        tidy_files(files, allowance, depth == 0);
        std::vector<std::string> entries = find_entries(files, main_name);
        const bool has_archives = std::ranges::any_of(files, is_archive_name, &FileSet::value_type::first);
        if (!entries.empty() || !has_archives) return entries;
        if (depth == deepest_archive) throw Refusal("its archives lie more than three deep");
        unpack_archives(files, allowance);
    }
}

void take_in_student(Submission& submission, FileSet files, const fs::path& cache) {
    try {
        const std::vector<std::string> entries = unpack_until_found(files, submission.main_name);
        if (entries.empty()) {
            submission.setback = nothing_to_run(files);
        } else if (entries.size() > 1) {
            submission.setback = {status::ambiguous, "it is not clear which is the program: " + some_of(entries)};
        } else {
            submission.program = program_at(files, entries.front());
            submission.folder = store_files(std::move(files), submission.program, cache);
        }
    } catch (const Refusal& refusal) {
        submission.setback = {status::refused, refusal.what()};
    }
}

Roster read_roster(const fs::path& source) {
    Allowance allowance(most_class_bytes, most_class_files);
    FileSet files = fs::is_directory(source) ? read_folder(source, allowance)
                                             : read_archive(read_file_bytes(source, most_class_bytes), allowance);
    return split_by_student(std::move(files), without_archive_ending(guessed_name(source.filename().string())),
                            allowance);
}

Class read_class(const fs::path& source, const std::string& main_name, const fs::path& cache) {
    Roster roster = read_roster(source);
    if (roster.students.empty()) throw Refusal("it holds no student's folder, archive or program");
    Class taken;
    for (HandIn& student : roster.students) {
        const bool shares_name = std::ranges::count(roster.students, student.name, &HandIn::name) > 1;
        Submission& submission = taken.submissions.emplace_back(Submission{
            student.id, student.name, shares_name ? fmt::format("{} ({})", student.name, student.id) : student.name,
            source, main_name});
        take_in_student(submission, std::move(student.files), cache);
    }
    std::ranges::sort(taken.submissions, {},
                      [](const Submission& each) { return hash_text(each.id + '/' + each.name); });
    if (!roster.passed_over.empty())
        taken.warnings.push_back(fmt::format("{} holds files that are no student's, and were passed over: {}",
                                             shown_path(source), some_of(roster.passed_over)));
    return taken;
}

}  // namespace

const Class& take_in_class(const fs::path& source, const std::string& main_name, const fs::path& directory,
                           const std::string& place) {
    static std::mutex taking;
    static std::map<std::tuple<fs::path, std::string, fs::path>, Class> taken;
    const std::lock_guard lock(taking);
    const std::tuple key{source, main_name, directory};
    if (taken.contains(key)) return taken.at(key);
    if (std::error_code ignored; !fs::exists(source, ignored))
        throw InputError(place, "there is no folder or archive " + in_quotes(shown_path(source)));
    try {
        return taken[key] = read_class(source, main_name, directory / cache_name);
    } catch (const Refusal& refusal) {
        throw InputError(place, fmt::format("{} is refused: {}", shown_path(source), refusal.what()));
    } catch (const std::system_error& error) {
        throw InputError(place, fmt::format("the submissions cannot be unpacked into {}: {}",
                                            shown_path(directory / cache_name), error.code().message()));
    }
}

}  // namespace taikai::intake

#include <algorithm>
#include <optional>
#include <regex>

#include <taikai/base/text.hpp>
#include <taikai/intake/archive.hpp>
#include <taikai/intake/program.hpp>
#include <taikai/intake/roster.hpp>

namespace taikai::intake {
namespace {

using Entries = std::map<std::string, FileSet>;

struct Owner {
    std::string id;
    std::string name;
    std::string file_name{};  // what the student called a loose file
};

bool is_loose_file(const FileSet& inside) { return inside.contains(""); }

// "Ada Lovelace_1234_assignsubmission_file_", as a folder or in front of a file's name.
std::optional<Owner> moodle_owner(const std::string& entry) {
    static const std::regex pattern(R"((.*)_(\d+)_assignsubmission_[a-z]+_?(.*))");
    std::smatch parts;
    if (!std::regex_match(entry, parts, pattern)) return std::nullopt;
    return Owner{parts[2], parts[1], parts[3]};
}

// "lovelaceada_LATE_1234_567890_bot-2.py", where -2 marks a third try. A link or a text has no second number.
std::optional<Owner> canvas_owner(const std::string& entry) {
    static const std::regex pattern(R"((.*?)_(?:LATE_|late_)?(\d+)_(?:\d+_(.+)|((?:link|text)\.html)))");
    static const std::regex number_of_try(R"(-\d+(\.[A-Za-z+]+)$)");
    std::smatch parts;
    if (!std::regex_match(entry, parts, pattern)) return std::nullopt;
    return Owner{parts[2], parts[1], std::regex_replace(parts[3].str() + parts[4].str(), number_of_try, "$1")};
}

std::optional<Owner> platform_owner(const std::string& entry, const FileSet& inside) {
    if (std::optional<Owner> owner = moodle_owner(entry)) return owner;
    return is_loose_file(inside) ? canvas_owner(entry) : std::nullopt;
}

// GitHub Classroom names each repository ASSIGNMENT-USER, and clones them into ASSIGNMENT-submissions.
std::string classroom_prefix(const Entries& entries, const std::string& folder_name) {
    std::vector<std::string> folders;
    const auto is_of_git = [](const auto& file) { return file.first == ".git" || file.first.starts_with(".github"); };
    bool has_repositories = false;
    for (const auto& [entry, inside] : entries) {
        if (!is_loose_file(inside)) folders.push_back(entry);
        has_repositories |= std::ranges::any_of(inside, is_of_git);
    }
    if (folders.empty()) return "";
    // They are sorted, so all share what the first and the last do.
    const std::string& first = folders.front();
    const std::string shared(first.begin(), std::ranges::mismatch(first, folders.back()).in1);
    std::string assignment = folder_name;
    if (assignment.ends_with("-submissions")) assignment.resize(assignment.rfind('-'));
    if (shared.starts_with(assignment + '-')) return assignment + '-';
    return has_repositories && folders.size() > 1 ? shared.substr(0, shared.rfind('-') + 1) : "";
}

std::optional<Owner> plain_owner(const std::string& entry, const FileSet& inside, const std::string& prefix) {
    std::string name = without_archive_ending(entry);
    if (!is_loose_file(inside)) name = entry.size() > prefix.size() ? entry.substr(prefix.size()) : entry;
    else if (language_of(entry) && !is_protocol_helper(entry)) name = entry.substr(0, entry.rfind('.'));
    else if (name == entry) return std::nullopt;
    return Owner{name, name, entry};
}

// A class of one student must not be taken for a folder of several.
bool is_only_a_wrapper(const std::string& entry, const FileSet& inside) {
    const auto is_main_file = [](const FileSet::value_type& file) {
        return file.first.find('/') == std::string::npos && has_usual_main_name(file.first);
    };
    if (platform_owner(entry, inside)) return false;
    if (is_loose_file(inside)) return is_archive_name(entry) && inside.at("").kind == HandedFile::Kind::file;
    return !inside.empty() && std::ranges::none_of(inside, is_main_file);
}

// Takes out those that are nobody's.
Entries entries_of(FileSet files, std::vector<std::string>& passed_over) {
    Entries entries = by_top_entry(std::move(files));
    std::erase_if(entries, [&](const Entries::value_type& item) {
        const auto& [entry, inside] = item;
        if (entry.starts_with('.')) return true;
        if (platform_owner(entry, inside) || plain_owner(entry, inside, "")) return false;
        passed_over.push_back(entry);
        return true;
    });
    return entries;
}

void add_files(FileSet& own, const Owner& owner, const std::string& entry, FileSet inside) {
    if (!is_loose_file(inside)) return own.merge(inside);
    const bool is_fit = !owner.file_name.empty() && owner.file_name != "." && owner.file_name != "..";
    own[is_fit && !own.contains(owner.file_name) ? owner.file_name : entry] = std::move(inside.at(""));
}

}  // namespace

Roster split_by_student(FileSet files, std::string folder_name, Allowance& allowance) {
    constexpr int most_wrappers = 5;
    Roster roster;
    Entries entries = entries_of(std::move(files), roster.passed_over);
    for (int depth = 0; depth < most_wrappers && entries.size() == 1; ++depth) {
        auto& [entry, inside] = *entries.begin();
        if (!is_only_a_wrapper(entry, inside)) break;
        folder_name = without_archive_ending(entry);
        FileSet wrapped = is_loose_file(inside) ? read_archive(inside.at("").content, allowance) : std::move(inside);
        entries = entries_of(std::move(wrapped), roster.passed_over);
    }

    const std::string prefix = classroom_prefix(entries, folder_name);
    std::map<std::pair<std::string, std::string>, FileSet> by_owner;
    for (auto& [entry, inside] : entries) {
        std::optional<Owner> owner = platform_owner(entry, inside);
        if (!owner) owner = plain_owner(entry, inside, prefix);
        const std::string name(trimmed(owner.value().name));
        add_files(by_owner[{owner->id, name.empty() ? owner->id : name}], *owner, entry, std::move(inside));
    }
    for (auto& [owner, own] : by_owner) roster.students.push_back({owner.first, owner.second, std::move(own)});
    return roster;
}

}  // namespace taikai::intake

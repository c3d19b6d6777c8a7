#include <algorithm>
#include <set>

#include <taikai/base/text.hpp>
#include <taikai/intake/program.hpp>

namespace taikai::intake {
namespace {

// In rising order.
enum class Likeness : std::uint8_t { helper, runs, runs_and_is_so_named, speaks, is_named_by_teacher };

bool is_script(Language language) { return language == Language::python || language == Language::javascript; }

// C and C++ are built together.
Language family_of(Language language) { return language == Language::c ? Language::cpp : language; }

std::string stem_of(const std::string& path) { return std::filesystem::path(path).stem(); }

std::ptrdiff_t depth_of(const std::string& path) { return std::ranges::count(path, '/'); }

bool is_word_letter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// `word` on its own, and then `next` after any blanks.
bool has_word(std::string_view code, std::string_view word, std::string_view next = "") {
    for (std::size_t at = code.find(word); at != std::string_view::npos; at = code.find(word, at + 1)) {
        const std::string_view rest = code.substr(at + word.size());
        if ((at > 0 && is_word_letter(code[at - 1])) || (!rest.empty() && is_word_letter(rest.front()))) continue;
        if (rest.substr(std::min(rest.find_first_not_of(" \t\r\n"), rest.size())).starts_with(next)) return true;
    }
    return false;
}

// Roughly: it takes a comment's mark for one only at the start of a line, where no string can hold it.
std::string without_comments(std::string_view source, Language language) {
    std::string code;
    bool is_in_block = false;
    for (const std::string& line : split(source, '\n')) {
        const std::string_view text = trimmed(line);
        is_in_block |= language != Language::python && text.starts_with("/*");
        if (!is_in_block && !text.starts_with(language == Language::python ? "#" : "//")) code += line + '\n';
        if (const std::size_t end = line.find("*/"); is_in_block && end != std::string::npos) {
            code += line.substr(end + 2) + '\n';
            is_in_block = false;
        }
    }
    return code;
}

bool is_test_file(const std::string& path) {
    const std::string lower = '/' + lower_case(path);
    const std::string stem = lower_case(stem_of(path));
    return lower.find("/test/") != std::string::npos || lower.find("/tests/") != std::string::npos || stem == "test" ||
           stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with(".test") ||
           stem_of(path).ends_with("Test") || stem == "setup" || stem == "conftest";
}

struct Source {
    std::string path;
    Language language;
    std::string code;
    std::string imports{};  // the lines that may name other files

    bool is_plugin() const {
        return has_word(code, "TAIKAI_EXPORT", "(") || has_word(code, "taikai_plugin_entry", "(");
    }
    bool has_main() const { return has_word(code, "main", "("); }
    // No program can greet Taikai without this word, or without a library that says it.
    bool knows_protocol() const { return has_word(code, "ready") || has_word(code, "taikai.run", "("); }
};

std::vector<Source> sources_in(const FileSet& files) {
    std::vector<Source> sources;
    for (const auto& [path, file] : files) {
        const std::optional<Language> language = language_of(path);
        const bool is_library = is_protocol_helper(path) || ('/' + path).find("/node_modules/") != std::string::npos;
        if (file.kind != HandedFile::Kind::file || !language || is_library) continue;
        Source& source = sources.emplace_back(Source{path, *language, without_comments(file.content, *language)});
        for (const std::string& line : split(source.code, '\n'))
            if (has_word(line, "import") || has_word(line, "require", "(") || has_word(line, "include"))
                source.imports += line + '\n';
    }
    return sources;
}

bool is_imported(const Source& source, const std::vector<Source>& sources) {
    const std::string name = is_script(source.language) ? stem_of(source.path) : file_name_of(source.path);
    return std::ranges::any_of(sources, [&](const Source& other) {
        const bool may_import = &other != &source && family_of(other.language) == family_of(source.language);
        return may_import && !is_test_file(other.path) && has_word(other.imports, name);
    });
}

bool can_be_run(const Source& source, const std::vector<Source>& sources) {
    if (!is_script(source.language)) return source.has_main() || source.is_plugin();
    const bool says_so = has_word(source.code, "__main__") || has_word(source.code, "require.main") ||
                         has_word(source.code, "taikai.run", "(");
    return says_so || !is_imported(source, sources);
}

Likeness likeness_of(const Source& source, const std::vector<Source>& sources, const std::string& main_name) {
    if (!main_name.empty() && lower_case('/' + source.path).ends_with(lower_case('/' + main_name)))
        return Likeness::is_named_by_teacher;
    if (!can_be_run(source, sources) || (is_test_file(source.path) && sources.size() > 1)) return Likeness::helper;
    if (source.knows_protocol() || source.is_plugin()) return Likeness::speaks;
    return has_usual_main_name(source.path) ? Likeness::runs_and_is_so_named : Likeness::runs;
}

// All but other programs, and the folders that are theirs.
std::vector<std::string> sources_to_build(const Source& entry, const std::vector<Source>& sources) {
    std::set<std::string> others_folders;
    std::vector<const Source*> helpers;
    for (const Source& source : sources) {
        if (&source == &entry || family_of(source.language) != family_of(entry.language)) continue;
        const std::string folder = source.path.substr(0, source.path.rfind('/') + 1);
        const bool is_program = source.has_main() || source.is_plugin();
        if (is_program && !entry.path.starts_with(folder)) others_folders.insert(folder);
        // A Java class may have a main() for its own tests, and still be needed.
        const bool is_needed_class = entry.language == Language::java && has_word(entry.code, stem_of(source.path));
        if (is_needed_class || (!is_program && !is_test_file(source.path) && !is_imported(source, sources)))
            helpers.push_back(&source);
    }
    std::vector<std::string> paths{entry.path};
    for (const Source* helper : helpers)
        if (std::ranges::none_of(others_folders, [&](auto& folder) { return helper->path.starts_with(folder); }))
            paths.push_back(helper->path);
    return paths;
}

std::vector<std::string> header_folders(const FileSet& files) {
    std::set<std::string> folders{"."};
    for (const auto& [path, file] : files) {
        if (!extension_of(path).starts_with(".h")) continue;
        for (auto folder = std::filesystem::path(path).parent_path(); !folder.empty(); folder = folder.parent_path())
            folders.insert(folder);
    }
    return {folders.begin(), folders.end()};
}

std::string java_main_class(const Source& entry) {
    const auto is_in_name = [](char c) { return is_word_letter(c) || c == '.' || c == '$' || (c & 0x80) != 0; };
    for (const std::string& line : split(entry.code, '\n'))
        if (const std::vector<std::string> parts = words(split(line, ';').front());
            parts.size() == 2 && parts[0] == "package" && std::ranges::all_of(parts[1], is_in_name))
            return parts[1] + '.' + stem_of(entry.path);
    return stem_of(entry.path);
}

}  // namespace

std::optional<Language> language_of(const std::string& path) {
    static const std::map<std::string, Language> by_extension{
        {".py", Language::python},      {".js", Language::javascript}, {".mjs", Language::javascript},
        {".cjs", Language::javascript}, {".java", Language::java},     {".c", Language::c},
        {".cpp", Language::cpp},        {".cc", Language::cpp},        {".cxx", Language::cpp}};
    const auto found = by_extension.find(extension_of(path));
    return found == by_extension.end() ? std::nullopt : std::optional(found->second);
}

bool is_protocol_helper(const std::string& path) {
    return file_name_of(path) == "taikai.py" || file_name_of(path) == "taikai.js";
}

bool has_usual_main_name(const std::string& path) {
    static const std::vector<std::string> usual = words("bot main player ai agent index");
    return language_of(path) && std::ranges::count(usual, lower_case(stem_of(path))) > 0;
}

std::vector<std::string> find_entries(const FileSet& files, const std::string& main_name) {
    const std::vector<Source> sources = sources_in(files);
    std::map<std::pair<Likeness, std::ptrdiff_t>, std::vector<std::string>> ranked;
    for (const Source& source : sources)
        if (const Likeness likeness = likeness_of(source, sources, main_name); likeness != Likeness::helper)
            ranked[{likeness, -depth_of(source.path)}].push_back(source.path);
    if (!ranked.empty()) return ranked.rbegin()->second;
    // The compiler's message about a lone file says more than we could.
    return sources.size() == 1 ? std::vector{sources.front().path} : std::vector<std::string>();
}

Program program_at(const FileSet& files, const std::string& entry) {
    const std::vector<Source> sources = sources_in(files);
    const Source& source = *std::ranges::find(sources, entry, &Source::path);
    Program program{.language = source.language, .entry = entry};
    if (!is_script(source.language)) program.sources = sources_to_build(source, sources);
    if (source.language == Language::python) {
        const bool runs_itself =
            std::ranges::any_of(sources, &Source::knows_protocol) || has_word(source.code, "run", "(");
        program.is_function = !runs_itself && has_word(source.code, "def", "choose(");
    } else if (source.language == Language::java) {
        program.main_class = java_main_class(source);
    } else if (family_of(source.language) == Language::cpp) {
        const auto is_cpp = [](const std::string& path) { return language_of(path) == Language::cpp; };
        if (std::ranges::any_of(program.sources, is_cpp)) program.language = Language::cpp;
        program.is_plugin = source.is_plugin();
        program.header_folders = header_folders(files);
    }
    return program;
}

}  // namespace taikai::intake

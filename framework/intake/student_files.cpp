#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/intake/archive.hpp>
#include <taikai/intake/program.hpp>
#include <taikai/intake/student_files.hpp>

namespace taikai::intake {
namespace {

namespace fs = std::filesystem;

// A link to one of the student's own files becomes a copy. Any other inside the folder is dropped.
void replace_links(FileSet& files, Allowance& allowance) {
    for (auto& [path, file] : files) {
        if (file.kind != HandedFile::Kind::link) continue;
        const fs::path target = (fs::path(path).parent_path() / file.content).lexically_normal();
        if (target.is_absolute() || (!target.empty() && *target.begin() == ".."))
            throw Refusal(fmt::format("{} is a link that leaves its folder", in_quotes(path)));
        const auto found = files.find(target);
        if (found == files.end() || found->second.kind != HandedFile::Kind::file) continue;
        allowance.take_bytes(found->second.content.size(), path);
        file = found->second;
    }
}

// javac refuses a byte order mark, and in Shift_JIS some letters end in the backslash that joins two lines of C.
void convert_source(const std::string& path, std::string& content) {
    if (!language_of(path) && extension_of(path) != ".h" && extension_of(path) != ".hpp") return;
    const std::string_view first_lines(content.data(),
                                       std::min(content.size(), content.find('\n', content.find('\n') + 1)));
    const bool names_its_encoding =
        first_lines.find("coding:") != std::string::npos || first_lines.find("coding=") != std::string::npos;
    if (language_of(path) == Language::python && names_its_encoding) return;
    const bool is_wide = content.starts_with("\xff\xfe") || content.starts_with("\xfe\xff");
    try {
        content = decode_text(is_wide ? content : guessed_text(content), path);
    } catch (const InputError&) {
        return;  // the compiler may take it as it is, or will say what is wrong
    }
}

void take_off_wrappers(FileSet& files) {
    while (!files.empty()) {
        const std::string& first = files.begin()->first;
        const std::string folder = first.substr(0, first.find('/') + 1);
        if (folder.empty() || !files.rbegin()->first.starts_with(folder)) return;
        files = std::move(by_top_entry(std::move(files)).begin()->second);
    }
}

// Node looks upwards for a package.json, and without one takes `import` for an error.
void add_package_file(FileSet& files, const Program& program) {
    if (program.language != Language::javascript) return;
    const auto imports = [](const std::string& line) { return line.starts_with("import "); };
    const bool is_module = std::ranges::any_of(split(files.at(program.entry).content, '\n'), imports);
    files.try_emplace("package.json", HandedFile{.content = is_module ? R"({"type": "module"})" : "{}"});
}

void write_files(const FileSet& files, const fs::path& folder) {
    for (const auto& [path, file] : files) {
        std::error_code error;
        fs::create_directories((folder / path).parent_path(), error);
        if (!error && !(std::ofstream(folder / path, std::ios::binary) << file.content << std::flush))
            error.assign(errno, std::generic_category());
        if (error == std::errc::filename_too_long || error == std::errc::not_a_directory ||
            error == std::errc::file_exists || error == std::errc::is_a_directory)
            throw Refusal(fmt::format("{} cannot be a file here: {}", in_quotes(path), error.message()));
        if (error) throw std::system_error(error);
    }
}

}  // namespace

void tidy_files(FileSet& files, Allowance& allowance, bool is_uncounted) {
    for (const auto& [path, file] : files) {
        if (file.kind == HandedFile::Kind::unusable) throw Refusal(in_quotes(path) + ' ' + file.content);
        if (!is_uncounted) continue;
        allowance.take_file(path);
        allowance.take_bytes(file.content.size(), path);
    }
    replace_links(files, allowance);
    std::erase_if(files, [](const FileSet::value_type& item) { return item.second.kind != HandedFile::Kind::file; });
    for (auto& [path, file] : files) convert_source(path, file.content);
    take_off_wrappers(files);
}

void unpack_archives(FileSet& files, Allowance& allowance) {
    FileSet unpacked;
    for (auto& [path, file] : files) {
        if (!is_archive_name(path)) {
            unpacked[path] = std::move(file);
            continue;
        }
        try {
            for (auto& [inner_path, inner] : read_archive(file.content, allowance))
                unpacked[fmt::format("{}/{}", path, inner_path)] = std::move(inner);
        } catch (const Refusal& refusal) {
            throw Refusal(fmt::format("{} is refused: {}", in_quotes(path), refusal.what()));
        }
    }
    files = std::move(unpacked);
}

fs::path store_files(FileSet files, const Program& program, const fs::path& cache) {
    add_package_file(files, program);
    std::string listing;
    for (const auto& [path, file] : files) listing += path + '\0' + digest_text(file.content);
    fs::path folder = cache / digest_text(listing).substr(0, 20) / "files";
    if (fs::exists(folder)) return folder;

    fs::create_directories(folder.parent_path());
    std::ofstream(cache / ".gitignore") << "*\n";
    // The folder appears whole or not at all. If another run has made it meanwhile, that one is as good.
    const ScratchFolder draft(folder.parent_path());
    write_files(files, draft.path());
    std::error_code error;
    fs::rename(draft.path(), folder, error);
    if (error && !fs::exists(folder)) throw std::system_error(error);
    return folder;
}

}  // namespace taikai::intake

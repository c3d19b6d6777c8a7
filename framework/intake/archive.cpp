#include <algorithm>
#include <clocale>
#include <memory>
#include <vector>

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/intake/archive.hpp>

// One of libarchive's functions, by its name and with its own type.
#define TAIKAI_LIBARCHIVE(name) reinterpret_cast<decltype(&(name))>(libarchive_symbol(#name))

namespace taikai::intake {
namespace {

void* libarchive_symbol(const char* name) {
    static void* const library = dlopen("libarchive.so.13", RTLD_NOW | RTLD_LOCAL);
    void* symbol = library != nullptr ? dlsym(library, name) : nullptr;
    if (symbol == nullptr)
        throw std::runtime_error(
            "archives are read with libarchive, which is not installed; on Debian or Ubuntu: "
            "sudo apt install libarchive-tools");
    return symbol;
}

// libarchive gives names in the thread's encoding, and loses those that it cannot convert.
class Utf8Thread {
public:
    Utf8Thread() = default;
    Utf8Thread(const Utf8Thread&) = delete;
    Utf8Thread& operator=(const Utf8Thread&) = delete;
    ~Utf8Thread() {
        uselocale(earlier_);
        if (own_ != nullptr) freelocale(own_);
    }

private:
    locale_t own_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t earlier_ = uselocale(own_);
};

// Backslashes are replaced only after decoding, since in Shift_JIS that byte is also half of many letters.
std::string checked_path(const char* stored) {
    constexpr std::size_t longest_path = 1024;
    if (stored == nullptr) throw Refusal("the name of one of its entries cannot be read");
    std::string name = guessed_name(stored);
    std::ranges::replace(name, '\\', '/');
    std::vector<std::string> parts = split(name, '/');
    const bool is_absolute = name.starts_with('/') || name.find(":/") == 1;
    if (is_absolute || std::ranges::count(parts, "..") > 0)
        throw Refusal(fmt::format("its entry {} leaves its folder", in_quotes(name)));
    if (name.size() > longest_path)
        throw Refusal(fmt::format("the name {} is longer than the limit of 1,024 bytes", in_quotes(name)));
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
    return fmt::to_string(fmt::join(parts, "/"));
}

class ArchiveReader {
public:
    ArchiveReader(std::string_view bytes, Allowance& allowance) : allowance_(allowance) {
        // Not all formats: some can read other files of this machine.
        for (const auto enable :
             {TAIKAI_LIBARCHIVE(archive_read_support_format_zip), TAIKAI_LIBARCHIVE(archive_read_support_format_tar),
              TAIKAI_LIBARCHIVE(archive_read_support_format_7zip), TAIKAI_LIBARCHIVE(archive_read_support_format_rar),
              TAIKAI_LIBARCHIVE(archive_read_support_format_rar5), TAIKAI_LIBARCHIVE(archive_read_support_filter_gzip),
              TAIKAI_LIBARCHIVE(archive_read_support_filter_bzip2), TAIKAI_LIBARCHIVE(archive_read_support_filter_xz)})
            enable(archive_.get());
        check(TAIKAI_LIBARCHIVE(archive_read_open_memory)(archive_.get(), bytes.data(), bytes.size()));
    }

    FileSet read_all() {
        archive_entry* entry = nullptr;
        while (check(TAIKAI_LIBARCHIVE(archive_read_next_header)(archive_.get(), &entry)) != ARCHIVE_EOF) add(entry);
        return std::move(files_);
    }

private:
    using Kind = HandedFile::Kind;

    [[noreturn]] void refuse_as_damaged() const {
        const char* cause = TAIKAI_LIBARCHIVE(archive_error_string)(archive_.get());
        throw Refusal(
            fmt::format("it cannot be unpacked: {}", printable(trimmed(cause != nullptr ? cause : "damaged"))));
    }

    int check(int status) const {
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) refuse_as_damaged();
        return status;
    }

    void add(archive_entry* entry) {
        const std::string path = checked_path(TAIKAI_LIBARCHIVE(archive_entry_pathname)(entry));
        allowance_.take_file(path);
        if (const std::size_t git = ('/' + path).find("/.git/"); git != std::string::npos)
            files_[path.substr(0, git) + ".git"] = {Kind::folder};
        if (path.empty() || is_clutter(path)) return;
        const mode_t type = TAIKAI_LIBARCHIVE(archive_entry_filetype)(entry);
        if (const char* twin = TAIKAI_LIBARCHIVE(archive_entry_hardlink)(entry))
            files_[path] = {Kind::link, link_to(checked_path(twin), path)};
        else if (const char* target = TAIKAI_LIBARCHIVE(archive_entry_symlink)(entry))
            files_[path] = {Kind::link, guessed_name(target)};
        else if (type == AE_IFDIR) files_[path] = {Kind::folder};
        else if (type == AE_IFREG) files_[path] = read_content(path);
    }

    static std::string link_to(const std::filesystem::path& target, const std::filesystem::path& from) {
        return target.lexically_relative(from.parent_path());
    }

    // The size that an entry states may be a lie.
    HandedFile read_content(const std::string& path) {
        const auto read_data = TAIKAI_LIBARCHIVE(archive_read_data);
        HandedFile file;
        while (const la_ssize_t count = read_data(archive_.get(), block_.data(), block_.size())) {
            if (count < 0) refuse_as_damaged();
            allowance_.take_bytes(static_cast<std::uint64_t>(count), path);
            file.content.append(block_.data(), static_cast<std::size_t>(count));
            if (file.content.size() > most_student_bytes) return oversized_file();
        }
        return file;
    }

    Utf8Thread encoding_;
    std::unique_ptr<archive, int (*)(archive*)> archive_{TAIKAI_LIBARCHIVE(archive_read_new)(),
                                                         TAIKAI_LIBARCHIVE(archive_read_free)};
    Allowance& allowance_;
    std::vector<char> block_ = std::vector<char>(1 << 16);
    FileSet files_;
};

}  // namespace

std::string without_archive_ending(const std::string& name) {
    const std::string lower = lower_case(name);
    for (const std::string_view ending : {".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar"})
        if (lower.ends_with(ending) && name.size() > ending.size()) return name.substr(0, name.size() - ending.size());
    return name;
}

FileSet read_archive(std::string_view bytes, Allowance& allowance) {
    return ArchiveReader(bytes, allowance).read_all();
}

}  // namespace taikai::intake

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include <unistd.h>

#include <taikai/base/files.hpp>

namespace taikai {

namespace fs = std::filesystem;

fs::path install_prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

void replace_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    const fs::path draft = path.string() + "." + std::to_string(getpid()) + ".tmp";
    try {
        std::ofstream out(draft, std::ios::binary);
        if (out) write(out);
        out.close();
        if (!out) throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
        fs::rename(draft, path);
    } catch (...) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
}

std::string shown_path(const fs::path& path) {
    std::error_code ignored;
    const fs::path relative = path.lexically_normal().lexically_relative(fs::current_path(ignored));
    return relative.empty() || *relative.begin() == ".." ? path.lexically_normal().string() : relative.string();
}

bool lies_in(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string pattern = fs::absolute(parent / "taikai-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make a folder in " + parent.string());
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace taikai

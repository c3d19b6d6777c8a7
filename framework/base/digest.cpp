#include <fstream>
#include <memory>
#include <set>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <xxhash.h>

#include <taikai/base/digest.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

std::string hexadecimal(XXH128_hash_t hash) { return fmt::format("{:016x}{:016x}", hash.high64, hash.low64); }

// A link to a folder above it would be followed for ever, or take in all that lies around the watched one.
bool leads_back(const fs::directory_entry& entry) {
    if (!entry.is_symlink() || !entry.is_directory()) return false;
    for (fs::path above = fs::absolute(entry.path()); above.has_relative_path(); above = above.parent_path())
        if (fs::equivalent(above.parent_path(), entry.path())) return true;
    return false;
}

std::string digest_folder(const fs::path& folder, std::string (*digest_one)(const fs::path&)) {
    std::set<fs::path> files;
    constexpr auto through_links = fs::directory_options::follow_directory_symlink;
    for (auto entry = fs::recursive_directory_iterator(folder, through_links); entry != fs::end(entry); ++entry) {
        if (!counts_in_digest(*entry)) entry.disable_recursion_pending();
        else if (entry->is_regular_file()) files.insert(entry->path());
    }
    std::string listing;
    for (const fs::path& file : files) listing += file.lexically_relative(folder).string() + '\0' + digest_one(file);
    return digest_text(listing);
}

}  // namespace

// Running a tournament or using git changes the others, and neither changes how an AI plays.
bool counts_in_digest(const fs::directory_entry& entry) {
    const std::string name = entry.path().filename();
    std::error_code ignored;
    return name != "__pycache__" && !name.starts_with('.') && !fs::exists(entry.path() / "results.db", ignored) &&
           !leads_back(entry);
}

std::uint64_t hash_text(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

std::string digest_text(std::string_view text) { return hexadecimal(XXH3_128bits(text.data(), text.size())); }

std::string stamp_file(const fs::path& path) {
    if (fs::is_directory(path)) return digest_folder(path, stamp_file);
    return fmt::format("{} {};", fs::file_size(path), fs::last_write_time(path).time_since_epoch().count());
}

std::string digest_file(const fs::path& path) {
    if (fs::is_directory(path)) return digest_folder(path, digest_file);
    std::ifstream file(path, std::ios::binary);
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    std::vector<char> block(1 << 16);
    while (file.read(block.data(), std::ssize(block)).gcount() > 0)
        XXH3_128bits_update(state.get(), block.data(), static_cast<std::size_t>(file.gcount()));
    if (!file.eof()) throw std::system_error(errno, std::generic_category(), "cannot read " + path.string());
    return hexadecimal(XXH3_128bits_digest(state.get()));
}

}  // namespace taikai
